import type { Bundle } from "../../../core/audit/bundle.ts";
import { headersOf, joinRows, type ListedSite } from "../../../core/read/lists/listed.ts";
import { streamCsv } from "../../../core/tools/export/csv.ts";
import { CHECKSUMS_FILE, checksums, sha256 } from "../../../core/tools/export/evidence-pack.ts";
import { htmlReport } from "../../../core/tools/export/html-report.ts";
import { auditedOf, type SavedBundle, type SiteOutcome } from "../../../core/tools/export/outcome.ts";
import { language, t, translate, translateEncoded } from "../../i18n/translate.ts";
import { bundleForExport } from "../../storage/audit-reviews.ts";
import { download } from "../../ui/download.ts";
import { ZipFile } from "./zip-file.ts";

/** One site of an export. Bundles are loaded one at a time, since a queue's would not fit in memory. */
export type ExportedSite = ListedSite & {
  load: () => Promise<Bundle | undefined>;
  /** What its bundle is saved as. */
  file: string;
  /** Why there is no bundle, where that is known. */
  error?: string;
};

/** `name` is the file's, without an ending. */
export type Export = { name: string; sites: ExportedSite[]; appendix: boolean };

type Bytes = Uint8Array<ArrayBuffer>;

export function fileName(subject: string, time: string = new Date().toISOString()): string {
  return `wouldread-${subject.replace(/[^\w.-]+/g, "-")}-${time.slice(0, 10)}`;
}

export async function exportBundles({ sites }: Export): Promise<void> {
  await outcomesOf(sites, ({ file }, bytes) => download(file, [bytes], "application/json"));
}

export async function exportHtml({ name, sites, appendix }: Export): Promise<void> {
  download(`${name}.html`, [htmlOf(await outcomesOf(sites), appendix)], "text/html");
}

export async function exportCsv({ name, sites }: Export): Promise<void> {
  download(`${name}.csv`, [await csvOf(await outcomesOf(sites), sites)], "text/csv");
}

/** Every bundle, the report and the table, with the checksums of them all. */
export async function exportZip({ name, sites, appendix }: Export): Promise<void> {
  const zip = new ZipFile();
  const files: SavedBundle[] = [];
  function add(saved: SavedBundle, bytes: Bytes): void {
    files.push(saved);
    zip.add(saved.file, bytes);
  }
  const outcomes = await outcomesOf(sites, add);
  const pages = { "report.html": htmlOf(outcomes, appendix), "sites.csv": await csvOf(outcomes, sites) };
  for (const [file, text] of Object.entries(pages)) {
    const bytes = encoded(text);
    add({ file, sha256: await sha256(bytes) }, bytes);
  }
  zip.add(CHECKSUMS_FILE, encoded(checksums(files)));
  download(`${name}.zip`, zip.end(), "application/zip");
}

function encoded(text: string): Bytes {
  return new TextEncoder().encode(text);
}

function htmlOf(outcomes: SiteOutcome[], appendix: boolean): string {
  return htmlReport(outcomes, { translate, language: language(), appendix });
}

async function csvOf(outcomes: SiteOutcome[], sites: ExportedSite[]): Promise<string> {
  let csv = "";
  for await (const part of streamCsv(outcomes, translateEncoded, headersOf(sites.flatMap(({ rows }) => rows))))
    csv += part;
  return csv;
}

/** An outcome names its bundle only where `save` keeps it. */
async function outcomesOf(
  sites: ExportedSite[],
  save?: (saved: SavedBundle, bytes: Bytes) => void,
): Promise<SiteOutcome[]> {
  const outcomes: SiteOutcome[] = [];
  for (const { url, rows, load, file, error = t("workspace_gone_title") } of sites) {
    const [stored, listed] = [await load(), joinRows(rows)];
    if (!stored) {
      outcomes.push({ url, error, listed });
      continue;
    }
    const bundle = await bundleForExport(stored);
    const outcome = { ...auditedOf(bundle), listed };
    if (save) {
      const bytes = encoded(JSON.stringify(bundle));
      outcome.saved = { file, sha256: await sha256(bytes) };
      save(outcome.saved, bytes);
    }
    outcomes.push(outcome);
  }
  return outcomes;
}
