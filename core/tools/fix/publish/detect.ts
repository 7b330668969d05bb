import { showsSite } from "../../../audit/survey/site.ts";
import { createEvidence } from "../../../evidence/evidence.ts";
import { savedSource } from "../../../evidence/har/har.ts";
import { Recorder } from "../../../evidence/recorder.ts";
import { findSign, type Signs } from "../../../read/page/markup.ts";
import type { Audited } from "../base.ts";
import type { PublishPlatform } from "./form.ts";

const NEXT: Signs = { headers: /^x-powered-by:.*\bnext\.js/i, assets: /\/_next\/static\//, names: /^#__NEXT_DATA__$/m };
const HYDROGEN: Signs = { headers: /^powered-by:.*\b(?:hydrogen|oxygen)/i };
const WORDPRESS: Signs = {
  headers: /^link:.*api\.w\.org/,
  generator: /^WordPress\b/m,
  assets: /\/wp-(?:includes|content\/(?:themes|plugins))\//,
};

/** What serves the site's robots.txt, by its homepage. A front end of its own does, whatever shop is behind it. */
export async function platformOf({ input, har, report }: Audited): Promise<PublishPlatform> {
  const homepage = await createEvidence(new Recorder(savedSource(har), input.url)).open(new URL("/", input.url).href);
  const shows = (signs: Signs): boolean => showsSite(homepage) && findSign(homepage.answer.page, signs) !== null;
  if (shows(NEXT)) return "nextjs";
  const { platform } = report.site;
  if (platform === "other" || shows(HYDROGEN)) return "file";
  if (platform === "woocommerce") return "wordpress";
  return platform ?? (shows(WORDPRESS) ? "wordpress" : "file");
}
