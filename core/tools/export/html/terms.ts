import { say } from "../../../base/messages/say.ts";
import { readableAddress } from "../../../base/readable.ts";
import { documentLabels, termsLabel } from "../labels.ts";
import { banReviewLabels } from "./entries.ts";
import { html, link, type Markup } from "./markup.ts";
import { clip, cutMark } from "./measure.ts";
import type { Site } from "./site.ts";

/** The verdict on the terms, and the first `most` documents behind it. */
export function termsHtml({ report: { terms }, entries, t }: Site, most: number): Markup {
  const documents = terms.documents.slice(0, most).map((document) => {
    const labels = clip(documentLabels(document, terms.clauses).map(t).join(" · "), most / 2, t);
    return html`<p class="quiet">${link(document.url, clip(readableAddress(document.url), most / 3, t))}: ${labels}</p>`;
  });
  const count = terms.documents.length - documents.length;
  const reviewed = banReviewLabels(entries).map((label) => html` <b>${t(label)}.</b>`);
  return html`<h2>${t(say("reports_terms"))}: ${t(termsLabel(terms))}</h2>
<p>${clip(t(terms.summary), most, t)}${reviewed}</p>${documents}
${count > 0 && html`<p>${cutMark(t(say("reports_cut_documents", { count })))}</p>`}`;
}
