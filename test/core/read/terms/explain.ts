import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { explainLayout } from "../../../../core/read/terms/explain.ts";
import { readContent } from "../../../../core/read/terms/layout/content.ts";

export const explain = (text: string, find?: string) =>
  explainLayout(readContent(text, "text").layout, rosterWith().names, find);
