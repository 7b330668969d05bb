import { answersIn } from "../../core/base/report/answers.ts";
import type { PartialReport, Report, Visit } from "../../core/base/report/schema.ts";

/** By crawler name: may it fetch one page, and would it. */
export type PageAnswers = Record<string, Visit["page"]>;

export function pageAnswersIn({ crawlers, agents }: PartialReport & Pick<Report, "agents">): PageAnswers {
  return Object.fromEntries(Object.entries({ ...crawlers, ...agents }).map(([name, { page }]) => [name, page]));
}

/**
 * The answers for a page that was not audited, from a replay at its address. That replay can miss what only the
 * audited page led to, such as terms, so it never says that a crawler reads what the site's audit says it does not.
 */
export function answersForAnotherPage(atPage: Report, site: Report): PageAnswers {
  const verdicts = answersIn(site);
  return Object.fromEntries(
    Object.entries(pageAnswersIn(atPage)).map(([name, page]) => {
      const isInDoubt = page.read && verdicts.get(name)?.verdict === "blocked";
      return [name, isInDoubt ? { ...page, read: false, unknown: [...page.unknown, "read"] } : page];
    }),
  );
}
