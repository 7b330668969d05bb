import { asReason, underscored } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import { readableAddress } from "../../base/readable.ts";
import type { Message } from "../../base/report/schema.ts";
import { useLabel } from "../export/rights.ts";
import { type CrawlerWish, EVERYONE, pathsOf, type Wish } from "./schema.ts";

export function describeWish(wish: Wish): Message {
  if ("terms" in wish) return say(`wish_terms_${wish.terms}`);
  if ("use" in wish) return say(wish.allowed ? "wish_use_allowed" : "wish_use_refused", asReason(useLabel(wish.use)));
  if ("delay" in wish) return say("wish_delay", { ...asReason(whom(wish)), seconds: wish.delay });
  const paths = pathsOf(wish).map(readableAddress).join(", ");
  if ("indexed" in wish) return say(wish.indexed ? "wish_indexed" : "wish_not_indexed", { paths });
  const key = wish.allowed ? "wish_allowed" : "wish_refused";
  return wish.paths ? say(`${key}_at`, { ...asReason(whom(wish)), paths }) : say(key, asReason(whom(wish)));
}

function whom(wish: CrawlerWish): Message {
  if ("crawlers" in wish)
    return wish.crawlers.includes(EVERYONE)
      ? say("wish_everyone")
      : say("wish_named", { names: wish.crawlers.join(", ") });
  const purpose = say(`bots_${underscored(wish.purpose)}`);
  return wish.except ? say("wish_except", { ...asReason(purpose), names: wish.except.join(", ") }) : purpose;
}
