import { expect, it, onTestFinished } from "vitest";
import { demoStore } from "../demo/store.ts";
import { serveTls } from "../support/tls.ts";
import { hasDesktop, openDesktop } from "./support/desktop.ts";
import { launch, savedAudits, serve, settledVerdicts } from "./support/fixtures.ts";

it.skipIf(!hasDesktop && !process.env.CI)(
  "asks through Chromium's real prompt, sends nothing after Deny, and audits after Allow",
  async () => {
    const [site, desktop] = [await serve(demoStore), await openDesktop()];
    onTestFinished(desktop.close);
    const tls = await serveTls("shop.example", site.origin);
    const extension = await launch({
      display: desktop.display,
      hosts: { "shop.example:443": tls.host },
      args: [tls.trust],
    });
    const granted = () => extension.worker.evaluate(async () => (await chrome.permissions.getAll()).origins);
    const tab = await extension.openTab("https://shop.example/");

    await desktop.answerPrompt(await extension.openPopup(tab), "Deny");
    const refused = await extension.openPopup(tab);
    await refused.getByText("Access to shop.example was not given").waitFor();
    expect([await granted(), site.audited()]).toEqual([[], []]);

    await desktop.answerPrompt(refused, "Allow");
    await expect.poll(() => savedAudits(extension)).toBe(1);
    expect(await granted()).toEqual(["*://*.shop.example/*"]);
    expect(await settledVerdicts(await extension.attach("popup.html"))).toEqual([
      "partial",
      "blocked",
      "blocked",
      "reads",
    ]);
  },
);
