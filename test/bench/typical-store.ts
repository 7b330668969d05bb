// A made-up store with the bulk of a real one: over a hundred links, twenty scripts and icons around every page.
import type { Site } from "../support/fake-web.ts";
import { anchor, json, NO_COPYING, reducedTeas, robots, sitemapOf, storeHomepage } from "../support/sites.ts";

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

const SENTENCES = [
  "We confirm each order by e-mail, and the contract begins when we send that message.",
  "You may return unopened goods within thirty days, and you must pay for the postage.",
  "You must not give a false name or use another person's account on this site.",
  "We are not liable for a delay that is caused by events outside our control.",
  "Prices include tax, and may change until you have placed your order.",
  "Payment is collected automatically when the parcel leaves our workshop.",
  "We keep your personal data only for as long as the law requires.",
  "The content of this site belongs to us or to those who license it to us.",
];

/** Paragraphs of about 330 characters. No two are alike, so nothing can be skipped as a repeat. */
function termsParagraphs(count: number) {
  const sentence = (index: number) => SENTENCES[index % SENTENCES.length].replace(/\.$/, `, as section ${index} says.`);
  return times(count, (index) => times(3, (step) => sentence(index * 5 + step)).join(" "));
}

const KINDS = ["Green", "Black", "White", "Oolong", "Herbal", "Smoked", "Thé à la menthe", "Rooibos", "Chai", "Maté"];
const GOODS = ["teas", "gift boxes", "tins & caddies", "samplers", "for the office", "– new this year", "in bulk"];
const nameOf = (index: number) => `${KINDS[index % KINDS.length]} ${GOODS[index % GOODS.length]}`;
const slugOf = (index: number) => `${nameOf(index).toLowerCase().replace(/\W+/g, "-")}-${index}`;

const ICON = `<svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d="${"M4 12l6 6L20 6".repeat(8)}"/></svg>`;
const menuItem = (index: number) => `
        <li id="menu-item-${index}" class="menu__item menu__item--${slugOf(index)} level-${index % 3}">
          <a class="menu__link link link--text" href="/collections/${slugOf(index)}" data-position="${index}">
            <span class="menu__label">${nameOf(index)}</span>
          </a>
          <div class="menu__panel" hidden><span class="badge"></span>${index % 6 === 0 ? ICON : ""}</div>
        </li>`;
const MENU = `<header class="header"><nav><ul>${times(110, menuItem).join("")}</ul></nav></header>`;
const SCRIPTS = times(20, (part) => {
  const settings = times(30, (id) => ({ id, label: `Setting ${part}.${id}`, enabled: id % 2 === 0 }));
  return part % 2
    ? `<script src="/cdn/shop/part-${part}.js" defer></script>`
    : `<script>window.part${part} = ${JSON.stringify(settings)}</script>`;
}).join("\n");
const FOOTER = [
  anchor("/policies/terms", "Terms of service"),
  anchor("/policies/privacy", "Privacy policy"),
  anchor("/pages/guide", "User manual"),
].join(" ");

function page(main: string) {
  return storeHomepage(FOOTER).replace("<main>", `${SCRIPTS}${MENU}<main>${main}`);
}

function termsDocument(paragraphs: number) {
  return page(
    `<h1>Terms of service</h1>${[...termsParagraphs(paragraphs), NO_COPYING].map((text) => `<p>${text}</p>`).join("")}`,
  );
}

const tile = (index: number) =>
  `<div class="card"><a href="/products/tea-${index + 1}"><img src="/cdn/shop/tea-${index}.jpg" srcset="${times(6, (size) => `/cdn/shop/tea-${index}.jpg?width=${size}00 ${size}00w`).join(", ")}" alt=""><h3>Tea ${index + 1}</h3></a><span class="price">€30</span>${ICON}</div>`;

export const STORE_RULES = [
  ..."admin account basket checkout compare orders search wishlist login logout register newsletter"
    .split(" ")
    .flatMap((folder) => [`Disallow: /${folder}`, ...(folder.length < 7 ? [`Disallow: /*/${folder}/`] : [])]),
  ..."sort filter session preview".split(" ").map((parameter) => `Disallow: /*?*${parameter}=`),
  ..."cgi-bin internal tmp reviews/new media/private".split(" ").map((folder) => `Disallow: /${folder}/`),
  "Disallow: /*.sql$",
  "Disallow: /blog/*/print$",
  "Allow: /account/help",
  "Allow: /media/",
];

export const storeRobots = [
  "# Kettle Lane",
  ["User-agent: *", ...STORE_RULES].join("\n"),
  ["User-agent: AhrefsBot", "Crawl-delay: 10", ...STORE_RULES].join("\n"),
  "User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /",
  "Sitemap: https://store.example/sitemap.xml",
].join("\n\n");

export const typicalStore: Site = {
  ...robots(storeRobots),
  "/": page(times(40, tile).join("")),
  "/policies/terms": termsDocument(90),
  "/policies/privacy": page(
    termsParagraphs(40)
      .map((text) => `<p>${text}</p>`)
      .join(""),
  ),
  "/pages/guide": page(
    termsParagraphs(10)
      .map((text) => `<p>${text}</p>`)
      .join(""),
  ),
  "/products/tea-1": page(times(8, tile).join("")),
  "/sitemap.xml": sitemapOf(...times(200, (index) => `https://store.example/products/tea-${index + 1}`)),
  "/meta.json": json({ currency: "EUR" }),
  "/products.json": ({ path }) => reducedTeas(path.includes("limit") ? 200 : 30),
};
