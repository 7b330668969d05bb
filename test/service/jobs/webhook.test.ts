import { createHmac } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { say } from "../../../core/base/messages/say.ts";
import { clauseDifference } from "../../../core/tools/diff/clauses.ts";
import { tellWebhooks } from "../../../service/jobs/webhook.ts";
import { textOf } from "../../../service/jobs/webhook-text.ts";
import { writeTo } from "../../../service/store/workspace-write.ts";
import { ROBOT_BAN } from "../../support/sites.ts";
import { onEachStore } from "../support/each-store.ts";
import { newMember, newOwner, until } from "../support/service.ts";
import { shop } from "../support/shop.ts";
import { receiver, watching } from "../support/watching.ts";

const url = "https://shop.example/";
const FAILING = {
  type: "watch.failing",
  timestamp: "2030-01-01T00:00:00Z",
  data: { url, problem: say("recheck_gave_up") },
};

function textFor(quotes) {
  const differences = quotes.map((quote) => clauseDifference("added", { url, leadIn: null, quote, kinds: ["robots"] }));
  return textOf({ type: "site.changed", data: { url, differences } });
}

test("a site's words stay text in a chat message", () => {
  const text = textFor(["No <!channel> <https://a.example|bots> & @here,\n# [see](https://a.example)\u202e"]);
  expect(text.split("\n")[1]).toBe(
    "• This clause was not found before: “No &lt;!channel&gt; &lt;https://a.example|bots&gt; &amp; @\u200bhere, # [see]\u200b(https://a.example) ”",
  );
});

test("a long change is cut, and says by how much", () => {
  const text = textFor(Array.from({ length: 30 }, (_, index) => `${index} ${"words ".repeat(500)}`));
  expect(text.length).toBeLessThan(4000);
  expect(text).toMatch(/And 22 further changes\.$/);
});

