import { afterAll, expect, test } from "vitest";
import { newMember, newOwner, startTestService } from "../../service/support/service.ts";
import { auditOf, shop } from "../../service/support/shop.ts";
import { newFolderStore } from "../../service/support/stores.ts";
import { json } from "../../support/sites.ts";
import { finished, served, start } from "../run.ts";

const store = await newFolderStore();
const service = await startTestService(store.location);
afterAll(() => service.stop().finally(store.drop));

const as = ({ token }, ...args) => finished(start(args, { WOULDREAD_SERVER: service.url, WOULDREAD_TOKEN: token }));
const uploaded = async (client) => client.upload(await auditOf(await served(shop())));

test("links are made, listed, and revoked by site", async () => {
  const owner = await newOwner(service);
  const [audit, other] = [await uploaded(owner), await uploaded(owner)];
  const made = await as(owner, "link", "create", audit.id, "--days", "7");
  expect(made.stderr).toContain("loopback or private address");
  expect((await fetch(made.stdout.trim())).status).toBe(200);
  await as(owner, "link", "create", `${service.url}/audits/${other.id}`, "--days", "never");

  const [week, lasting] = await owner.links();
  expect(Math.round((Date.parse(week.expiresAt) - Date.parse(week.createdAt)) / 86_400_000)).toBe(7);
  expect((await as(owner, "link", "list")).stdout).toMatch(
    new RegExp(`${week.id} .* ${week.expiresAt.slice(0, 10)} .* ${week.createdBy}\n${lasting.id} .* never `),
  );
  expect((await as(owner, "link", "revoke", "--site", audit.url)).stdout).toContain("Revoked 1 link:");
  expect(await owner.links()).toEqual([lasting]);
});

test("a wrong or missing id changes nothing", async () => {
  const owner = await newOwner(service);
  const { id } = await owner.createLink((await uploaded(owner)).id);
  for (const args of [[], [id, "mistyped"], [id, "--site", "shop.example"], ["--site", ""]]) {
    expect((await as(owner, "link", "revoke", ...args)).status).toBe(2);
  }
  expect((await as(owner, "link", "create", id)).stderr).toContain("has no audit with the id");
  expect(await owner.links()).toHaveLength(1);
});

test("revoking a token lists that person's links, with a command that revokes them", async () => {
  const owner = await newOwner(service);
  const [member, { id }] = [await newMember(service, owner, "Ola"), await uploaded(owner)];
  const [kept] = [await owner.createLink(id), await member.createLink(id), await member.createLink(id)];
  const { stdout } = await as(owner, "token", "revoke", "Ola");
  expect((await as(owner, "link", "list")).stdout).toContain("Ola (token revoked)");
  expect((await as(owner, .../wouldread (.+)/.exec(stdout)[1].split(" "))).stdout).toContain("Revoked 2 links");
  expect(await owner.links()).toMatchObject([{ id: kept.id }]);
});

test("a released service is called too old", async () => {
  const old = await served({ "/v1/info": json({ ...(await service.admin.info()), serverId: undefined }) });
  expect(await as(service.admin, "link", "list", "--server", old.origin)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("too old"),
  });
});
