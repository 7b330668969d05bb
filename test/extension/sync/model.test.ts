import "fake-indexeddb/auto";
import { test, vi } from "vitest";
import { Team } from "./support/model.ts";
import { auditOf, useService } from "./support/server.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

/** Set WOULDREAD_TEST_SEEDS to a range, such as 1-200, for a longer search. */
const [first, last] = process.env.WOULDREAD_TEST_SEEDS?.split("-").map(Number) ?? [];
const seeds = last ? Array.from({ length: last - first + 1 }, (_, index) => first + index) : [1, 2, 6];
const STEPS = 70;
const TEAMS = [
  ["Anna", "Borys", "Anna"],
  ["Anna", "Borys"],
  ["Anna", "Borys", "Celia"],
];

const running = useService();
// Two audits of one site, and another site of its domain. All have the same clause.
const bundles = [
  await auditOf(),
  await auditOf("https://www.shop.example"),
  await auditOf("https://blog.shop.example"),
];

test.each(seeds)(
  "a team ends in agreement, and nothing removed comes back: seed %i",
  { timeout: 300_000 },
  async (seed) => {
    const world = await running.team(...TEAMS[seed % TEAMS.length]);
    const team = new Team(seed, { ...world, service: running.service, bundles });
    try {
      for (let step = 0; step < STEPS; step++) await team.step();
      await team.end();
    } catch (error) {
      error.message += `\nAfter: ${team.steps.join(", ")}`;
      throw error;
    }
  },
);
