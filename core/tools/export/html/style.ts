// measure.ts counts on the print rules: their sizes, gaps and column widths.
// `font-size-adjust` makes any other font as wide as Arial, whose letters it counts.
export const STYLE: string = `
:root { color-scheme: light; --page: #fff; --ink: #1b2130; --quiet: #515b6e; --rule: #d5dae3; --wash: #f4f6f9;
  --link: #1d4fb8; --green: #126b3a; --amber: #855400; --red: #b02323; --blue: #1d4fb8; }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --page: #14171e; --ink: #e6e9f0; --quiet: #a2abbd; --rule: #323947; --wash: #1d222c;
    --link: #92b4ff; --green: #6fd39a; --amber: #edbb5f; --red: #ff9a92; --blue: #92b4ff; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 62rem; padding: 2.5rem 1.5rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 Arial, "Liberation Sans", Helvetica, sans-serif; font-size-adjust: ch-width .556; overflow-wrap: anywhere; }
main > * + * { margin-top: 4rem; }
h1 { margin: 0 0 .1em; font-size: 1.7em; line-height: 1.25; }
h2 { margin: 1.6em 0 .4em; border-bottom: 1px solid var(--ink); font-size: 1.2em; }
h3 { margin: 0 0 .4em; font-size: 1.1em; }
h4, .kicker, thead th { color: var(--quiet); font-size: .9em; }
h4, .kicker { font-weight: 700; letter-spacing: .05em; text-transform: uppercase; }
h4 { margin: 1em 0 .2em; }
p, ul { margin: 0; }
ul { padding-left: 1.2em; }
a { color: var(--link); }
code, pre { border-radius: 3px; background: var(--wash); color: var(--ink); font-family: ui-monospace, monospace; }
code { padding: 0 .3em; }
pre { margin: .2em 0; padding: .3em .6em; white-space: pre-wrap; }
blockquote { margin: .15em 0; padding: .1em .4em .1em .7em; border-left: 2px solid var(--quiet); background: var(--wash); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3em .7em .3em 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
.notice { margin: .5em 0; padding: .25em .8em; border: 1px solid var(--amber); border-radius: 4px; background: var(--wash); }
.quiet, .cited, .provenance { color: var(--quiet); }
.cut { color: var(--amber); font-style: italic; font-weight: 400; }
.provenance { margin-top: 1.5em; padding-top: .3em; border-top: 1px solid var(--rule); font-size: .92em; }
.hash { display: inline-block; }
.appendix .written { white-space: pre-line; }
.reads, .read, .confirmed, .stance-allowed, .says-yes { --tone: var(--green); }
.partial, .warning, .failed, .assumed, .stance-partly, .stance-conflict, .says-some, .says-both { --tone: var(--amber); }
.blocked, .error, .skipped, .rejected, .stance-refused, .says-no { --tone: var(--red); }
.deferred { --tone: var(--blue); }
.nothing-to-read, .unknown, .stated, .standard, .note, .stance-silent, .stance-unknown, .says-unread { --tone: var(--quiet); }
.verdict, .outcome, .toned, .review b, .sign b { color: var(--tone); font-weight: 700; }
h3 .verdict { margin-left: .6em; font-size: .9em; }
.reasons { padding: 0; list-style: none; }
.tag, .basis { display: inline-block; padding: 0 .5em; border: 1px solid var(--tone, var(--rule)); border-radius: 1em;
  color: var(--tone, var(--ink)); font-size: .85em; }
.item { margin-top: .9em; }
.visit { margin-top: 1.4em; }
.appendix li, .agents p { margin-bottom: .25em; }
.review { margin-top: .2em; padding-left: .7em; border-left: 2px solid var(--tone); }
.verdicts, .requests, .sites, .rights table { table-layout: fixed; }
.verdicts th, .requests th:first-child { width: 20%; }
.verdicts th + td { width: 17%; }
.requests th:last-child, .agents td:first-child { width: 28%; }
.rights { margin-bottom: .3em; }
.rights thead th { vertical-align: bottom; }
.rights thead th:first-child { width: 27%; }
.rights tbody tr + tr th { font-weight: 400; }
.opened { display: none; margin: .5em 0; padding: .4em .8em; border: 1px solid var(--quiet); border-radius: 4px;
  scroll-margin-top: 18rem; }
.legend > p > span { white-space: nowrap; }
.sites { margin-top: 1em; }
.sites thead th { border-color: var(--ink); vertical-align: bottom; }
.sites tbody .quiet { font-size: .9em; font-weight: 400; }
.sites .number { width: 2.6em; }
.sites .terms { width: 22%; }
.signs { border-left: 1px solid var(--rule); }
.signs col { width: 2.1em; }
.upright, .sign, .count, [scope="colgroup"] { padding-right: 0; text-align: center; }
.upright span { display: inline-block; max-height: 11em; line-height: 1.05; text-align: left;
  writing-mode: vertical-rl; transform: rotate(180deg); }
.gap { background: var(--wash); }
.gap b { color: var(--red); }
@media screen {
  .opened:target { display: block; }
  .rights { overflow-x: auto; }
  .rights table { min-width: 44rem; }
}
@media print, (min-width: 46.01rem) {
  .sign { position: relative; }
  .sign span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
}
@media screen and (max-width: 46rem) {
  body { padding: 1.5rem 1rem; }
  .sites thead, .sites colgroup, .requests thead, .legend { display: none; }
  :is(.sites, .verdicts, .requests, .agents) tbody tr { display: block; padding: .5em 0; border-bottom: 1px solid var(--rule); }
  :is(.sites, .verdicts, .requests, .agents) tbody tr > :is(th, td):nth-child(n) { display: block; width: auto; padding: 0; border: 0; text-align: left; }
  .rights table { min-width: 0; }
  .rights thead { display: none; }
  .rights tr { display: block; padding: .5em 0; border-bottom: 1px solid var(--rule); }
  .rights tr > :is(th, td) { display: block; padding: 0; border: 0; }
  .rights tbody tr + tr th { font-weight: 700; }
  .opened { scroll-margin-top: 4rem; }
  [data-column]::before { content: attr(data-column) ": "; color: var(--quiet); }
  [data-column] p:first-child { display: inline; }
}
@page { size: A4; margin: 14mm;
  @bottom-right { content: counter(page) " / " counter(pages); color: #515b6e; font: 8pt Arial, sans-serif; } }
@media print {
  body { max-width: none; padding: 0; font-size: 8.5pt; line-height: 11pt; }
  main > * + * { margin: 0; break-before: page; }
  h2 { margin: 9pt 0 2pt; line-height: 13pt; }
  th, td { padding-block: 1.5pt; }
  .item { margin-top: 5pt; }
  .provenance { margin-top: 9pt; }
  h2, h3, h4 { break-after: avoid; }
  tr, li, .provenance { break-inside: avoid; }
  a { color: inherit; text-decoration: none; }
}
`;
