// Really Simple Licensing 1.0: where a page points to a licence, and what a licence says of each use.
import { Parser } from "htmlparser2";
import { LIMITS } from "../../base/limits.ts";
import type { Use } from "../../base/report/vocabulary.ts";
import { webUrl } from "../../base/web-url.ts";
import { elements, keyword, linkTags, ownText, resolve } from "../page/outline.ts";
import type { HtmlPage } from "../page/page.ts";

const MEDIA_TYPE = "application/rsl+xml";
const FREE_PAYMENTS = ["free", "attribution"];

/** The usage tokens that cover each use. `train-ai` is the drafts' spelling. */
const TOKENS: Record<Use, string[]> = {
  search: ["search", "all"],
  "ai-answers": ["ai-input", "ai-all", "all"],
  "ai-training": ["ai-train", "train-ai", "ai-all", "all"],
  mining: ["all"],
  prices: ["all"],
};

/** One offer. `conditions` are its elements that ask for payment, or limit it to some users or countries. */
type Licence = { permits: string[]; prohibits: string[]; conditions: string[] };

/** `url` is a path pattern or an address as written. An empty one stands for the page that points to the licence. */
export type LicensedContent = { url: string; licences: Licence[] };

export type LicenceAnswer = { says: "yes" | "no"; text: string; because?: "conditions" | "unlisted" };

/** The licences that a page links, by header or tag, and those that it holds. */
export function licencesOfPage(page: HtmlPage): { urls: string[]; inline: string[] } {
  const inHeader = [...(page.headers.link ?? "").matchAll(/<([^<>]*)>([^<]*)/g)]
    .filter(([, , rest = ""]) => /\brel="?[^";]*\blicense\b/i.test(rest) && rest.toLowerCase().includes(MEDIA_TYPE))
    .map(([, address = ""]) => webUrl(address, page.url));
  const inTags = linkTags(page, "license")
    .filter((link) => keyword(link, "type") === MEDIA_TYPE)
    .map((link) => resolve(page, link.attribs.href));
  const scripts = elements(page, "script").filter((script) => keyword(script, "type") === MEDIA_TYPE);
  return { urls: [...inHeader, ...inTags].filter((url) => url !== null), inline: scripts.map(ownText) };
}

/** Null where the text is no RSL document. A feed holds the same elements under a prefix. */
export function readLicence(xml: string): LicensedContent[] | null {
  const contents: LicensedContent[] = [];
  const open: { name: string; type: string; text: string }[] = [];
  const parser: Parser = new Parser(
    {
      onopentag(tag, { url, type = "" }): void {
        const name = tag.replace(/^rsl:/, "");
        if (open.length > LIMITS.htmlDepth) parser.pause();
        if (name === "content" && url !== undefined) contents.push({ url: url.trim(), licences: [] });
        if (name === "license" && open.at(-1)?.name === "content")
          contents.at(-1)?.licences.push({ permits: [], prohibits: [], conditions: [] });
        open.push({ name, type, text: "" });
      },
      ontext(text): void {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag(): void {
        const [element, licence] = [open.pop(), contents.at(-1)?.licences.at(-1)];
        if (element && licence && open.at(-1)?.name === "license") addTerm(licence, element);
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return contents.some(({ licences }) => licences.length > 0) ? contents : null;
}

function addTerm(licence: Licence, { name, type, text }: { name: string; type: string; text: string }): void {
  const tokens = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (name === "payment" && type && !FREE_PAYMENTS.includes(type)) licence.conditions.push(`<payment type="${type}">`);
  if (name !== "permits" && name !== "prohibits") return;
  if (type !== "usage") licence.conditions.push(element(name, tokens, type));
  else for (const token of tokens) licence[name].push(token);
}

/** A prohibition beats a permission. A use that must be paid for, or that a list of permitted ones lacks, is refused. */
export function answerOf({ licences }: LicensedContent, use: Use): LicenceAnswer | null {
  const covers = (tokens: string[]): boolean => tokens.some((token) => TOKENS[use].includes(token));
  const prohibiting = licences.find(({ prohibits }) => covers(prohibits));
  if (prohibiting) return { says: "no", text: element("prohibits", prohibiting.prohibits) };

  const free = licences.find(({ permits, conditions }) => covers(permits) && conditions.length === 0);
  if (free) return { says: "yes", text: element("permits", free.permits) };
  // RSL has no word for mining or prices, so only `all` speaks of them.
  const hasToken = TOKENS[use].length > 1;
  const conditional = licences.find(
    ({ permits, conditions }) => conditions.length > 0 && (covers(permits) || (hasToken && permits.length === 0)),
  );
  if (conditional) {
    const { permits, conditions } = conditional;
    const text = [...(permits.length > 0 ? [element("permits", permits)] : []), ...conditions].join(" ");
    return { says: "no", text, because: "conditions" };
  }
  if (!hasToken || licences.length === 0 || licences.some(({ permits }) => permits.length === 0)) return null;
  return {
    says: "no",
    text: licences.map(({ permits }) => element("permits", permits)).join(" "),
    because: "unlisted",
  };
}

function element(name: string, tokens: string[], type: string = "usage"): string {
  return `<${name} type="${type}">${tokens.join(" ")}</${name}>`;
}
