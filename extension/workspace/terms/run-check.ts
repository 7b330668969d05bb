import { LIMITS } from "../../../core/base/limits.ts";
import { rosterWith } from "../../../core/crawlers/roster.ts";
import { analyzeDocument } from "../../../core/read/terms/document.ts";
import { type FileHint, readTermsFile } from "../../../core/read/terms/file.ts";
import { requestAccess } from "../../audit/permissions.ts";
import { siteAccess } from "../../audit/site-access.ts";
import { bytesOf } from "../../bytes-of.ts";
import { t } from "../../i18n/translate.ts";
import { send } from "../../messaging/send.ts";
import type { TermsCheck } from "../../storage/checks.ts";
import { ownPolicies } from "../../storage/policies.ts";
import { paragraphsOf } from "../../terms/copy.ts";
import { renderedPage } from "./in-page.ts";
import { runInTab, type WebTab } from "./tabs.ts";

export type CheckResult = Omit<TermsCheck, "id" | "site" | "checkedAt">;

export async function checkTab({ id, url }: WebTab): Promise<CheckResult> {
  const frames = await runInTab({ tabId: id }, renderedPage).catch(() => []);
  if (frames[0]?.frameId !== 0) throw new Error(t("terms_view_tab_unreadable"));
  const html = `<!doctype html>${frames.map(({ result }) => `<div>${result.html}</div>`).join("")}`;
  const framesInAll = frames.reduce((count, { result }) => count + result.frames, 1);
  const read = await judge(new TextEncoder().encode(html), { contentType: "text/html; charset=utf-8" });
  return { source: "tab", name: url, ...read, unreadFrames: framesInAll > frames.length };
}

export async function checkFile(file: File): Promise<CheckResult> {
  // One byte past the limit is enough for the refusal.
  const bytes = await bytesOf(file.slice(0, LIMITS.responseBytes + 1));
  const read = await judge(bytes, { contentType: file.type, name: file.name });
  return { source: "file", name: file.name, ...read, unreadFrames: false };
}

/** Call it in a click, before any `await`. */
export async function checkAddress(url: string): Promise<CheckResult> {
  const { site, pattern } = siteAccess(url);
  if (!(await requestAccess([pattern]))) throw new Error(t("terms_view_refused", { site }));
  const { terms, paragraphs } = await send("terms.at", { url });
  const { url: name, ...analysis } = terms;
  return { source: "address", name, analysis, paragraphs, unreadFrames: false };
}

async function judge(bytes: Uint8Array, hint: FileHint): Promise<Pick<TermsCheck, "analysis" | "paragraphs">> {
  const content = await readTermsFile(bytes, hint);
  const { names } = rosterWith(await ownPolicies());
  return { analysis: analyzeDocument(content, names), paragraphs: paragraphsOf(content.layout) };
}
