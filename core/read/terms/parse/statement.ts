// Reads one statement into frames: asides, chunks, rulings, scopes, steps and frames, in that order.
import type { Tag } from "../tagger.ts";
import { type Aside, setAsidesApart } from "./asides.ts";
import { chunk, chunkHas, tagsOf } from "./chunks.ts";
import { type Frame, readFrames, topicOf } from "./frames.ts";
import { type Thing, thingsIn } from "./nouns.ts";
import { type Force, isBarring, type Ruling, type Scope } from "./rulings.ts";
import { cutScopes, type Setting } from "./scopes.ts";
import { CRAWLING, has, hasTopic, is, isOperator, MACHINES, pick, READING, relabel, SITE_MATTER } from "./tags.ts";

export type Context = Setting & {
  /** What the lead-in is about. */
  topic: Thing[];
  /** The statement before, which "them" or a verb with no object may point to. */
  earlier: Tag[];
  /** Else words that can meet no rule give only their ruling, which the next statement may stand under. */
  readsEverything: boolean;
};

export function parseStatement(tags: Tag[], context: Context): { frames: Frame[]; last: Scope } {
  const { main, asides } = setAsidesApart(resolvePronouns(tags, context.earlier));
  const consents = tagsOf(asides.filter(({ tags }) => is(tags[0], "with")));
  const scopes = cutScopes(chunk(main), [...main, ...consents], context);
  const asidesOf = scopes.map((scope, index) => {
    const from = index > 0 ? startOf(scope) : 0;
    const to = startOf(scopes[index + 1]);
    return asides.filter(({ tags: [opener] }) => opener && opener.start >= from && opener.start < to);
  });
  for (const [index, scope] of scopes.entries()) scope.ruling = settle(scope, asidesOf[index] ?? []);
  const last = scopes.at(-1) ?? { ruling: null, subject: undefined, chunks: [] };
  const mayBeBarred = asides.length > 0 || scopes.some(({ ruling }) => isBarring(ruling?.force));
  if (!context.readsEverything && !hasTopic(tags, mayBeBarred)) return { frames: [], last };

  const frames: Frame[] = [];
  let topic = context.topic.length > 0 ? context.topic : thingsIn(context.earlier);
  for (const [index, scope] of scopes.entries()) {
    const own = asidesOf[index] ?? [];
    const said = readFrames(withSubject(scope, scopes[index - 1]), own, topic);
    topic = topicOf(said) ?? topic;
    frames.push(...said, ...own.flatMap((aside) => framesOfAside(aside, scope, said, topic)));
  }
  return { frames, last };
}

function startOf(scope: Scope | undefined): number {
  return scope?.chunks[0]?.tags[0]?.start ?? Number.POSITIVE_INFINITY;
}

/** The ruling that a scope has once its subject and its asides are known. */
function settle({ ruling, subject, chunks }: Scope, asides: Aside[]): Ruling | null {
  const tags = tagsOf(chunks);
  const as = (force: Force, words: Tag[]): Ruling => ({ force, words, isModal: ruling?.isModal ?? false });
  if (isOperator(subject) && isOwnConduct(ruling, chunks)) return ruling && as("describes", ruling.words);
  if (isBarring(ruling?.force) || ruling?.force === "reserves" || ruling?.force === "describes") return ruling;
  // "Crawling is allowed with our consent", "Reprints only by permission"
  const conditions = tagsOf(asides.filter(({ role }) => role === "condition"));
  const isOnConsent = has(conditions, "consent") && !has(conditions, "not", "none", "without");
  if (isOnConsent && (ruling?.force === "allows" || has([...tags, ...conditions], "only")))
    return as("needs-consent", [...(ruling?.words ?? []), ...pick([...tags, ...conditions], "only", "consent")]);
  // "You agree to use the Site without bots"
  const shunned = chunks.find(
    (link, at) => chunkHas(link, "without") && has(tagsOf(chunks.slice(at)), ...MACHINES, ...CRAWLING),
  );
  return shunned && (ruling?.force === "obliges" || has(tags, "only") || shunned === chunks[0])
    ? as("forbids", shunned.tags)
    : ruling;
}

