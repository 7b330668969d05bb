import { fileText } from "../../../core/base/file-text.ts";
import { InputError } from "../../../core/base/input-error.ts";
import { say } from "../../../core/base/messages/say.ts";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { webUrl } from "../../../core/base/web-url.ts";
import { type Roster, rosterWith } from "../../../core/crawlers/roster.ts";
import { readWishes, writeWishes } from "../../../core/tools/wishes/file.ts";
import { WISH_LIMITS, type WishesFile } from "../../../core/tools/wishes/schema.ts";
import { NEAR_MISS_RULE } from "../../../core/tools/wishes/validate.ts";
import { bytesOf } from "../../bytes-of.ts";
import type { Stated } from "./change.ts";
import { slipsIn } from "./fields.ts";

/** A name that the owner insisted on must not make the command refuse the file. */
export function exported({ robots, ignore, wishes }: Stated, siteUrl: string): string {
  const hasSlip = wishes.some((wish) => slipsIn(wish, rosterWith()).length > 0);
  const ignored = hasSlip ? [...new Set([...(ignore ?? []), NEAR_MISS_RULE])] : ignore;
  return writeWishes({ site: new URL("/", siteUrl).href, robots, ignore: ignored, wishes });
}

export async function imported(file: Blob, roster: Roster): Promise<WishesFile> {
  if (file.size > WISH_LIMITS.bytes)
    throw new InputError(say("wishes_too_large", { kilobytes: WISH_LIMITS.bytes / 1000 }));
  return readWishes(fileText(await bytesOf(file)), roster);
}

export function isForAnotherSite({ site }: WishesFile, siteId: string): boolean {
  if (site === undefined) return false;
  const url = webUrl(site) ?? webUrl(`https://${site}`);
  return !url || siteIdOf(url) !== siteId;
}
