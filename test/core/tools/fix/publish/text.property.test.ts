import fc from "fast-check";
import { expect, test } from "vitest";
import type { Intent } from "../../../../../core/base/report/intent.ts";
import { patchRobots } from "../../../../../core/tools/fix/patch.ts";
import { type PublishPlatform, publishAs } from "../../../../../core/tools/fix/publish/index.ts";
import { asRobotsTxt, lacksPhp, meanings, runLiquid, runNext, runPhp } from "../../../../support/platforms.ts";

const RUNS = { seed: 14, numRuns: 60 };
const PIECES = [
  ...["{{", "}}", "{%", "%}", "{%-", "{{ 1 | plus: 1 }}", "{% endraw %}", "{% endcapture %}", "{% endcomment %}"],
  ...["?>", "<?php", "'", '"', "\\", "\\'", "$", "$output", "{$x}", "`", "$&", "*/", "\u2028", "\u00a0", "ż", "a"],
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(""));
const after = (...starts: string[]) => fc.tuple(fc.constantFrom(...starts), text).map((parts) => parts.join(""));

const agent = fc.oneof(fc.constantFrom("*", "*", "AhrefsBot", "Googlebot", "Applebot"), after("Bot"));
const rule = fc.oneof({ weight: 5, arbitrary: after("Disallow: /", "Allow: /") }, fc.constant("Disallow:"));
const delay = fc.constantFrom("Crawl-delay: 3", "Crawl-delay: 0.5");
const odd = fc.oneof(
  after("# ", "", "Sitemap: https://store.example/", "Disallow: /a # "),
  fc.constantFrom("Content-Signal: ai-train=yes", "Request-rate: 1/9", "Crawl-delay: 0", "Host: store.example", ""),
);
const agentLine = agent.map((name) => `User-agent: ${name}`);
const fileOf = (line: fc.Arbitrary<string>) =>
  fc
    .tuple(fc.constantFrom("", "\uFEFF"), agentLine, fc.array(line, { maxLength: 10 }), fc.constantFrom("\n", "\r\n"))
    .map(([mark, first, lines, end]) => mark + [first, ...lines].join(end));
const anyFile = fileOf(fc.oneof(agentLine, rule, rule, delay, odd));

const path = after("/").filter((one) => !/\s/.test(one));
const target = fc.constantFrom("*", "AhrefsBot", "GPTBot");
const intent: fc.Arbitrary<Intent> = fc.oneof(
  fc.record({ kind: fc.constantFrom("block", "allow"), agent: target, paths: fc.tuple(path) }),
  fc.record({ kind: fc.constantFrom("block", "allow"), agent: fc.constantFrom("AhrefsBot", "GPTBot") }),
  fc.record({ kind: fc.constant("slow"), agent: target, seconds: fc.constant(2) }),
  fc.constant({ kind: "reserve", use: "ai-training" }),
);
const intents = fc.array(intent, { minLength: 2, maxLength: 3 });

function expectRounds(platform: PublishPlatform, first: string, rounds: Intent[], run: typeof runNext) {
  let before = first;
  for (const one of rounds) {
    const draft = patchRobots(before, [one]);
    before = run(publishAs({ robotsUrl: "https://store.example/robots.txt", before, draft }, platform));
    const [got, wanted] = meanings(before, draft);
    expect(got).toEqual(wanted);
    const comments = (file: string) => file.match(/#(?! wouldread)[^\r\n]*/g);
    expect(comments(before)).toEqual(comments(draft));
  }
}

test("Shopify's template serves the draft, round after round", () => {
  const rules = fc.array(rule, { minLength: 1, maxLength: 4 });
  const property = fc.property(rules, rules, anyFile, intents, (general, named, custom, rounds) => {
    const defaults = { groups: { "*": general, AhrefsBot: named, Later: named } };
    expectRounds("shopify", `${custom}\n${asRobotsTxt(defaults)}`, rounds, ({ content }) =>
      runLiquid(content, defaults),
    );
  });
  fc.assert(property, RUNS);
});

test.skipIf(lacksPhp)("WordPress's filter serves the draft, round after round", () => {
  const property = fc.property(anyFile, intents, (output, rounds) =>
    expectRounds("wordpress", output, rounds, ({ content }) => runPhp(content, output)),
  );
  fc.assert(property, RUNS);
});

test("Next.js serves the draft, round after round", () => {
  const file = fc.oneof(anyFile, fileOf(fc.oneof(agentLine, rule, rule, delay)));
  fc.assert(
    fc.property(file, intents, (before, rounds) => expectRounds("nextjs", before, rounds, runNext)),
    RUNS,
  );
});
