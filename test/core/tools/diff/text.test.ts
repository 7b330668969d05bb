import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diffBundles } from "../../../../core/tools/diff/audits.ts";
import { differencesSchema, joinDifferences, splitDifferences } from "../../../../core/tools/diff/schema.ts";
import { MOST_PASSAGES } from "../../../../core/tools/diff/text/compare.ts";
import { auditSite } from "../../../support/audits.ts";
import { ORIGIN } from "../../../support/fake-web.ts";
import { pdfPage } from "../../../support/pdf.ts";
import {
  anchor,
  challengePage,
  html,
  loginPage,
  movedTo,
  NO_COPYING,
  ROBOT_BAN,
  redirect,
  store,
  storeHomepage,
  termsPage,
} from "../../../support/sites.ts";

const REFUNDS = "Refunds are paid within 30 days.";
const HINT = "Machines are to stay out of our tea room.";

const audited = async (site) => (await auditSite(store(typeof site === "string" ? { "/terms": site } : site))).bundle;
const compare = async (before, after, reviews?) => diffBundles(await audited(before), await audited(after), reviews);
const isOfTerms = (kind) => !["verdict", "agent", "right"].includes(kind);
const marks = (words) =>
  words.map(({ text, change }) => (change === "added" ? `{+${text}+}` : change ? `[-${text}-]` : text)).join("");

function summary(change) {
  if (change.words) return `${change.kind}${change.marked ? " marked" : ""}: ${marks(change.words)}`;
  return [change.kind, change.change ?? change.after].filter(Boolean).join(" ");
}

async function changes(before, after, reviews?) {
  return (await compare(before, after, reviews)).changes.filter(({ kind }) => isOfTerms(kind)).map(summary);
}

const inTerms = (before, after, reviews?) => changes(termsPage(before), termsPage(after), reviews);
const around = (top, bottom = "") => termsPage(REFUNDS).replace("<main>", top).replace("</main>", bottom);
const asText = (body) => ({ "/terms": { headers: { "content-type": "text/plain; charset=utf-8" }, body } });
const LINES = [
  "Terms of use",
  "By ordering from this site you agree to these terms. All prices are given with tax.",
  "We confirm each order by e-mail, and you can cancel it within thirty days.",
];

