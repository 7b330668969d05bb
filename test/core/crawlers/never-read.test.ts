import { expect, it } from "vitest";
import { isNeverRead } from "../../../core/crawlers/purrscout/never-read.ts";

const CLOSED = {
  Shopify:
    "/cart /cart.js /en-gb/cart/add?id=1 /checkouts/cn/a /123/checkouts/a /account/login /search/suggest.json?q=a",
  WooCommerce:
    "/?s=bowl&post_type=product /en/?post_type=product&s=a /kasa/ /zam%C3%B3wienie/ /zamowienie/order-pay/7/ /moje-konto/orders/ /bowl/?add-to-cart=7 /?wc-ajax=checkout /wp-json/wc/store/v1/cart",
  Shoper: "/pl/basket/step2 /pl/s?search=a /pl/searchquery/a/1 /en_US/login /pl/reg /pl/panel /pl/passremind",
  PrestaShop:
    "/pl/koszyk?action=show /pl/Zamówienie /logowanie?back=a /odzyskiwanie-has%C5%82a /historia-zamowien /szukaj?s=a /en/order /index.php?controller=order-opc /my%2Daccount",
  Magento: "/checkout/cart/ /index.php/customer/account/login/ /pl/catalogsearch/result/?q=a /sales/order/history/",
};
const OPEN =
  "/ /produkt/kasa-fiskalna/ /kasa-fiskalna /kasa/drukarka /kategoria/koszyk/ /koszyk-wiklinowy.html /12-koszyk /pl/c/Koszyk/12 /products/cart /cartridges /pl/regulamin /panel /s/bowl /shirt?s=xl /?colors=red /customer/stories /index.php?controller=prices-drop /wp-json/wc/store/v1/products /%E0%A4%A /order-of-merit";

it.each(Object.entries(CLOSED))("knows the account, cart, checkout and search of %s", (_, paths) => {
  expect(paths.split(" ").filter((path) => !isNeverRead(path))).toEqual([]);
});

it("leaves products and categories that are named alike", () => {
  expect(OPEN.split(" ").filter(isNeverRead)).toEqual([]);
});
