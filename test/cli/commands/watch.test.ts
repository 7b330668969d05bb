import { afterAll, expect, test } from "vitest";
import { newOwner, startTestService, until } from "../../service/support/service.ts";
import { shop } from "../../service/support/shop.ts";
import { newFolderStore } from "../../service/support/stores.ts";
import { receiver } from "../../service/support/watching.ts";
import { ROBOT_BAN } from "../../support/sites.ts";
import { finished, scratch, served, start } from "../run.ts";

const store = await newFolderStore();
const service = await startTestService(store.location);
afterAll(() => service.stop().finally(store.drop));

async function newUser() {
  const owner = await newOwner(service);
  const run = (...args) => finished(start(args, { WOULDREAD_SERVER: service.url, WOULDREAD_TOKEN: owner.token }));
  return { owner, run };
}

test("a site is watched with wishes, checked now, told to a webhook and removed", async () => {
  const [{ owner, run }, site, hook] = [await newUser(), await served(shop({ clause: "" })), await receiver()];
  const wishes = scratch().write("wishes.yaml", "\uFEFFwishes:\r\n  - { terms: none }\r\n");
  expect((await run("webhook", "add", hook.url)).stdout).toMatch(/^whsec_\S+\n$/);
  expect((await run("watch", "add", site.origin, "--every", "6", "--wishes", wishes)).stdout).toContain(
    "every 6 h, with 1 wish",
  );
  await until(async () => (await owner.watches())[0].checkedAt);

  site.site = shop();
  expect((await run("watch", "run", new URL(site.origin).host)).status).toBe(0);
  await until(async () => (await owner.webhooks())[0].deliveredAt);
  expect(hook.calls[0].event.text).toContain(ROBOT_BAN);
  expect(hook.calls[0].event.data.brokenWishes).toHaveLength(1);
  expect((await run("webhook", "list")).stdout).toContain(`${hook.url}  delivered`);

  await run("watch", "add", site.origin, "--no-wishes");
  expect((await run("watch", "list")).stdout).toContain(`${site.origin}/  every 6 h, last run`);
  await run("watch", "remove", site.origin);
  await run("webhook", "remove", hook.url);
  expect([await owner.watches(), await owner.webhooks()]).toEqual([[], []]);
});

test("bad input names its cause, and adds nothing", async () => {
  const [{ owner, run }, site] = [await newUser(), await served(shop())];
  const wishes = scratch().write("wishes.yaml", "wishes:\n  - { terms: maybe }\n");
  for (const [args, cause] of [
    [["watch", "add", site.origin, "--wishes", wishes], /wishes\.yaml.*2/],
    [["watch", "add", site.origin, "--every", "0.5"], /whole number/],
    [["watch", "run", site.origin], /No watch/],
    [["webhook", "add", "nowhere"], /http or https/],
  ]) {
    expect(await run(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  }
  expect(await owner.watches()).toEqual([]);
});

test("a watched address is shown with its letters, and is found by them", async () => {
  const [{ run }, site] = [await newUser(), await served(shop())];
  const url = `${site.origin}/żółw`;
  for (const args of [["add", url], ["list"], ["remove", url]]) {
    expect((await run("watch", ...args)).stdout).toContain(url);
  }
});
