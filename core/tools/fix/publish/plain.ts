// Platforms that take robots.txt as text, in a file or in a field.
import { say } from "../../../base/messages/say.ts";
import { parseRobots } from "../../../read/robots/parse.ts";
import { editLines } from "../lines.ts";
import type { Form } from "./form.ts";

export const file: Form = ({ robotsUrl, draft }) => ({
  fileName: "robots.txt",
  content: draft,
  steps: [say("publish_file_step", { url: robotsUrl })],
  notes: [],
  link: null,
});

export const prestashop: Form = ({ draft }) => ({
  fileName: "robots.txt",
  content: draft,
  steps: [say("publish_prestashop_upload")],
  notes: [say("publish_prestashop_generate")],
  link: "https://docs.prestashop-project.org/v.8-documentation/user-guide/configuring-shop/shop-parameters/traffic/seo-and-urls",
});

export const magento: Form = ({ draft }) => {
  // Magento can add its sitemaps below the field's text, which would gain a copy with each fix.
  const { sitemaps } = parseRobots(draft);
  const firstLines = new Map(sitemaps.toReversed().map(({ url, line }) => [url, line]));
  const repeats = sitemaps.filter(({ url, line }) => firstLines.get(url) !== line);
  return {
    fileName: null,
    content: forField(editLines(draft, { replace: new Map(repeats.map(({ line }) => [line, []])) })),
    steps: [say("publish_magento_open"), say("publish_magento_paste")],
    notes: [say("publish_magento_physical"), ...(sitemaps.length > 0 ? [say("publish_magento_sitemaps")] : [])],
    link: "https://experienceleague.adobe.com/en/docs/commerce-admin/marketing/seo/seo-overview",
  };
};

export const shoper: Form = ({ draft }) => ({
  fileName: null,
  content: forField(draft),
  steps: [say("publish_shoper_open"), say("publish_shoper_paste")],
  notes: [say("publish_shoper_unconfirmed")],
  link: null,
});

function forField(text: string): string {
  return text.replace(/^\uFEFF/, "");
}
