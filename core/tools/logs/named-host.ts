import { InputError } from "../../base/input-error.ts";
import { say } from "../../base/messages/say.ts";
import { webUrl } from "../../base/web-url.ts";
import { hostKey } from "../../read/logs/hit.ts";

/** A typed host or address, as a log's hosts are compared. */
export function namedHost(typed: string | undefined): string | null {
  if (!typed) return null;
  const url = webUrl(typed.includes("://") ? typed : `https://${typed.trim()}`);
  if (!url) throw new InputError(say("logs_bad_host", { text: typed }));
  return hostKey(new URL(url).hostname);
}
