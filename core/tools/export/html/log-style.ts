import type { Extras } from "./document.ts";

const STYLE = `
main > * + * { margin-top: 0; }
.plot { display: grid; grid-template-columns: auto 1fr; gap: .2em .5em; margin: 1em 0 .4em; color: var(--quiet); font-size: .85em; }
.plot svg { width: 100%; height: 13rem; border-bottom: 1px solid var(--quiet); overflow: visible; }
.plot .scale, .plot .times { display: flex; justify-content: space-between; overflow-wrap: normal; }
.plot .scale { flex-direction: column; margin-block: -.75em; text-align: right; }
.plot .times { grid-column: 2; gap: 1em; }
.plot .rule { stroke: var(--rule); }
.plot .change { fill: var(--ink); fill-opacity: .12; stroke: var(--ink); stroke-dasharray: 4 3; }
.key { display: flex; flex-wrap: wrap; gap: .1em 1.2em; padding: 0; list-style: none; }
.key svg { width: .8em; height: .8em; }
.wide { overflow-x: auto; }
.wide table { min-width: 44rem; }
.wide .figure { padding-right: 1.6em; text-align: right; white-space: nowrap; }
th button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
[aria-sort="ascending"] button::after { content: " ▲"; }
[aria-sort="descending"] button::after { content: " ▼"; }
.broke { --tone: var(--red); }
.kept { --tone: var(--green); }
`;

const SORT = `for (const head of document.querySelectorAll("th:has(button)")) head.onclick = () => {
  const body = head.closest("table").tBodies[0];
  const isDown = head.hasAttribute("aria-sort") ? head.getAttribute("aria-sort") === "ascending" : !!body.rows[0].cells[head.cellIndex].dataset.order;
  for (const other of head.parentNode.cells) other.removeAttribute("aria-sort");
  head.setAttribute("aria-sort", isDown ? "descending" : "ascending");
  const keyOf = ({ cells: { [head.cellIndex]: cell } }) => cell.dataset.order ?? cell.textContent;
  body.append(...[...body.rows].sort((a, b) => (isDown ? -1 : 1) * keyOf(a).localeCompare(keyOf(b), "en", { numeric: true })));
};`;

export const LOG_EXTRAS: Required<Omit<Extras, "head">> = {
  style: STYLE,
  script: { text: SORT, sha256: "MvCcS+6yWW1g6D8wYsOiBdZ6kar/TOS4cXGtUOoe4E4=" },
};
