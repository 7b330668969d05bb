import { expect, it } from "vitest";
import { ROBOT_BAN, termsPage } from "../support/sites.ts";
import { scratch, served, wouldread } from "./run.ts";

it("quotes the clause of a file", async () => {
  const { stdout } = await wouldread("terms", scratch().write("terms.html", termsPage(ROBOT_BAN)));
  expect(stdout).toContain(ROBOT_BAN);
  expect(stdout).toContain("Ban on robots");
});

it.each([
  ["/terms", "ban"],
  ["/gone", "not-found"],
])("judges the address %s as %s", async (path, verdict) => {
  const { origin } = await served({ "/terms": termsPage(ROBOT_BAN) });
  expect(JSON.parse((await wouldread("terms", origin + path, "--json")).stdout)).toMatchObject({ verdict });
});

it("explains every sentence, also one that gave no clause", async () => {
  const file = scratch().write("terms.txt", "Prices include tax. You may not use bots to place orders. No scraping.");
  const { stdout } = await wouldread("terms", "--explain", file);
  expect(stdout).toMatch(/Prices include tax\.[^│]*None applies/);
  expect(stdout).toMatch(/means +bots\n +purpose +place orders\n +rule +not-reading → No clause/);
  expect(stdout).toContain("scraping-barred → Bans scraping");
});

it("explains only the sentences with some words, at an address too", async () => {
  const { origin } = await served({ "/terms": termsPage(ROBOT_BAN) });
  const { stdout } = await wouldread("terms", `${origin}/terms`, "--json", "--find", ROBOT_BAN.toUpperCase());
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "ban", explanations: [{ quote: ROBOT_BAN }] });
  expect((await wouldread("terms", `${origin}/terms`, "--find", "zebra")).stdout).toContain(
    "No sentence has the words “zebra”",
  );
});