describe("the text of the terms", () => {
  test.each([
    [REFUNDS, REFUNDS.replace("30", "90"), ["text: Refunds are paid within [-30-]{+90+} days."]],
    ["We charge $1.50 a tin.", "We charge €15.0 a tin.", ["text: We charge [-$1.50-]{+€15.0+} a tin."]],
    ["It takes 10–15 days.", "It takes 1015 days.", ["text: It takes [-10–15-]{+1015+} days."]],
    ["10.50 EUR a tin", "12.50 EUR a tin", ["text: [-10.50-]{+12.50+} EUR a tin"]],
    ["Order today by 14:00.", "Order today by 15:00.", ["text: Order today by [-14:-]{+15:+}00."]],
    ["Last updated: 1 May 2020", "Last updated: 2 May 2020", ["text: Last updated: [-1-]{+2+} May 2020"]],
    ["1 May 2020", "1 May 2021", ["text: 1 May [-2020-]{+2021+}"]],
    [
      "Effective:</p><p>Friday, 1 May 2020",
      "Effective:</p><p>Friday, 8 May 2020",
      ["text: Friday, [-1-]{+8+} May 2020"],
    ],
    [
      "The Copyright Act 1988 applies.",
      "The Copyright Act 1998 applies.",
      ["text: The Copyright Act [-1988-]{+1998+} applies."],
    ],
    ["", REFUNDS, [`text: {+${REFUNDS}+}`]],
    [`${HINT} ${REFUNDS}`, REFUNDS, [`text: [-${HINT}-]`]],
    [
      HINT,
      "Gift cards never expire, wherever you bought them from us.",
      [`text: [-${HINT}-]`, expect.stringMatching(/^text: \{\+Gift/)],
    ],
    ["退款将在三十天内支付", "退款将在九十天内支付", ["text: 退款将在[-三-]{+九+}十天内支付"]],
  ])("%j, then %j", async (before, after, expected) => {
    expect(await inTerms(before, after)).toEqual(expected);
  });

  test.each([
    ["other markup", REFUNDS, "<b>Refunds</b> are<br>Paid</p><p>within <i>30</i>&nbsp;days"],
    ["other quotation marks and hyphens", 'A "third-party" seller', "A “third party” sel&shy;ler"],
    [
      "a list that markup numbers",
      "1. Tea ships daily.</p><p>2. Tins do not.",
      "<ol><li>Tea ships daily.<li>Tins do not.</ol>",
    ],
    ["a clause in other markup", ROBOT_BAN, ROBOT_BAN.replace("robot,", "“<b>robot</b>”,")],
    ["today's date", "Today is Monday, 3 March 2025", "Today is Tuesday, 4 March 2025"],
    ["today's date in Polish", "Dziś jest 3 marca 2025 r.", "Dziś jest 4 marca 2025 r."],
    ["a clock", "2025-03-03 10:15:07", "2025-03-03 11:20:44"],
    ["the year of a copyright notice", "© 2020–2025 Kettle Lane", "© 2020–2026 Kettle Lane"],
  ])("has not changed with %s", async (_what, before, after) => {
    expect(await inTerms(before, after)).toEqual([]);
  });

  test("has not changed where a bare date is the day of each audit", async () => {
    const on = async (day) => {
      const bundle = await audited(termsPage(`${day} March 2025`));
      for (const entry of bundle.har.log.entries) entry.startedDateTime = `2025-03-${day}T10:00:00Z`;
      return bundle;
    };
    expect((await diffBundles(await on(11), await on(25))).changes).toEqual([]);
    const dated = await diffBundles(await audited(termsPage("11 March 2020")), await on(25));
    expect(dated.changes.map(summary)).toEqual(["text: [-11-]{+25+} March [-2020-]{+2025+}"]);
  });

  test.each([
    ["<nav>@</nav>", ""],
    ["<header><p>@</p></header>", ""],
    ["<div>@</div>", ""],
    ["", "<footer><p>@</p></footer>"],
    ["", '<div class="promo-bar">@</div>'],
    ["", '<div class="cookies"><p>@</p><button>Accept</button></div>'],
    ["", '<div><a href="/sale">@</a></div>'],
    ["<main>", "</main><div>@</div>"],
  ])("does not take in %s%s", async (top, bottom) => {
    const page = (words) => around(top, bottom).replace("@", words);
    expect(await changes(page("Spring sale: 10% off"), page("Winter sale: 20% off all teas"))).toEqual([]);
  });

  test("does not take in a banner that the homepage has too", async () => {
    const site = (words) => ({
      "/": storeHomepage().replace("<main>", `<div>${words}</div><main>`),
      "/terms": around("", `<div>${words}</div>`),
    });
    expect(await changes(site("Spring sale: 10% off"), site("Winter sale: 20% off"))).toEqual([]);
  });

  test.each([
    ["<header>Last updated: @ May 2020</header>", ""],
    ["<main>", '<section id="promotions"><p>A code lasts @ days.</p></section></main>'],
    ["<main>", '<div class="cookies"><p>Cookies last @ days.</p></div></main>'],
    ["<main>", '<div class="accordion-header">Returns in @ days</div><div hidden>Write to us.</div></main>'],
    ['<div class="modal">', "<p>A code lasts @ days.</p></div>"],
  ])("takes in %s%s", async (top, bottom) => {
    const page = (number) => around(top, bottom).replace("@", number);
    expect(await changes(page("3"), page("4"))).toEqual([expect.stringContaining("[-3-]{+4+}")]);
  });

  test("names a sentence that moved", async () => {
    const moved = termsPage().replace("</main>", `<p>${HINT}</p></main>`);
    const found = (await compare(termsPage(HINT), moved)).changes;
    expect(found).toMatchObject([{ kind: "text", change: "moved", words: [{ text: HINT }] }]);
  });

  test("is compared in a PDF, however its lines break", async () => {
    const pdf = (...lines) => ({ "/terms": pdfPage(...LINES, ...lines) });
    expect(
      await changes(pdf(REFUNDS, "Page 1 of 1"), pdf("Re-", "funds are paid within", "30 days.", "Page 2 of 2")),
    ).toEqual([]);
    expect(await changes(pdf(REFUNDS), pdf("Refunds are paid within", "90 days."))).toEqual([
      "text: Refunds are paid within [-30-]{+90+} days.",
    ]);
  });

  test("is the same in plain text of any width, and shows any one changed word", async () => {
    const words = [...LINES.slice(1), REFUNDS, HINT].join(" ").split(" ");
    const wrapped = (all, width) =>
      asText(`Terms of use\n\n${all.map((word, at) => word + (at % width ? " " : "\n")).join("")}`);
    const before = await audited(wrapped(words, 1000));
    const property = fc.asyncProperty(fc.integer({ min: 2, max: 20 }), fc.nat(words.length - 1), async (width, at) => {
      const since = async (all) => (await diffBundles(before, await audited(wrapped(all, width)))).changes.map(summary);
      expect(await since(words)).toEqual([]);
      expect(await since(words.with(at, "zebra"))).toEqual([expect.stringContaining("{+zebra+}")]);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test("is compared across “www.”, and at a new address", async () => {
    const www = "https://www.store.example";
    const edited = termsPage(REFUNDS.replace("30", "90"));
    const atWww = { ...movedTo(www, store({ "/terms": edited })), "/": redirect(`${www}/`) };
    const renamed = { "/": storeHomepage(anchor("/legal/terms", "Terms of use")), "/legal/terms": edited };
    for (const later of [atWww, renamed]) {
      const found = (await compare(termsPage(REFUNDS), later)).changes.filter(({ url }) => url);
      expect(found.map(summary)).toEqual([expect.stringContaining("[-30-]{+90+}")]);
    }
  });

  test("that was rewritten gives a list with a marked cut, and the marked clause first", async () => {
    const long = (word) =>
      Array.from({ length: 1500 }, (_, n) => `The ${word} for order ${n} is ${word} to you.`).join("</p><p>");
    const target = { kind: "missed-clause", url: "", quote: HINT, kinds: ["robots"] };
    const found = await inTerms(`${long("tea")} ${HINT}`, long("coffee"), [{ target, decision: "confirmed" }]);
    expect([found.length, found[0], found.at(-1)]).toEqual([MOST_PASSAGES + 1, `text marked: [-${HINT}-]`, "text-cut"]);
  });
});

describe("a clause", () => {
  test("that was reworded is one change with its words marked, before the rest", async () => {
    const found = await inTerms(
      `${REFUNDS} ${NO_COPYING}`,
      `${REFUNDS.replace("30", "90")} ${NO_COPYING.replace("republish", "distribute")}`,
    );
    expect(found).toEqual([
      "reworded: You must not copy or [-republish-]{+distribute+} any content of this site.",
      "text: Refunds are paid within [-30-]{+90+} days.",
    ]);
  });

  test("that was edited into a permission shows the edit", async () => {
    expect(await inTerms(ROBOT_BAN, ROBOT_BAN.replace("must not", "may"))).toEqual([
      "clause: You [-must not-]{+may+} use any robot, crawler or scraper to access this site.",
      "terms none",
    ]);
  });

  test.each([
    [HINT, "", `[-${HINT}-]`],
    ["", HINT, `{+${HINT}+}`],
    [HINT, HINT.replace("are to", "need not"), "Machines [-are to-]{+need not+} stay out of our tea room."],
  ])("that a reviewer marked comes first: %j, then %j", async (before, after, expected) => {
    const target = { kind: "missed-clause", url: "", quote: "machines are to STAY OUT", kinds: ["robots"] };
    const page = (days, clause) => termsPage(clause).replace("All prices", `Refunds take ${days} days. All prices`);
    const found = await changes(page(30, before), page(90, after), [{ target, decision: "confirmed" }]);
    expect(found).toEqual([`text marked: ${expected}`, "text: Refunds take [-30-]{+90+} days."]);
  });

  test("that a reviewer marked in the footer is compared too", async () => {
    const target = { kind: "missed-clause", url: "", quote: HINT, kinds: ["robots"] };
    const page = (words) => around("<main>", `</main><footer><p>${words}</p></footer>`);
    const since = (words) => changes(page(HINT), page(words), [{ target, decision: "confirmed" }]);
    expect([await since(HINT), await since("")]).toEqual([[], [`text marked: [-${HINT}-]`]]);
  });

  test("reaches released readers as one removed and one added, and later ones as reworded", async () => {
    const { changes } = await compare(
      termsPage(NO_COPYING),
      termsPage(`${NO_COPYING.replace("republish", "distribute")} ${HINT}`),
    );
    const sent = differencesSchema.parse(splitDifferences(changes));
    expect(sent.differences.map(summary)).toEqual(["clause removed", "clause added"]);
    expect(joinDifferences(sent).map(summary)).toEqual(changes.map(summary));
  });
});

describe("terms that could not be read", () => {
  const both = `${anchor("/terms", "Terms of use")} ${anchor("/terms-of-sale", "Terms of sale")}`;
  const two = (sale) => ({ "/": storeHomepage(both), "/terms-of-sale": sale });

  test.each([
    ["a 403", { status: 403 }, /403/],
    ["a 404", { status: 404 }, /404/],
    ["an outage", { status: 522 }, /522/],
    ["no answer", "no answer", /answer/],
    ["a challenge", challengePage, /challenge/],
    ["a login", loginPage, /log/i],
    ["the homepage", redirect("/"), /homepage/],
    ["a page that says “not found”", html("<h1>Page not found</h1>"), /no such page/],
  ])("for %s lift no ban, alone or beside another document", async (_what, answer, cause) => {
    const banning = termsPage(ROBOT_BAN);
    for (const sites of [
      [{ "/terms": banning }, { "/terms": answer }],
      [two(banning), two(answer)],
    ]) {
      const found = (await compare(...sites)).changes.filter(({ kind }) => isOfTerms(kind));
      expect(found).toMatchObject([
        { kind: "terms", before: "ban", after: "unreadable", reason: { message: expect.stringMatching(cause) } },
      ]);
    }
  });

  test("for want of a link lift no ban", async () => {
    const { changes } = await compare(two(termsPage(ROBOT_BAN)), {});
    expect(changes.filter(({ kind }) => isOfTerms(kind))).toMatchObject([
      { after: "unreadable", reason: { key: "diff_unlinked" } },
    ]);
  });

  test("are named, though they had no clause", async () => {
    const found = (await compare(two(termsPage(REFUNDS)), two({ status: 404 }))).changes;
    expect(found).toMatchObject([{ kind: "document", change: "lost", url: `${ORIGIN}/terms-of-sale` }]);
  });

  test("past a ban have lost nothing where the page breaks off", async () => {
    const whole = termsPage(`${ROBOT_BAN}</p><p>${NO_COPYING}`);
    expect(await changes(whole, whole.slice(0, whole.indexOf(`<p>${NO_COPYING}`)))).toEqual(["terms ban"]);
  });

  test("before have no text added, and a clause that need not be new", async () => {
    const found = (await compare({ "/terms": { status: 403 } }, termsPage(ROBOT_BAN))).changes;
    expect(found.filter(({ kind }) => isOfTerms(kind))).toMatchObject([
      { kind: "clause", note: { key: "diff_clause_unseen" } },
      { kind: "terms" },
      { kind: "document", change: "found" },
    ]);
  });

  test("before, for want of their address, have no text added", async () => {
    const site = store({ "/partners": termsPage(REFUNDS) });
    const [before, after] = [await auditSite(site), await auditSite(site, { termsUrls: ["/partners"] })];
    expect(await diffBundles(before.bundle, after.bundle)).toMatchObject({
      changes: [{ kind: "document", change: "found" }],
      caveats: [{ key: "diff_other_terms" }],
    });
  });

  test("either time are said not to have been compared", async () => {
    const refusing = { "/terms": { status: 403 } };
    const { changes, compared, caveats } = await compare(refusing, refusing);
    expect([changes, compared, caveats[0].message]).toEqual([[], [], expect.stringMatching(/not compared.*403/)]);
  });
});