/** "We may not …", "We are not allowed to …" and "We use filters to find forbidden posts", unlike "We forbid …". */
function isOwnConduct(ruling: Ruling | null, chunks: Scope["chunks"]): boolean {
  if (!ruling || ruling.isModal) return true;
  const at = chunks.findIndex(({ tags }) => tags.at(-1) === ruling.words.at(-1));
  const verb = chunks.find(({ kind }, index) => kind === "act" && index < at)?.tags[0];
  const isPassive = has(ruling.words, "allowed") && (chunks[at - 1]?.kind === "is" || has(ruling.words, "is"));
  return isPassive || (is(verb, "use", ...READING) && !is(verb, "infinitive", ...CRAWLING));
}

/** "The texts are ours and may not be copied": a modal with no subject takes the one before it. */
function withSubject(scope: Scope, before: Scope | undefined): Scope {
  const opening = scope.chunks.findIndex(({ kind }) => kind === "ruling");
  const hasSubject = scope.chunks.slice(0, opening).some(({ kind }) => ["noun", "act", "subject"].includes(kind));
  if (!before || hasSubject || scope.subject || opening < 0 || !scope.ruling?.isModal) return scope;
  const verb = before.chunks.findIndex(({ kind }) => kind === "ruling" || kind === "is");
  const end = verb < 0 ? before.chunks.findIndex(({ kind }) => kind === "act") : verb;
  return { ...scope, chunks: [...before.chunks.slice(0, Math.max(0, end)), ...scope.chunks.slice(opening)] };
}

/** An aside can hold the act that is barred. */
function framesOfAside({ tags: [opener, ...tags] }: Aside, host: Scope, said: Frame[], topic: Thing[]): Frame[] {
  if (!opener || is(opener, "with", "without") || !hasTopic(tags)) return [];
  const force = host.ruling?.force;
  const negation = pick(tags, "not", "none");
  const under = (ruling: Ruling | null): Frame[] => {
    const subject = is(tags[0], "user", "operator") ? tags[0] : undefined;
    const chunks = chunk(tags).filter(({ kind }) => kind !== "ruling");
    return readFrames({ ruling, subject, chunks }, [], topic);
  };
  // "You may use the Site provided that you do not scrape it", "… for any purpose other than scraping"
  const isLeftOut = is(opener, "except") ? negation.length === 0 : negation.length > 0;
  if (isLeftOut && (force === "allows" || (is(opener, "provided") && !isBarring(force))))
    return under({ force: "excludes", words: [opener, ...negation], isModal: false });
  // "It is a breach if you scrape", "If you wish to crawl, ask us first", "If you are a bot, you may not enter"
  const hasOwnAct = said.some(({ act }) => has(act, "use", "share", ...READING));
  const isPremise = is(opener, "if") && negation.length === 0 && !has(tags, "consent") && isBarring(force);
  const isTheAct = force === "punishes" || (!hasOwnAct && !(force === "forbids" && host.ruling?.isModal));
  return under(
    isPremise &&
      (!isOperator(tags[0]) || has(tags, "user")) &&
      (isTheAct || (has(tags, "is") && has(tags, "bot", "crawler")))
      ? host.ruling
      : null,
  );
}

/** Tags "use them" and "such tools" as the machines that were just named. */
function resolvePronouns(tags: Tag[], earlier: Tag[]): Tag[] {
  if (!has(tags, "them")) return tags;
  return tags.map((tag, index) => {
    if (!is(tag, "them")) return tag;
    const isUsed = is(tags[index - 1], "use") || (index === 0 && has(tags, "use", "access"));
    if (!isUsed && is(tag, "these")) return tag;
    const before = tags.slice(0, index);
    const antecedent = has(before, ...MACHINES, ...SITE_MATTER) ? before : earlier;
    const isMachine = has(antecedent, "crawler", "bot") || (has(antecedent, "automated") && has(antecedent, "tool"));
    return isMachine && !has(antecedent, "goods") ? relabel(tag, ["bot"]) : tag;
  });
}
