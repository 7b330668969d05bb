import { expect, test } from "vitest";
import { planFix } from "../../../../../core/tools/fix/plan.ts";
import { type PublishPlatform, publishAs } from "../../../../../core/tools/fix/publish/index.ts";
import { auditSite } from "../../../../support/audits.ts";
import { runNext } from "../../../../support/platforms.ts";
import { challengePage, homepage, productSite, storeHomepage } from "../../../../support/sites.ts";

const withHead = (head: string) => homepage("", { head });
const form = (draft: string, platform: PublishPlatform) =>
  publishAs({ robotsUrl: "https://store.example/robots.txt", before: draft, draft }, platform);

test.each([
  ["file", homepage("We moved from WordPress and /wp-content/themes/ to Next.js.")],
  ["file", challengePage],
  ["shopify", storeHomepage()],
  ["file", { headers: { "powered-by": "Shopify, Oxygen, Hydrogen" }, body: homepage() }],
  ["nextjs", { headers: { "x-shopid": "1" }, body: withHead('<script src="/_next/static/a.js"></script>') }],
  ["nextjs", { headers: { "x-powered-by": "Next.js" }, body: homepage() }],
  ["wordpress", withHead('<meta name="generator" content="WooCommerce 9.1">')],
  ["wordpress", withHead('<link rel="stylesheet" href="/wp-content/themes/a/style.css">')],
  ["magento", withHead('<script type="text/x-magento-init">{}</script><script src="/wp-includes/a.js"></script>')],
  ["prestashop", withHead('<meta name="generator" content="PrestaShop">')],
  ["shoper", { headers: { "x-powered-by": "DCSaaS" }, body: homepage() }],
])("a plan is in the form for %s (%#)", async (platform, home) => {
  const { bundle } = await auditSite(productSite({ "/": home }), { path: "/guide" });
  const { publish } = await planFix(bundle, [{ kind: "block", agent: "GPTBot" }]);
  expect(publish).toMatchObject({ platform, content: expect.stringContaining("GPTBot") });
});

test("Next.js gets rules where they can say it all", () => {
  const publish = form(
    "user-agent: A\nuser-agent: B\ncrawl-delay: 2\ndisallow: /a\nallow: /a/b\nsitemap: /s.xml\n",
    "nextjs",
  );
  expect(publish.fileName).toBe("app/robots.ts");
  expect(runNext(publish)).toBe(
    "User-Agent: A\nUser-Agent: B\nAllow: /a/b\nDisallow: /a\nCrawl-delay: 2\n\nSitemap: /s.xml\n",
  );
});

test.each(["Content-Signal: ai-train=no", "Request-rate: 1/5", "# No mining.", "Crawl-delay: 0"])(
  "Next.js gets a static file for %s, and the reason",
  (line) => {
    const draft = `User-agent: *\n${line}\nDisallow: /a\n`;
    const { fileName, content, notes } = form(draft, "nextjs");
    expect([fileName, content]).toEqual(["app/robots.txt", draft]);
    expect(notes[0]?.message).toContain(line);
  },
);

test("the sitemap that Magento adds does not pile up in its field", () => {
  const text = "User-agent: *\nDisallow: /a\nSitemap: https://store.example/s.xml\n";
  expect(form(`\uFEFF${text}Sitemap: https://store.example/s.xml\n`, "magento").content).toBe(text);
});

test("WordPress may never be asked for a file that is missing today", () => {
  const warns = (before: string) =>
    form(before, "wordpress").notes.some(({ key }) => key === "publish_wordpress_not_asked");
  expect([warns(""), warns("User-agent: *\nDisallow: /wp-admin/\n")]).toEqual([true, false]);
});
