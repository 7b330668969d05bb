import { underscored } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import type { CrawlerPurpose } from "../../base/report/vocabulary.ts";
import { rosterWith } from "../../crawlers/roster.ts";
import { noTraining } from "./edit.ts";
import { EVERYONE, type Wish } from "./schema.ts";

const PRESET_IDS = ["open", "no-training", "no-ai", "no-prices", "closed"] as const;

export type Preset = { id: (typeof PRESET_IDS)[number]; label: Message; description: Message; wishes: Wish[] };

/** Whole sets of wishes to start from. */
export function presets(): Preset[] {
  const welcome = (purpose: CrawlerPurpose): Wish => ({ purpose, allowed: true });
  const refuse = (purpose: CrawlerPurpose): Wish => ({ purpose, allowed: false });
  const wishes: Record<Preset["id"], Wish[]> = {
    open: [{ crawlers: [EVERYONE], allowed: true }, { indexed: true }],
    "no-training": [welcome("search"), welcome("ai-search"), welcome("assistant"), noTraining(rosterWith())],
    "no-ai": [welcome("search"), refuse("ai-search"), refuse("assistant"), refuse("ai-training")],
    "no-prices": [welcome("search"), { purpose: "prices", except: ["Storebot-Google"], allowed: false }],
    closed: [{ crawlers: [EVERYONE], allowed: false }],
  };
  return PRESET_IDS.map((id) => ({
    id,
    label: say(`wish_preset_${underscored(id)}`),
    description: say(`wish_preset_${underscored(id)}_about`),
    wishes: wishes[id],
  }));
}
