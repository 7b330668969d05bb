import { anchor, homepage, html, json, robots, termsPage } from "../../../support/sites.ts";

export const MINING = "We reserve all rights to text and data mining of this website.";
export const NO_TRAINING = "You must not use our content to train AI models.";

export const terms = (clause) => ({ "/terms": termsPage(clause) });
export const forAll = (...lines) => robots("User-agent: *", ...lines, "Allow: /");
export const group = (token, rule) => [`User-agent: ${token}`, rule];
export const meta = (name, content) => `<meta name="${name}" content="${content}">`;

export const home = ({ head = "", headers = {}, links = "" }) => ({
  "/": { headers, body: homepage(anchor("/terms", "Terms of use") + links, { head }) },
});

export const tdmFile = (...rules) => ({
  "/.well-known/tdmrep.json": json(rules.map(([location, value]) => ({ location, "tdm-reservation": value }))),
});

export const notice = (label, body) => ({
  ...home({ links: anchor("/about-the-firm", label) }),
  "/about-the-firm": typeof body === "string" ? html(`<main><h1>${label}</h1>${body}</main>`) : body,
});

export const rsl = (...contents) =>
  `<rsl xmlns="https://rslstandard.org/rsl">${contents
    .map(
      ([url, ...offers]) =>
        `<content url="${url}">${offers.map((offer) => `<license>${offer}</license>`).join("")}</content>`,
    )
    .join("")}</rsl>`;
export const permits = (tokens) => `<permits type="usage">${tokens}</permits>`;
export const prohibits = (tokens) => `<prohibits type="usage">${tokens}</prohibits>`;
export const licenceFile = (...contents) => ({
  "/licence.xml": { headers: { "content-type": "application/rsl+xml" }, body: rsl(...contents) },
});
