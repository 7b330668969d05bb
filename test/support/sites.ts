// Made-up sites, as tables for fake-web.ts. Each builder takes the entries that a test changes.
import type { Reply, Site } from "./fake-web.ts";

export const ROBOT_BAN = "You must not use any robot, crawler or scraper to access this site.";
export const NO_COPYING = "You must not copy or republish any content of this site.";

const FILLER = `<p>Our teas come from small gardens, and we blend and pack them ourselves every week.
  Orders leave the workshop on the next working day, and each tin has a card that tells you how to brew it.</p>`;

export function html(body: string, { head = "", lang = "en" } = {}) {
  return `<!doctype html><html lang="${lang}"><head><title>Kettle Lane</title>${head}</head><body>${body}</body></html>`;
}

export const anchor = (href: string, text: string) => `<a href="${href}">${text}</a>`;
export const textPage = (heading: string, head = "") =>
  html(`<main><h1>${heading}</h1>${FILLER.repeat(3)}</main>`, { head });
export const homepage = (footer = "", options = {}) =>
  html(`<main>${FILLER.repeat(3)}</main><footer>${footer}</footer>`, options);
export const redirect = (location: string, status = 302): Reply => ({ status, headers: { location } });
export const json = (value: unknown): Reply => ({
  headers: { "content-type": "application/json" },
  body: JSON.stringify(value),
});
export const robots = (...lines: string[]): Site => ({ "/robots.txt": `${lines.join("\n")}\n` });
export const banOf = (token: string) => `User-agent: ${token}\nDisallow: /`;

export const challengePage: Reply = { status: 403, headers: { "cf-mitigated": "challenge" }, body: html("Checking") };
export const loginPage = html(
  '<h1>Log in</h1><form method="post"><input name="user"><input type="password" name="pass"></form>',
);

export function sitemapOf(...urls: string[]): Reply {
  const body = `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join("")}</urlset>`;
  return { headers: { "content-type": "application/xml" }, body };
}

export function termsPage(clause = "") {
  return html(`<main><h1>Terms of use</h1>
    <p>By ordering from this site you agree to these terms. All prices are given with tax, and we confirm each order by e-mail.</p>
    <p>${clause}</p>
    <p>You can cancel an order within thirty days. If something arrives broken, write to us and we will send a new one.</p></main>`);
}

/** A software product's site, with no shop. */
export function productSite(changes: Site = {}): Site {
  const links = [
    anchor("/price-list", "Pricing"),
    anchor("/privacy", "Privacy policy"),
    anchor("/terms", "Terms of use"),
    anchor("/guide", "User manual"),
  ];
  return {
    ...robots("User-agent: *", "Allow: /"),
    "/": homepage(links.join(" ")),
    "/price-list": textPage("Pricing"),
    "/privacy": textPage("Privacy policy"),
    "/terms": termsPage(),
    "/guide": textPage("User manual"),
    ...changes,
  };
}

export function storeHomepage(footer = anchor("/terms", "Terms of use"), lang = "en") {
  const head =
    '<script>Shopify.shop = "kettle-lane.myshopify.com"; Shopify.theme = {};</script><link rel="stylesheet" href="/cdn/shop/theme.css">';
  return homepage(`<div class="shopify-section">${footer}</div>`, { head, lang });
}

/** `count` teas at 30, down from 40. */
export function reducedTeas(count: number): Reply {
  const tea = (_: unknown, index: number) => ({
    handle: `tea-${index + 1}`,
    title: `Tea ${index + 1}`,
    variants: [{ available: true, price: "30.00", compare_at_price: "40.00" }],
  });
  return json({ products: Array.from({ length: count }, tea) });
}

/** A Shopify store that lets everyone in. */
export function store(changes: Site = {}): Site {
  return {
    ...robots("User-agent: *", "Allow: /"),
    "/": storeHomepage(),
    "/terms": termsPage(),
    "/meta.json": json({ currency: "EUR" }),
    "/products.json": reducedTeas(1),
    ...changes,
  };
}

/** A page behind a firewall that refuses these crawlers by name. */
export function refusing(names: string[], page: string): Site[string] {
  return ({ headers }) => (names.some((name) => headers.get("user-agent")?.includes(name)) ? { status: 403 } : page);
}

/** The same table on another origin. */
export function movedTo(origin: string, site: Site): Site {
  return Object.fromEntries(Object.entries(site).map(([path, answer]) => [origin + path, answer]));
}
