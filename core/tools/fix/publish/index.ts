import { say } from "../../../base/messages/say.ts";
import type { Message } from "../../../base/report/schema.ts";
import { splitManaged } from "../../../read/robots/managed.ts";
import type { Form, OwnFile, Publish, PublishPlatform } from "./form.ts";
import { nextjs } from "./nextjs.ts";
import { file, magento, prestashop, shoper } from "./plain.ts";
import { shopify } from "./shopify.ts";
import { wordpress } from "./wordpress.ts";

export { PUBLISH_PLATFORMS, type Publish, type PublishPlatform } from "./form.ts";

const FORMS: Record<PublishPlatform, Form> = { file, shopify, wordpress, nextjs, prestashop, magento, shoper };

export function platformLabel(platform: PublishPlatform): Message {
  return say(`publish_on_${platform}`);
}

/** A plan's draft in a platform's form. `before` and `draft` are whole files as served. */
export function publishAs({ robotsUrl, before, draft }: OwnFile, platform: PublishPlatform): Publish {
  const own = { robotsUrl, before: splitManaged(before).own, draft: splitManaged(draft).own };
  return { platform, ...FORMS[platform](own) };
}
