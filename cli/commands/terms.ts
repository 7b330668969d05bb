import { type Command, Option } from "commander";
import { type FetchedTerms, readTermsAt } from "../../core/audit/terms-at-url.ts";
import { say } from "../../core/base/messages/say.ts";
import { readable, readableAddress } from "../../core/base/readable.ts";
import type { TermsDocument } from "../../core/base/report/schema.ts";
import { type Roster, rosterWith } from "../../core/crawlers/roster.ts";
import { analyzeDocument } from "../../core/read/terms/document.ts";
import { type Explanation, explainLayout } from "../../core/read/terms/explain.ts";
import { readTermsFile } from "../../core/read/terms/file.ts";
import type { Layout } from "../../core/read/terms/layout/blocks.ts";
import { readBytes } from "../files.ts";
import { type HeaderOptions, headerOption, signedInClientFor } from "../network.ts";
import { ownPolicies, type PolicyOptions, policyOption } from "../policies.ts";
import { addressIn } from "../sources.ts";
import { paragraph } from "../terminal/layout.ts";
import { printAll, printJson } from "../terminal/output.ts";
import { showStatus } from "../terminal/status.ts";
import { type Line, styled } from "../terminal/style.ts";
import { clauseLines, termsSpan } from "../views/evidence.ts";
import { explanationLines } from "../views/explanation.ts";

type Options = HeaderOptions & PolicyOptions & { json?: boolean; explain?: boolean; find?: string };
type Read = { terms: Omit<FetchedTerms, "url"> & Partial<Pick<TermsDocument, "url">>; layout: Layout | null };

async function read(argument: string, roster: Roster, options: HeaderOptions): Promise<Read> {
  const address = addressIn(argument);
  if (address) {
    showStatus(`Fetching ${address}`);
    return readTermsAt(address, roster, { fetch: signedInClientFor(argument, options) });
  }
  const content = await readTermsFile(await readBytes(argument), { name: argument });
  return { terms: analyzeDocument(content, roster.names), layout: content.layout };
}

function explained(explanations: Explanation[], find: string | undefined): Line[] {
  if (explanations.length > 0 || !find) return explanations.flatMap((one) => ["", ...explanationLines(one)]);
  return ["", ...paragraph("  ", say("explain_no_match", { words: find }).message)];
}

async function showTerms(argument: string, { json, explain, find, ...options }: Options): Promise<void> {
  const roster = rosterWith(await ownPolicies(options));
  const { terms, layout } = await read(argument, roster, options);
  const explanations = explain && (layout ? explainLayout(layout, roster.names, find) : []);
  if (json) return printJson({ ...terms, ...(explanations && { explanations }) });
  const { url = argument, language, problem, clauses } = terms;
  const languageName = language && new Intl.DisplayNames("en", { type: "language" }).of(language);
  return printAll([
    [styled(terms.url ? readableAddress(url) : url, "bold"), styled(languageName ? `  in ${languageName}` : "", "dim")],
    ...(explanations
      ? explained(explanations, find)
      : clauses.flatMap((clause) => ["", ...clauseLines(clause, clause.why.message)])),
    "",
    [styled(`${say("reports_terms").message}  `, "bold"), termsSpan(terms)],
    ...(problem ? paragraph("  ", readable(problem).message) : []),
  ]);
}

export function define(command: Command): void {
  command
    .argument("<file|url>", "the terms as HTML, PDF or text; - is standard input")
    .addOption(headerOption())
    .addOption(policyOption())
    .option("--explain", "show each sentence's frames and the rules that they met")
    .addOption(new Option("--find <words>", "explain only the sentences with these words").implies({ explain: true }))
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      "\nExamples:\n  wouldread terms https://shop.example/pages/terms\n  wouldread terms terms.pdf --explain --find robots",
    )
    .action(showTerms);
}
