import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { decide, mergeReviews } from "../../../extension/storage/reviews.ts";
import { unsentDecisions } from "../../../extension/sync/marks.ts";
import { newMember } from "../../service/support/service.ts";
import { reviewOf } from "../../service/support/shop.ts";
import { auditOf, auditsOn, useService } from "./support/server.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

const running = useService();
const [shop, blog] = [await auditOf(), await auditOf("https://blog.shop.example")];

/** Anna has confirmed the clause, and the other browser knows. */
async function setUp(otherName = "Borys") {
  const { owner, browsers } = await running.team("Anna", otherName);
  const [anna, other] = browsers;
  await anna.review(shop, "confirmed");
  await anna.send(await anna.save(shop, "shop"));
  await other.sync();
  const [{ id }] = await auditsOn(owner);
  const onServer = async () =>
    (await owner.audit(id)).reviews.map(({ reviewer, decision }) => `${reviewer} ${decision}`);
  return { owner, anna, other, id, onServer };
}

test("two people's reviews of one clause are both kept", async () => {
  const { anna, other, id } = await setUp();
  await other.review(shop, "rejected");
  await other.send(id);
  await anna.sync();
  expect([await anna.shown(), await other.shown()]).toEqual([
    ["Borys rejected", "own confirmed"],
    ["Anna confirmed", "own rejected"],
  ]);
});

test("a decision that is withdrawn and made anew replaces the first everywhere", async () => {
  const { anna, other, onServer } = await setUp();
  await anna.withdraw();
  await anna.review(shop, "rejected");
  await anna.send("shop");
  await other.sync();
  expect([await onServer(), await other.shown()]).toEqual([["Anna rejected"], ["Anna rejected"]]);
});

test("a withdrawal is marked until it is sent, and then goes from a colleague's browser", async () => {
  const { anna, other, onServer } = await setUp();
  expect(await anna.does(unsentDecisions)).toEqual([]);
  await anna.withdraw();
  await anna.sync();
  const unsent = { siteId: "shop.example", auditId: "shop", reviews: [], withdrawn: [{}] };
  expect([await anna.shown(), await anna.does(unsentDecisions)]).toMatchObject([[], [{ ...unsent, queued: false }]]);
  await anna.confirm("shop");
  expect(await anna.does(unsentDecisions)).toMatchObject([{ ...unsent, queued: true }]);
  await anna.sync();
  await other.sync();
  expect([await onServer(), await other.shown(), await anna.does(unsentDecisions)]).toEqual([[], [], []]);
});

test("one person in two browsers has one decision, which either can change or withdraw", async () => {
  const { anna, other, id } = await setUp("Anna");
  expect(await other.shown()).toEqual(["own confirmed"]);
  await other.review(shop, "rejected");
  await other.send(id);
  await anna.sync();
  expect(await anna.shown()).toEqual(["own rejected"]);
  await anna.withdraw();
  await anna.send("shop");
  await other.sync();
  expect(await other.shown()).toEqual([]);
});

test("a decision that is withdrawn on one site of a domain stands while another has it", async () => {
  const { anna, other } = await setUp();
  await anna.send(await anna.save(blog, "blog"));
  await anna.withdraw();
  await anna.send("shop");
  await other.sync();
  expect([await anna.shown(), await other.shown()]).toEqual([[], ["Anna confirmed"]]);
  expect(await anna.does(unsentDecisions)).toMatchObject([{ siteId: "blog.shop.example" }]);
  await anna.send("blog");
  await other.sync();
  expect(await other.shown()).toEqual([]);
});

test("a local decision, or one on a clause that the site lacks, is neither marked nor sent", async () => {
  const { anna } = await setUp();
  const missed = { kind: "missed-clause", url: "https://shop.example/terms", quote: "Members pay less.", kinds: [] };
  await anna.does(async () => {
    await decide("shop.example", { target: missed, decision: "confirmed", local: true });
    await decide("shop.example", {
      target: { kind: "clause", leadIn: null, quote: "Elsewhere." },
      decision: "confirmed",
    });
  });
  expect([await anna.does(unsentDecisions), (await anna.confirm("shop")).reviews]).toEqual([[], []]);
});

test("a colleague's decisions go with the site, though its audit is sent again before the next round", async () => {
  const { owner, anna, other, id } = await setUp();
  await owner.deleteAudit(id);
  await owner.upload(shop);
  await other.sync();
  await anna.sync();
  expect([await other.shown(), await anna.shown()]).toEqual([[], ["own confirmed"]]);
});

test("a file's older review does not stand beside the same person's newer one", async () => {
  const { other } = await setUp();
  const older = reviewOf(shop, { reviewer: "Anna", decision: "rejected", at: "2020-01-01T00:00:00Z" });
  await other.does(() => mergeReviews("shop.example", [older]));
  expect(await other.shown()).toEqual(["Anna confirmed"]);
});

test("a token with another name neither doubles a decision nor marks it as unsent", async () => {
  const { owner, anna } = await setUp();
  await anna.connect(anna.server, (await newMember(running.service, owner, "Anna K.")).token);
  await anna.sync();
  expect([await anna.shown(), await anna.does(unsentDecisions)]).toEqual([["own confirmed"], []]);
});
