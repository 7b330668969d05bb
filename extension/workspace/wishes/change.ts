import { z } from "zod";
import { withWishes } from "../../../core/tools/wishes/edit.ts";
import { type Wish, wishesFileSchema } from "../../../core/tools/wishes/schema.ts";

const statedSchema = wishesFileSchema.omit({ site: true });
export const changeSchema = z.object({ before: statedSchema, after: statedSchema });

/** The wishes, with what an imported file said beside them. */
export type Stated = z.infer<typeof statedSchema>;
export type Change = z.infer<typeof changeSchema>;

/** The same whatever the order of its fields, which a schema or a file may change. */
function keyOf(wish: Wish): string {
  return JSON.stringify(wish, Object.keys(wish).sort());
}

/** Those of `wishes` that are not among `others`. */
export function without(wishes: readonly Wish[], others: readonly Wish[]): Wish[] {
  const keys = new Set(others.map(keyOf));
  return wishes.filter((wish) => !keys.has(keyOf(wish)));
}

export function differences({ before, after }: Change): { added: Wish[]; removed: Wish[] } {
  return { added: without(after.wishes, before.wishes), removed: without(before.wishes, after.wishes) };
}

/** Takes one change back, and keeps what another tab has done since. */
export function undone(now: Stated, change: Change): Stated {
  const since = differences({ before: change.after, after: now });
  return { ...change.before, wishes: withWishes(without(change.before.wishes, since.removed), since.added) };
}
