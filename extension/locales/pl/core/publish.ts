export const publish = {
  publish_on_file: "Zwykły plik",
  publish_on_shopify: "Shopify",
  publish_on_wordpress: "WordPress, WooCommerce",
  publish_on_nextjs: "Next.js",
  publish_on_prestashop: "PrestaShop",
  publish_on_magento: "Magento",
  publish_on_shoper: "Shoper",
  publish_file_step: "Opublikuj go jako {url}, w miejsce obecnego pliku.",

  publish_managed:
    "Wiersze od 1 do {lines} dodaje Cloudflare, gdy podaje plik. Poprawka ich nie zmienia i jest sprawdzona razem z nimi. Nie wklejaj ich do własnego pliku.",
  publish_managed_setting:
    "Aby je usunąć, otwórz w Cloudflare stronę Security Settings, wybierz filtr Bot traffic i wyłącz „Instruct AI bot traffic with robots.txt”. Znikną wtedy wszystkie ich zakazy, więc przygotuj potem nową poprawkę z tymi, które chcesz zachować.",
};
