/** Added to the report's style. */
export const PAGE_STYLE: string = `
.bar { display: flex; flex-wrap: wrap; align-items: baseline; gap: .5em 1.2em; padding-bottom: .7em;
  border-bottom: 1px solid var(--rule); }
.bar form { margin-left: auto; }
.bar + * { margin-top: 1.5rem; }
button, input { padding: .35em .8em; border: 1px solid var(--quiet); border-radius: 4px; background: var(--wash);
  color: inherit; font: inherit; }
button { cursor: pointer; }
.sign-in { max-width: 26rem; }
.sign-in label { display: block; margin-top: 1em; font-weight: 700; }
.sign-in input { width: 100%; margin: .2em 0 .7em; font-size: 16px; }
.card h2 { margin-top: 1.8em; }
.card h3, .route h3 { margin: .9em 0 .15em; color: var(--quiet); font-size: .9em; }
.card ul { padding: 0; list-style: none; }
.card li + li > p:first-child { margin-top: .3em; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); column-gap: 1rem; }
.pairs { display: grid; grid-template-columns: max-content 1fr; column-gap: .8em; margin: 0; }
.pairs dd { margin: 0; }
.routes, .fields { padding: 0; list-style: none; }
.routes li, .fields li { margin: .3em 0; }
.fields .fields { margin-left: .3em; padding-left: .8em; border-left: 1px solid var(--rule); }
summary { color: var(--link); cursor: pointer; }
@media print {
  .bar { display: none; }
  .bar + * { margin: 0; break-before: auto; }
}
`;
