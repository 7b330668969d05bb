// The account, cart, checkout and search addresses of Shopify, WooCommerce, Shoper, PrestaShop and Magento.
import { readableAddress } from "../../base/readable.ts";

/** These have pages below them, as in /checkouts/cn/… */
const SECTIONS = [
  "cart|basket|koszyk|checkouts?|\\d+/(checkouts|orders|account)|multishipping/checkout",
  "account|my-account|moje-konto|login|logowanie|wp-login\\.php|customer_authentication",
  "customer/(account|address|section)|sales/(order|guest)|(zamowienie|kasa)/(order-pay|order-received)",
  "search|szukaj|searchquery|catalogsearch|wp-json/wc/store(/v\\d)?/(cart|checkout)",
];
/** Below these may be a category's products, as in /kasa/drukarka-fiskalna. */
const PAGES = [
  "order|zamowienie|kasa|quick-order|szybkie-zakupy|order-confirmation|potwierdzenie-zamowienia|guest-tracking",
  "order-history|historia-zamowien|password-recovery|odzyskiwanie-hasla|registration|rejestracja|wyszukiwanie",
  "(cart|search/suggest)\\.js(on)?",
];
/** Shoper's, which always follow a language. */
const SHORT_NAMES = "s|reg|panel|passremind";
const CONTROLLERS =
  "cart|order(-?(opc|confirmation|detail))?|search|authentication|registration|my-?account|history|identity|address(es)?|password";

const LANGUAGE = "/[a-z]{2}([-_][a-z]{2})?";
const START = `^(/index\\.php)?(${LANGUAGE})?/`;
const PATHS = [
  new RegExp(`${START}(${SECTIONS.join("|")})(/|$)`),
  new RegExp(`${START}(${PAGES.join("|")})/?$`),
  new RegExp(`^${LANGUAGE}/(${SHORT_NAMES})(/|$)`),
];
const QUERY = new RegExp(
  `(^|&)(add-to-cart=|wc-ajax=(add_to_cart|checkout|get_refreshed_fragments)(&|$)|controller=(${CONTROLLERS})(&|$))`,
);
/** WordPress searches from the homepage. Elsewhere, `s` may be a size or an order. */
const HOME = new RegExp(`^(${LANGUAGE})?/?(index\\.php)?$`);
const SEARCH_TERM = /(^|&)s=/;

/** In small letters without accents: `/Zam%C3%B3wienie` is `/zamowienie`. */
function plain(address: string): string {
  const ascii = address.replace(/%(2d|5f|[46][1-9a-f]|[57][\da])/gi, decodeURIComponent);
  return readableAddress(ascii).toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
}

export function isNeverRead(address: string): boolean {
  const [path = "", query = ""] = plain(address).split("?", 2);
  return (
    PATHS.some((pattern) => pattern.test(path)) || QUERY.test(query) || (HOME.test(path) && SEARCH_TERM.test(query))
  );
}
