import { hasType, jsonLdNodes } from "./json-ld.ts";
import { allElements, elements, metaContents, namesOf } from "./outline.ts";
import type { HtmlPage } from "./page.ts";

const PRODUCT_TYPE = /(?:^|[/:])Product(?:Group)?$/;
const PRODUCT_BODY =
  /(?:^|\s)(?:single-product|catalog-product-view|template-product|shop_product|page-product)(?:\s|$)/;
const PRODUCT_PATH = /\/(?:products|product|produkt)\/[^/]+\/?$|\/p\/[^/]+\/\d+\/?$/;
/** These name a product only on a shop: WooCommerce's other languages, PrestaShop's two forms, and OpenCart's. */
const SHOP_ADDRESS =
  /\/(?:produit|prodotto|producto|tovar)\/[^/?]+\/?$|\/\d+-[^/?]+\.html$|[?&](?:product|id_product|product_id)=/;

export function isProductAddress({ pathname, search }: Pick<URL, "pathname" | "search">): boolean {
  return PRODUCT_PATH.test(pathname) || SHOP_ADDRESS.test(pathname + search);
}

/** Whether the page is about one product that a shop sells. */
export function isProductPage(page: HtmlPage): boolean {
  const { pathname, search } = new URL(page.url);
  // Homepages mark up a featured product too.
  if (pathname === "/" && !search) return false;
  return (
    PRODUCT_PATH.test(pathname) ||
    metaContents(page, "og:type").some((type) => /^(?:og:)?product(?:\.item)?$/i.test(type)) ||
    elements(page, "body").some((body) => body.attribs.id === "product" || PRODUCT_BODY.test(namesOf(body))) ||
    // A listing marks up many.
    jsonLdNodes(page).filter((node) => hasType(node, PRODUCT_TYPE)).length === 1 ||
    allElements(page).filter(({ attribs }) => PRODUCT_TYPE.test(attribs.itemtype ?? "")).length === 1
  );
}
