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
  publish_managed_in_the_way: "Cloudflare adds line {line}, “{text}”, so publishing your own file does not change it.",
  publish_managed_setting:
    "To remove Cloudflare’s lines, open its Security Settings, filter by Bot traffic, and turn off “Instruct AI bot traffic with robots.txt”. That lifts all of their bans, so then ask for a new fix with those that you want.",
  publish_managed_merged:
    "Cloudflare’s lines have a group for these too: {agents}. RFC 9309 joins it with yours, and the fix counts on that. A crawler that reads only the first group misses the fix.",
  publish_managed_policy:
    "Today’s file is only the comment that Cloudflare serves for a site that has no robots.txt. The draft leaves it out, and it goes once you publish your own.",

  publish_later_defaults:
    "It prints the draft, and then adds default rules that are new to it. Those are not proved, and do not reach a group that you added. A default that is withdrawn later stays, until you delete its line here.",
  publish_shopify_open: "In Shopify’s admin, go to Online Store > Themes, and choose Edit code for the live theme.",
  publish_shopify_file:
    "In the templates folder, open robots.txt.liquid and keep a copy of it. If there is none, add a file of that name.",
  publish_shopify_paste: "Replace all that it holds with this template, and save.",
  publish_shopify_unseen:
    "We see only what {url} serves. Rules that your present template has for other domains are not carried over, and a rare default that it removes may come back. A new theme needs the template again.",
  publish_wordpress_physical:
    "Look for a file named robots.txt in the site’s top folder. If there is one, WordPress is never asked: publish the plain file there instead.",
  publish_wordpress_save: "Otherwise, save this code as {file}, in place of any earlier one.",
  publish_wordpress_activate: "Under Plugins, activate “robots.txt by wouldread”, and clear any page cache.",
  publish_wordpress_plugins:
    "The filter runs after those of SEO plugins, and keeps their lines. A plugin that writes a real file, or answers the request itself, overrides it.",
  publish_wordpress_not_asked:
    "{url} shows none of WordPress’s own lines, so the request may not reach it. Then only the plain file works.",
  publish_nextjs_save: "Save this as {file}, under src/ if your app folder is there.",
  publish_nextjs_others:
    "Remove whatever else makes robots.txt, such as public/robots.txt, {other} or a build step. Then deploy.",
  publish_nextjs_static:
    "The rules of app/robots.ts (userAgent, allow, disallow, crawlDelay) cannot say “{text}”, so this is a static file, which Next.js serves as it is.",
  publish_nextjs_unseen:
    "We assume the App Router. Without it, put the plain file in public/. If your present code gives previews other rules, carry that over.",
  publish_prestashop_upload:
    "Upload this as robots.txt to the domain’s top folder, by FTP or your host’s file manager, in place of the file that is there.",
  publish_prestashop_generate:
    "“Generate robots.txt file”, under Shop Parameters > Traffic & SEO, overwrites the file and undoes the fix. Keep a copy.",
  publish_magento_open:
    "In the Admin, go to Content > Design > Configuration, and edit the Global row, or your website’s if it has its own text.",
  publish_magento_paste:
    "Under Search Engine Robots, replace the text of “Edit custom instruction of robots.txt File” with this. Save, and flush the cache.",
  publish_magento_physical:
    "We assume Magento 2. A real robots.txt on the server is served in place of this field: then replace that file.",
  publish_magento_sitemaps:
    "Where Magento is set to add its sitemaps to robots.txt, their lines will show twice. That does no harm.",
  publish_shoper_open: "In the shop’s admin, look for robots.txt among the SEO settings (Pozycjonowanie).",
  publish_shoper_paste:
    "Replace its text with this, and save. If there is no such field, send this text to Shoper’s support.",
  publish_shoper_unconfirmed:
    "These steps are not confirmed by Shoper’s own documentation. It may also add lines of its own, so check the live file afterwards.",
} as const;
