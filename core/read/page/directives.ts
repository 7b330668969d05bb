import { Parser } from "htmlparser2";
import { LIMITS } from "../../base/limits.ts";
import { elements } from "./outline.ts";
import type { HtmlPage, Sign } from "./page.ts";

/** `isBareHeader`: an X-Robots-Tag with no crawler's name, which not every operator documents. */
export type Directive = Sign & { isBareHeader: boolean };

type Meta = { name: string; content: string };

/** A page's meta tags and headers that may hold directives, whoever they are for. */
export type RobotsTags = { inHead: Meta[]; anywhere: Meta[]; headerLines: string[] };

/** Those that `none` stands for. */
const RESTRICTIONS = ["noindex", "nosnippet", "nofollow"];
const MAY_RESTRICT = /\bno(?:index|snippet|follow|archive|cache|ai|imageai|ne)\b/i;
/** These take a value after a colon, and so look like a crawler's name. */
const TAKES_VALUE = /^(?:unavailable[_-]after|max-[a-z-]+)$/;
const HEAD_TAGS = new Set("html head meta title link base style script noscript template".split(" "));

export function readRobotsTags(page: HtmlPage): RobotsTags {
  const anywhere = elements(page, "meta")
    .filter(({ attribs }) => MAY_RESTRICT.test(attribs.content ?? ""))
    .filter((meta) => page.$(meta).closest("noscript, template").length === 0)
    .map(({ attribs: { name = "", content = "" } }) => ({ name, content }));
  return { inHead: metasInHead(page.text), anywhere, headerLines: page.headers["x-robots-tag"]?.split("\n") ?? [] };
}

/** Finds the tag or header that gives a directive to the crawler which these names address. */
export function directivesFor(tags: RobotsTags, names: readonly string[]): (directive: string) => Directive | null {
  const statements = [
    ...metaStatements(tags.inHead, names),
    ...[true, false].flatMap((onlyNamed) =>
      tags.headerLines.map((line) => ({
        directives: directivesIn(line, names, { onlyNamed }),
        sign: { ...headerSign(line), isBareHeader: !onlyNamed },
      })),
    ),
  ];
  return (directive) => statements.find(({ directives }) => gives(directives, directive))?.sign ?? null;
}

/** A robots tag that would restrict the page if it stood in the head. */
export function directiveOutsideHead(tags: RobotsTags, names: readonly string[]): Sign | null {
  const given = directivesFor(tags, names);
  const open = RESTRICTIONS.filter((directive) => !given(directive));
  const stray = metaStatements(tags.anywhere, names).find(({ directives }) =>
    open.some((directive) => gives(directives, directive)),
  );
  return stray?.sign ?? null;
}

/** A header line that would bind the crawler further if it were two lines, which some clients join with a comma. */
export function ambiguousHeader({ headerLines }: RobotsTags, names: readonly string[]): Sign | null {
  const line = headerLines.find((list) => {
    const [joined, apart] = [directivesIn(list, names), list.split(", ").flatMap((item) => directivesIn(item, names))];
    return RESTRICTIONS.some((directive) => gives(apart, directive) && !gives(joined, directive));
  });
  return line ? headerSign(line) : null;
}

function gives(directives: string[], directive: string): boolean {
  return directives.includes(directive) || (directives.includes("none") && RESTRICTIONS.includes(directive));
}

function headerSign(line: string): Sign {
  return { name: "X-Robots-Tag", text: `X-Robots-Tag: ${line}` };
}

function isAmong(names: readonly string[], name: string): boolean {
  return names.some((own) => own.toLowerCase() === name);
}

function metaStatements(metas: Meta[], names: readonly string[]): { directives: string[]; sign: Directive }[] {
  return metas
    .filter(({ name }) => isAmong(["robots", ...names], name.trim().toLowerCase()))
    .map(({ name, content }) => ({
      directives: directivesIn(content, names),
      sign: { name: "meta", text: `<meta name="${name}" content="${content}">`, isBareHeader: false },
    }));
}

/** A crawler's name covers what follows it, up to the next name. */
function directivesIn(list: string, names: readonly string[], { onlyNamed }: { onlyNamed?: boolean } = {}): string[] {
  let binds = !onlyNamed;
  return list
    .toLowerCase()
    .split(/[,;\n]/)
    .flatMap((item) => {
      const [prefix = "", name] = /^\s*([a-z*][\w.-]*)\s*:/.exec(item) ?? [];
      const namesCrawler = name !== undefined && !TAKES_VALUE.test(name);
      if (namesCrawler) binds = isAmong(onlyNamed ? names : ["robots", "*", ...names], name);
      const words = (namesCrawler ? item.slice(prefix.length) : item).match(/[\w-]+(?:\s?:\s*\S*)?/g);
      return binds ? (words ?? []) : [];
    });
}

/**
 * Reads the head from the source and not from the tree. There, a tracking pixel in <noscript> ends the head early,
 * and the curly quotes of Apple's own example swallow the tags that follow.
 */
function metasInHead(html: string): Meta[] {
  const metas: Meta[] = [];
  let inWrittenHead = false;
  let inertDepth = 0;
  let depth = 0;
  const parser: Parser = new Parser({
    onopentag(tag, { name = "", content = "" }): void {
      if (++depth > LIMITS.htmlDepth) parser.pause();
      if (tag === "head") inWrittenHead = true;
      if (tag === "noscript" || tag === "template") inertDepth++;
      if (inertDepth > 0) return;
      if (tag === "body" || !(inWrittenHead || HEAD_TAGS.has(tag))) parser.pause();
      if (tag === "meta" && MAY_RESTRICT.test(content)) metas.push({ name, content });
    },
    onclosetag(tag): void {
      depth--;
      if (tag === "head") inWrittenHead = false;
      if (tag === "noscript" || tag === "template") inertDepth--;
    },
  });
  parser.write(html.replace(/<meta\s[^<>]{0,300}>/gi, (tag) => (/bot/i.test(tag) ? tag.replace(/[“”]/g, '"') : tag)));
  return metas;
}
