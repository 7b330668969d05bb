// The OpenAPI document as a page.
import { say } from "../../../core/base/messages/say.ts";
import { type Content, html, type Markup } from "../../../core/tools/export/html/markup.ts";
import { t } from "../../words.ts";
import { fieldHtml, fieldsHtml, foldedFieldsHtml, proseHtml, type Schema } from "./api-fields.ts";
import { barHtml, type Page } from "./frame.ts";

type Body = { description?: string; content?: Record<string, { schema?: Schema }> };
type Operation = {
  summary?: string;
  description?: string;
  security?: unknown[];
  parameters?: { name: string; in: string; required?: boolean; schema?: Schema }[];
  requestBody?: Body;
  responses?: Record<string, Body>;
};
type Route = Operation & { name: string; anchor: string };

const [JSON_TYPE, PROBLEM_TYPE] = ["application/json", "application/problem+json"];

function answerHtml([status, { description, content = {} }]: [string, Body]): Markup {
  return html`<li><b>${status}</b> ${proseHtml(description)}${foldedFieldsHtml(content[JSON_TYPE]?.schema)}</li>`;
}

function routeHtml(route: Route): Markup {
  const { name, anchor, summary, description, security, parameters = [], requestBody, responses = {} } = route;
  const part = (heading: string, content: Content): Content => content && html`<h3>${heading}</h3>${content}`;
  const given = parameters.map((one) => fieldHtml(one.name, one.schema ?? {}, one.required === true, one.in));
  const body = requestBody && [
    proseHtml(requestBody.description),
    fieldsHtml(requestBody.content?.[JSON_TYPE]?.schema),
  ];
  return html`<article class="route" id="${anchor}"><h2>${name}</h2>
<p>${proseHtml(summary)}. ${proseHtml(description)} ${security?.length === 0 && t(say("pages_api_open"))}</p>
${part(t(say("pages_api_parameters")), given.length > 0 && html`<ul class="fields">${given}</ul>`)}
${part(t(say("pages_api_body")), body)}
${part(t(say("pages_api_answers")), html`<ul class="fields">${Object.entries(responses).map(answerHtml)}</ul>`)}</article>\n`;
}

export function apiPage(document: object): Page {
  const { paths } = document as { paths: Record<string, Record<string, Operation>> };
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]): Route => {
      const anchor = `${method}${path}`.replace(/\W+/g, "-");
      return { ...operation, name: `${method.toUpperCase()} ${path}`, anchor };
    }),
  );
  const index = routes.map(
    ({ name, anchor, summary }) =>
      html`<li><a href="#${anchor}">${name}</a> <span class="quiet">${proseHtml(summary)}</span></li>`,
  );
  const answers = routes.flatMap(({ responses = {} }) => Object.values(responses));
  const [problem] = answers.flatMap(({ content }) => content?.[PROBLEM_TYPE]?.schema ?? []);
  const title = t(say("pages_api"));
  const body = html`<section><h1>${title}</h1><p>${t(say("pages_api_intro"))} <a href="openapi.json">openapi.json</a></p>
<ul class="routes item">${index}</ul>
<h2>${t(say("pages_api_errors"))}</h2><p><code>${PROBLEM_TYPE}</code></p>${fieldsHtml(problem)}
${routes.map(routeHtml)}</section>`;
  return { title: `${title} · wouldread`, body: [barHtml("./"), body] };
}
