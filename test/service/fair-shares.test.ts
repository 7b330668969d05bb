import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { serveSite } from "../support/fake-web.ts";
import { onEachStore } from "./support/each-store.ts";
import { checked, newOwner, until } from "./support/service.ts";
import { auditOf, shop } from "./support/shop.ts";

const resolve = async () => [{ address: "127.0.0.1", family: 4 }];

onEachStore(
  (service) => {
    function setting(changes) {
      const before = { ...service.context.settings };
      Object.assign(service.context.settings, changes);
      onTestFinished(() => void Object.assign(service.context.settings, before));
    }

    async function served(pages) {
      const site = await serveSite(pages);
      onTestFinished(site.close);
      return site;
    }

    function begin({ token }, path = "/v1/audits") {
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      const upload = request(service.url + path, { method: "POST", headers }).on("error", () => {});
      onTestFinished(() => void upload.destroy());
      return upload;
    }

    test("stalled uploads of many workspaces hold up no other", async () => {
      setting({ stallMs: 600_000 });
      const bundle = await auditOf(await served(shop()));
      for (let count = 0; count < 10; count++) {
        const owner = await newOwner(service);
        for (const upload of [begin(owner), begin(owner)]) upload.write("{");
      }
      const other = await newOwner(service);
      expect((await checked(other, (await other.upload(bundle)).id)).status).toBe("verified");
    });

    test("a body that stalls or only drips is cut off, and a slow one is taken", async () => {
      setting({ stallMs: 2000 });
      const owner = await newOwner(service);
      const json = JSON.stringify(await auditOf(await served(shop())));
      const [stalled, dripping, slow] = [begin(owner), begin(owner), begin(owner)];
      const answers = [stalled, dripping, slow].map(async (upload) => (await once(upload, "response"))[0].statusCode);
      const isClosed = new Promise((closed) => stalled.on("socket", (socket) => socket.on("close", closed)));
      stalled.write("{");
      for (let step = 0; step < 40; step++) {
        if (step < 15) dripping.write(" ");
        slow.write(" ".repeat(4096));
        await sleep(100);
      }
      slow.end(json);
      expect(await Promise.all(answers)).toEqual([408, 408, 201]);
      await isClosed;
    });

    test("one workspace's hanging sites leave slots for another's checks and watches", async () => {
      const hanging = await served({ "/robots.txt": () => new Promise(() => {}) });
      const [greedy, other] = [await newOwner(service), await newOwner(service)];
      const watches = [];
      for (let count = 0; count < 40; count++) {
        watches.push(await greedy.watch(hanging.origin.replace("127.0.0.1", `hanging-${count}.example`)));
      }
      await until(() => hanging.requests.length >= 3);

      const site = await served(shop());
      expect((await checked(other, (await other.upload(await auditOf(site))).id)).status).toBe("verified");
      await other.watch(site.origin);
      await until(async () => (await other.watches())[0].auditId);

      // The backlog has only waited: nothing in it was taken and put back.
      const line = service.context.db.selectFrom("due_jobs").select("starts");
      const waiting = await line.where("workspace_id", "=", (await greedy.info()).workspace.id).execute();
      expect(waiting.reduce((sum, { starts }) => sum + starts, 0)).toBeLessThanOrEqual(3);
      expect(waiting.length).toBeGreaterThan(20);
      for (const { id } of watches) await greedy.send("DELETE", `/v1/watches/${id}`);
    });

    test("a watched site that is too costly to audit says so, and the service answers meanwhile", async () => {
      setting({ replayDeadlineMs: 2000, replayPatienceMs: 600_000 });
      // Thousands of patterns that overlap take many seconds to compare.
      const pattern = (n) => n.toString(2).replaceAll("0", "*a").replaceAll("1", "b");
      const rules = Array.from({ length: 12_000 }, (_, n) => `${n % 2 ? "Allow" : "Disallow"}: /${pattern(n)}*`);
      const site = await served(shop({ robots: `User-agent: *\n${rules.join("\n")}\n` }));
      const owner = await newOwner(service);
      await owner.watch(site.origin);
      const { problem } = await until(async () => {
        expect((await fetch(`${service.url}/healthz`)).status).toBe(200);
        return (await owner.watches()).find(({ checkedAt }) => checkedAt);
      });
      expect(problem).toMatchObject({ key: "recheck_too_costly" });
    });
  },
  { resolve, concurrency: 4 },
);
