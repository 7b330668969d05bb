// Shopify's long-standing defaults. Where a shop does not serve one of these, it was taken out, and is not a new one.

export const DEFAULT_TOKENS = ["*", "adsbot-google", "nutch", "ahrefsbot", "ahrefssiteaudit", "mj12bot", "pinterest"];

const TAG_LISTS = ["/collections/", "/blogs/"].flatMap((folder) =>
  ["*+*", "*%2B*", "*%2b*"].map((tags) => folder + tags),
);
const IN_EVERY_LANGUAGE = ["/collections/*sort_by*", ...TAG_LISTS, "/policies/", "/recommendations/products"];
const PATHS = [
  ...["/admin", "/cart", "/carts", "/orders", "/checkout", "/checkouts/", "/account", "/search"],
  ...IN_EVERY_LANGUAGE.flatMap((path) => [path, `/*${path}`]),
  "*/collections/*filter*&*filter*",
  "/*?*oseid=*",
  "/*preview_theme_id*",
  "/*preview_script_id*",
  "/*/*?*ls=*&ls=*",
  "/*/*?*ls%3D*%3Fls%3D*",
  "/*/*?*ls%3d*%3fls%3d*",
  "/a/downloads/-/*",
  "/apple-app-site-association",
  "/.well-known/shopify/monorail",
  "/cdn/wpm/*.js",
];

/** As "key value". */
export const DEFAULT_RULES: string[] = [...PATHS.map((path) => `disallow ${path}`), "crawl-delay 1", "crawl-delay 10"];
