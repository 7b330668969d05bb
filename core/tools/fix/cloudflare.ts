import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { splitManaged } from "../../read/robots/managed.ts";

const DOCS = "https://developers.cloudflare.com/bots/additional-configurations/managed-robots-txt/";

/** Says that the first `lines` lines of the served file are Cloudflare's. `setting` says where they are turned off. */
export type Managed = Message & { lines: number; setting: Message; link: string };

export function managedIn(served: string): Managed | null {
  const { lines } = splitManaged(served);
  return lines > 0
    ? { ...say("publish_managed", { lines }), lines, setting: say("publish_managed_setting"), link: DOCS }
    : null;
}
