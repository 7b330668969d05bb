import { say } from "../../../base/messages/say.ts";
import type { Citation, Reason } from "../../../base/report/schema.ts";
import { clauseKey } from "../../diff/clauses.ts";
import { shortUrl, statusLabel, type Translate } from "../labels.ts";
import { type Content, html, joined, link, type Markup } from "./markup.ts";
import { clip, cutMark } from "./measure.ts";
import type { Site } from "./site.ts";

function quotation({ leadIn, quote }: { leadIn?: string | null; quote: string }): Markup {
  return html`<blockquote>${leadIn && html`<span class="quiet">${leadIn} …</span> `}${quote}</blockquote>`;
}

export function citationHtml(citation: Citation, t: Translate): Markup {
  switch (citation.kind) {
    case "robots-line": {
      const place = link(citation.url, t(say("reports_robots_line", { line: citation.line })));
      return html`<p class="cited">${place} <code>${citation.text}</code></p>`;
    }
    case "clause":
      return html`${quotation(citation)}<p class="cited">${link(citation.url)}</p>`;
    case "response":
      return html`<p class="cited">${link(citation.url)} ${t(statusLabel(citation.status))}</p>`;
    case "signal":
      return html`<p class="cited">${link(citation.url)} <code>${citation.text}</code></p>`;
  }
}

export function reasonHtml(reason: Reason, t: Translate): Markup {
  return html`<li>
<p>${t(reason)} <span class="basis ${reason.basis}">${t(say(`reports_basis_${reason.basis}`))}</span></p>
${reason.evidence.map((citation) => citationHtml(citation, t))}</li>`;
}

function briefCitation(citation: Citation, { report, t }: Site): Content {
  const path = shortUrl(citation.url, report.url);
  const place = link(citation.url, clip(path === "/" ? citation.url : path, 0.7, t));
  switch (citation.kind) {
    case "robots-line":
      return html`${t(say("reports_robots_line", { line: citation.line }))}: “${clip(citation.text.trim(), 1, t)}”`;
    case "clause":
      return html`${place}: “${clip(citation.quote, 1.5, t)}”`;
    case "response":
      return html`${place} ${t(statusLabel(citation.status))}`;
    case "signal":
      return html`${place}: “${clip(citation.text, 1, t)}”`;
  }
}

const MOST_CLAUSE_NUMBERS = 8;

/** The numbers of the cited clauses and the first `most` other citations, to run on in a line. */
export function briefCitations(evidence: Citation[], most: number, site: Site): Content {
  if (evidence.length === 0) return null;
  const { clauseNumbers, t } = site;
  const numberOf = (cited: Citation): number | undefined =>
    cited.kind === "clause" ? clauseNumbers.get(clauseKey(cited)) : undefined;
  const numbers = [...new Set(evidence.flatMap((cited) => numberOf(cited) ?? []))].sort(
    (first, second) => first - second,
  );
  const others = evidence.filter((cited) => numberOf(cited) === undefined);
  const number = numbers.slice(0, MOST_CLAUSE_NUMBERS).join(", ");
  const shown = [
    ...(number ? [t(say(numbers.length > 1 ? "reports_clauses" : "reports_clause", { number }))] : []),
    ...others.slice(0, most).map((cited) => briefCitation(cited, site)),
  ];
  const count = numbers.slice(MOST_CLAUSE_NUMBERS).length + others.slice(most).length;
  return html`<span class="quiet">(${joined(shown, "; ")}${count > 0 && html` ${cutMark(t(say("reports_cut_more", { count })))}`})</span>`;
}
