import { say } from "../../../base/messages/say.ts";
import type { Message } from "../../../base/report/schema.ts";
import { splitManaged } from "../../../read/robots/managed.ts";
import type { OwnFile, Publish, PublishPlatform } from "./form.ts";

export { PUBLISH_PLATFORMS, type Publish, type PublishPlatform } from "./form.ts";

export function platformLabel(platform: PublishPlatform): Message {
  return say(`publish_on_${platform}`);
}

/** A plan's draft in a platform's form. `before` and `draft` are whole files as served. */
export function publishAs({ robotsUrl, draft }: OwnFile, platform: PublishPlatform): Publish {
  const steps = [say("publish_file_step", { url: robotsUrl })];
  return { platform, fileName: "robots.txt", content: splitManaged(draft).own, steps, notes: [], link: null };
}
