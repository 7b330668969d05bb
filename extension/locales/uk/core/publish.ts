export const publish = {
  publish_on_file: "Звичайний файл",
  publish_on_shopify: "Shopify",
  publish_on_wordpress: "WordPress, WooCommerce",
  publish_on_nextjs: "Next.js",
  publish_on_prestashop: "PrestaShop",
  publish_on_magento: "Magento",
  publish_on_shoper: "Shoper",
  publish_file_step: "Опублікуйте його як {url} замість наявного файлу.",

  publish_managed:
    "Рядки з 1 по {lines} додає Cloudflare, коли віддає файл. Виправлення їх не змінює й перевірене разом із ними. Не вставляйте їх у власний файл.",
  publish_managed_setting:
    "Щоб їх прибрати, відкрийте в Cloudflare сторінку Security Settings, виберіть фільтр Bot traffic і вимкніть «Instruct AI bot traffic with robots.txt». Тоді зникнуть усі їхні заборони, тож потім підготуйте нове виправлення з тими, які хочете зберегти.",
};
