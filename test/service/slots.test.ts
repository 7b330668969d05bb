import { expect, test } from "vitest";
import { LIMITS } from "../../core/base/limits.ts";
import { UploadMemory } from "../../service/intake/upload-memory.ts";
import { Slots } from "../../service/slots.ts";

function fill(slots, waiting) {
  const taken = [];
  for (let id = slots.next(waiting); id; id = slots.next(waiting)) taken.push({ id, free: slots.take(id) });
  return taken;
}
const ids = (taken) => taken.map(({ id }) => id).join("");

test("a lone workspace gets all slots but the reserve, and a second grows to an even share", () => {
  const slots = new Slots(8, 2);
  const first = fill(slots, "a");
  expect(ids(first)).toBe("aaaaaa");
  expect(ids(fill(slots, "ab"))).toBe("b");
  for (const { free } of first.slice(0, 4)) free();
  expect(ids(fill(slots, "ab"))).toBe("bab");
});

test("more workspaces than slots take turns", () => {
  const slots = new Slots(1, 1);
  const served = Array.from({ length: 6 }, () => fill(slots, "abc").filter(({ free }) => !free())[0]);
  expect(ids(served)).toBe("abcabc");
});

test("five workspaces that hold all the memory they can leave a whole bundle for a sixth", async () => {
  const memory = new UploadMemory();
  const holdWhole = async (hold) => hold(LIMITS.syncedBundleBytes);
  const uploads = [..."aaaaaaaabbccddeeff"].map((id) =>
    memory.lend(id, holdWhole).then(
      () => id,
      (problem) => problem.refusal.status,
    ),
  );
  const outcomes = await Promise.all(uploads);
  expect(outcomes.filter((outcome) => outcome !== 429).join("")).toBe("aaabcdef");
  await Promise.all([..."aaa"].map((id) => memory.lend(id, holdWhole)));
});