onEachStore(
  (service) => {
    async function tell(owner, after = () => {}) {
      await writeTo(service.context.db, (await owner.info()).workspace.id, async (write) => {
        await tellWebhooks(service.context, write, FAILING);
        after();
      });
    }
    const settled = (owner) =>
      until(async () => (await owner.webhooks()).find(({ triedAt, waiting }) => triedAt && !waiting));
    function set(changes) {
      const { settings } = service.context;
      const before = Object.fromEntries(Object.keys(changes).map((name) => [name, settings[name]]));
      onTestFinished(() => void Object.assign(settings, before));
      Object.assign(settings, changes);
    }

    test("a change is signed, and tried again under the same id until it is taken", async () => {
      const hook = await receiver((response, count) => response.writeHead(count < 3 ? 500 : 204).end());
      const { owner, nextDay } = await watching(service, shop({ clause: "Refunds take 30 days." }));
      const { secret } = await owner.addWebhook(hook.url);
      const stranger = await newOwner(service);
      await stranger.addWebhook(hook.url);
      const { changes } = await nextDay(shop({ clause: `${ROBOT_BAN}</p><p>Refunds take 90 days.` }));

      expect(await settled(owner)).toMatchObject({ problem: null, deliveredAt: expect.any(String) });
      expect(await stranger.webhooks()).toMatchObject([{ triedAt: null, waiting: 0 }]);
      expect(hook.calls).toHaveLength(3);
      expect(secret).toMatch(/^whsec_[A-Za-z0-9+/]{43}=$/);
      const id = hook.calls[0].headers["webhook-id"];
      for (const { headers, body, event } of hook.calls) {
        const timestamp = headers["webhook-timestamp"];
        const hmac = createHmac("sha256", Buffer.from(secret.slice(6), "base64")).update(`${id}.${timestamp}.${body}`);
        expect(headers).toMatchObject({ "webhook-id": id, "webhook-signature": `v1,${hmac.digest("base64")}` });
        expect(Math.abs(timestamp - Date.now() / 1000)).toBeLessThan(300);
        expect(event).toMatchObject({ type: "site.changed", timestamp: changes[0].at, data: changes[0] });
        expect(event.text).toContain(ROBOT_BAN);
        expect(event.text).toContain("PurrScoutBot changed from “Reads the site” to “Blocked”");
        expect(event.text).toContain("Refunds take 90 days");
      }
    });

    test("a watch that cannot read its site says so once for each spell", async () => {
      const hook = await receiver();
      const { owner, nextDay } = await watching(service, shop());
      await owner.addWebhook(hook.url);
      const [refused, down] = [{ ...shop(), "/terms": { status: 403 } }, { "/robots.txt": { status: 503 } }];
      for (const pages of [refused, refused, down, shop(), down]) await nextDay(pages);
      await settled(owner);
      expect(hook.calls.map(({ event }) => event)).toMatchObject([
        { type: "watch.failing", text: expect.stringContaining("403"), data: { problem: { key: "watch_terms_kept" } } },
        { type: "watch.failing", data: { problem: { key: "recheck_overloaded" } } },
      ]);
    });

    test.each([
      ["a redirect", (response) => response.writeHead(307, { location: "/elsewhere" }).end(), "webhook_redirect", 3],
      ["silence", () => {}, "webhook_timeout", 3],
      ["a dropped connection", (response) => response.destroy(), "webhook_no_answer", 3],
      ["410 Gone", (response) => response.writeHead(410).end(), "webhook_status", 1],
      ["an endless 200", (response) => response.write("ok"), undefined, 1],
    ])("the list shows what came of %s", async (_, answer, key, tries) => {
      if (key === "webhook_timeout") set({ webhookTimeoutMs: 1000 });
      const [hook, owner] = [await receiver(answer), await newOwner(service)];
      await owner.addWebhook(hook.url);
      await tell(owner);
      expect((await settled(owner)).problem?.key).toBe(key);
      expect(hook.calls.map(({ path }) => path)).toEqual(Array(tries).fill("/hooks/secret-path"));
      expect(service.logged.join()).not.toContain("secret-path");
    });

    test("a call waits for its next try, and goes with its transaction or its webhook", async () => {
      set({ webhookBackoffSeconds: [3600] });
      const [hook, owner] = [await receiver((response) => response.writeHead(503).end()), await newOwner(service)];
      const { id } = await owner.addWebhook(hook.url);
      await expect(tell(owner, () => expect.fail("rolled back"))).rejects.toThrow("rolled back");
      await tell(owner);
      const failed = await until(async () => (await owner.webhooks()).find(({ problem }) => problem));
      expect(failed).toMatchObject({ waiting: 1, deliveredAt: null, problem: { values: { status: 503 } } });
      await owner.removeWebhook(id);
      const left = service.context.db.selectFrom("webhook_deliveries").select("id").where("webhook_id", "=", id);
      expect(await left.execute()).toEqual([]);
    });

    test("a private address is refused when it is added, and at each call", async () => {
      const [hook, owner] = [await receiver(), await newOwner(service)];
      const named = `http://hooks.example.com:${hook.port}/`;
      set({ resolve: async () => [{ address: "127.0.0.1", family: 4 }], allowPrivate: true });
      await owner.addWebhook(named);
      service.context.settings.allowPrivate = false;
      for (const address of [hook.url, `${named}other`])
        await expect(owner.addWebhook(address)).rejects.toMatchObject({ status: 422 });
      await tell(owner);
      expect((await settled(owner)).problem.key).toBe("service_private_host");
      expect(hook.calls).toEqual([]);
    });

    test("owners manage a few webhooks, and members see no path or secret", async () => {
      const [hook, owner] = [await receiver(), await newOwner(service)];
      const member = await newMember(service, owner, "Ola");
      const { id } = await owner.addWebhook(hook.url);
      expect(JSON.stringify(await member.get("/v1/webhooks"))).not.toMatch(/secret/);
      expect(JSON.stringify(await owner.get("/v1/webhooks"))).not.toContain("whsec_");
      await expect(member.addWebhook(`${hook.url}/2`)).rejects.toMatchObject({ status: 403 });
      await expect(member.removeWebhook(id)).rejects.toMatchObject({ status: 403 });
      await (await newOwner(service)).removeWebhook(id);
      expect(await owner.webhooks()).toMatchObject([{ id, url: hook.url }]);

      for (const bad of ["", "not an address", hook.url.replace("http", "ftp"), hook.url.replace("//", "//me:pw@")]) {
        await expect(owner.addWebhook(bad)).rejects.toMatchObject({ status: 400 });
      }
      await expect(owner.addWebhook(hook.url)).rejects.toMatchObject({ status: 409 });
      for (let count = 2; count <= 10; count++) await owner.addWebhook(`${hook.url}/${count}`);
      await expect(owner.addWebhook(`${hook.url}/11`)).rejects.toMatchObject({ status: 409 });
    });
  },
  { webhookBackoffSeconds: [0, 0] },
);
