export const publish = {
  publish_on_file: "A plain file",
  publish_on_shopify: "Shopify",
  publish_on_wordpress: "WordPress, WooCommerce",
  publish_on_nextjs: "Next.js",
  publish_on_prestashop: "PrestaShop",
  publish_on_magento: "Magento",
  publish_on_shoper: "Shoper",
  publish_file_step: "Publish it as {url}, in place of the file that is there.",

  publish_managed:
    "Cloudflare adds lines 1 to {lines} as it serves the file. The fix leaves them as they are, and is proved with them in front. Keep them out of your own file.",
  publish_managed_setting:
    "To remove them, open Security Settings in Cloudflare, filter by Bot traffic, and turn off “Instruct AI bot traffic with robots.txt”. That lifts all of their bans, so then ask for a new fix with those that you want.",
} as const;
