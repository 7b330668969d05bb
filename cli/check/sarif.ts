// SARIF 2.1.0, with the fields that GitHub's code scanning asks for.
import { VERSION } from "../../core/base/version.ts";
import type { Annotation, Location } from "./annotations.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

const ABOUT: Record<string, [description: string, help: string]> = {
  "wishes/not-met": ["A wish is not met.", "Where robots.txt can meet it, `wouldread fix --wishes` writes the change."],
  "wishes/unchecked": [
    "A wish could not be checked.",
    "Give a site that answers, or add wishes/unchecked to `ignore` in the file of wishes.",
  ],
  "robots/answer-changed": ["A crawler's answers differ from the older file's.", "See that the change is meant."],
};

export function sarifLog(annotations: Annotation[]): object {
  const ids = [...new Set(annotations.map(({ rule }) => rule))];
  const results = annotations.map(({ rule, level, text, wish, ...place }) => ({
    ruleId: rule,
    ruleIndex: ids.indexOf(rule),
    level,
    // Brackets would make a link, and braces a placeholder.
    message: { text: text.replace(/[[\]\\]/g, "\\$&").replace(/[{}]/g, "$&$&") },
    locations: [location(place)],
    ...(wish &&
      wish.file !== place.file && { relatedLocations: [{ ...location(wish), message: { text: "The wish." } }] }),
  }));
  const driver = { name: "wouldread", version: VERSION, rules: ids.map(descriptor) };
  return { $schema: SCHEMA, version: "2.1.0", runs: [{ tool: { driver }, results }] };
}

function descriptor(id: string): object {
  const [text, help] = ABOUT[id] ?? [
    `A remark on robots.txt: ${id.replace("robots/", "").replaceAll("-", " ")}.`,
    `If the line is meant, add ${id} to \`ignore\` in the file of wishes.`,
  ];
  return { id, shortDescription: { text }, fullDescription: { text }, help: { text: help } };
}

function location({ file, line }: Location): object {
  const uri = file.split("/").map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } };
}
