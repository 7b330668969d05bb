import { expect, it } from "vitest";
import { explanationNotes } from "../../../../core/tools/export/explanation.ts";
import { explain } from "./explain.ts";

const notesOf = (text: string) => explain(text).flatMap((one) => explanationNotes(one).map(({ key }) => key));

it("fills every slot of a frame with the sentence's own words", () => {
  const [{ frames }] = explain(
    "If you have an account, you may not collect prices with bots for commercial purposes, except through our feed.",
  );
  expect(frames).toMatchObject([
    {
      force: "forbids",
      ruling: "may not",
      actor: "you",
      act: "collect",
      object: "prices with bots",
      means: "bots",
      purpose: "commercial purposes",
      conditions: "If you have an account",
      exceptions: "except through our feed",
      rules: [{ id: "machine-barred" }, { id: "extraction-barred" }, { id: "price-watching-barred" }],
    },
  ]);
});

it("gives each end of one means its own frame and rule", () => {
  const [{ frames }] = explain("You may not use bots to place orders or to read our pages.");
  expect(frames.map(({ rules }) => rules.map(({ id }) => id))).toEqual([["not-reading"], ["machine-barred"]]);
});

it("explains sentences that gave no clause, in order, and an item under its lead-in", () => {
  expect(explain("Prices include tax.\n\nYou may not:\n- be rude;\n- scrape the Site.")).toMatchObject([
    { quote: "Prices include tax.", frames: [{ force: "describes", rules: [] }] },
    { quote: "You may not:" },
    { quote: "be rude;", leadIn: "You may not:" },
    { quote: "scrape the Site.", leadIn: "You may not:", frames: [{ rules: [{ id: "scraping-barred" }] }] },
  ]);
});

it("gives the reading that a later sentence settles", () => {
  expect(explain("Some visitors scrape our pages. This is forbidden.", "SOME  visitors")).toMatchObject([
    { frames: [{ force: "forbids", rules: [{ id: "scraping-barred" }] }] },
  ]);
});

it("names the unknown words and the net's catch, where no rule decided", () => {
  const [missed] = explain("You may not frobnicate the Site in bulk.");
  expect(missed).toMatchObject({ unknownWords: "frobnicate", net: "in bulk" });
  expect(notesOf("You may not frobnicate the Site in bulk.")).toEqual(["explain_net", "explain_unknown_words"]);
  expect(notesOf("You may not scrape the splendid Site.")).toEqual([]);
});

it("says that a sentence in another language was not judged", () => {
  expect(
    notesOf("Je zakázáno používat roboty a jiné automatické nástroje pro stahování obsahu těchto stránek."),
  ).toEqual(["explain_unread"]);
});

it("shows only the thing itself, where an act takes its object from the sentence before", () => {
  const [{ frames }] = explain("We worked hard to write these articles. Copying is forbidden.", "copying");
  expect(frames).toMatchObject([{ act: "Copying", object: "articles" }]);
});
