// The safety net's own words: parts of words in lower case, a language at a time. `_` is the edge of a word.
import { groupBy } from "../../base/collections.ts";

const OPENING_CHOICE = /^(_?)\(\?:([^)]+)\)(.*)/;

export type Search = (lowerCase: string) => RegExpExecArray | null;

/** Built on first use, since most documents need only some of them. */
function anyOf({ raw }: TemplateStringsArray): Search {
  let pattern: RegExp | undefined;
  return (lowerCase) => {
    pattern ??= compile(raw.join(""));
    return pattern.exec(lowerCase);
  };
}

/** The parts are grouped by their first letter, which makes the search three times as fast. */
function compile(source: string): RegExp {
  const parts = source
    .trim()
    .split(/\n\s*|, /)
    .flatMap((part) => {
      const [, edge, choices, rest] = OPENING_CHOICE.exec(part) ?? [];
      return choices?.split("|").map((choice) => edge + choice + rest) ?? part;
    })
    .map((part) => part.replace(/^_(.)/, "$1(?<![a-zа-я].)").replaceAll("_", "(?![a-zа-яąęół])"));
  const groups = [...groupBy(parts, (part) => part[0])].map(
    ([first, alike]) => `${first}(?:${alike.map((part) => part.slice(1)).join("|")})`,
  );
  const pattern = new RegExp(groups.join("|").replaceAll(" ", String.raw`\s+`));
  // A long first text makes V8 skip its bytecode, which takes it six times as long to write as machine code.
  pattern.test(" ".repeat(1000));
  return pattern;
}

export const PROHIBITION = anyOf`
  (?:may|must|shall|should|can|agrees?|you will|you do) (?:not|never|neither)_, cannot, (?:can|don|mustn|won)['’]t
  not to_, ^(?:do not|no)_, _no \S+ (?:may|shall), at no time, under no circ, _never_, n(?:ot|['’]t) (?:\S+ ){0,2}(?:allow|permit|authori|tolera|welcome|entitled|fine|ok)
  exclu, against, contrary, refus, withh, _ends_, terminat, suspend, _removed_, block, kick, prohibit, forbid, disallow, banned, barred, refrain, abstain, off.limits, (?:our|written|prior) (?:\S+ )?(?:consent|permission|approval)
  (?:needs?|requires?|obtain) (?:\S+ ){0,2}licen
  blok(?:ad|ow|uj), odci[ąę], wyklucz, pozbawi, rozwiąż, kar[aąęy]_, nie (?:daje|upoważnia|obejmuje), zabr[oa]n, zakaz, niedozwol, niedopuszcz, wzbron, powstrzym, ^nie_, się (?:do )?nie, zgod[yąę]_, zezwoleni
  nie (?:wolno|mo[żg]|należy|zezwal|dopuszcz|wyraża|ma prawa|mają|będzie|jest (?:dozw|upraw))
  блоку, видален, позбавл, штраф, заборон, недопуст, неприпуст, утрим, ^не_, ся не_, згод[иоу], дозв[іо]л, погодженн, окрем\S* договір, не (?:мож|ма|дозвол|допуск|повин|вправі)
  sperr, verst[öo]ß, ausgeschlossen, unerlaubt, kündig, strafe, verbot, verbiet, untersag, unzulässig, unterlass, zustimmung, genehmigung, erlaubnis, brauch, _(?:nicht|keine?[nr]?)_
  suspen, supprim, bloqu, aucun droit, défense, pénalité, interdi, prohib, proscri, défendu, abstenir, _ne (?:pas|peu|pou|doi|dev), pas (?:autoris|permis), autorisation
  fuera de, incumpl, penaliza, acuerdo, prohíb, vedad, absten, _no (?:se )?(?:pued|pod[ré]|deb|permit|autoriz|está), _a no_, autorización, permiso
  sospe, chius, illecit, _non us, abusiv, non autorizz, esclus[aeio]_, accordo, viet, proib, asten, _non (?:è|sono|pu[òo]|poss|potr|dev), _a non_, autorizzazione, consenso, permesso
`;

export const READER = anyOf`
  scrap(?:e|ing|ow|uj|t_), crawl, spider(?:s|ing)?_, bots(?<!(?:cancel.?|[a-z])bots)_, _(?:a|any|no) bot_, _robots?_, headless, data.?min, programmatic, non.human
  _automat(?:ed|ic) (?:\S+ ){0,3}(?:means|tool|system|software|script|program|process|method|device|agent|access|quer|request|collect)
  _(?:collect|gather|harvest|extract|min|monitor|track|aggregat|pull|index)(?:e|ing)? (?:(?!personal|user|your)\S+ ){0,3}(?:data|content|prices?|pricing|listings)_(?! (?:about|of|on) )
  (?:software|program|tool|application)s? (?:that|which) (?:\S+ )?(?:read|visit|brows|scan|quer|load)
  systematic, in bulk, by machine
  _bot(?:y|ów|ami|om|a|em)_, robot(?:y|ów|om|ami), pająk, _pars(?:ow|er), zautomatyzowan, automatyzuj, automat(?:em|ów|ami), ekstra[kh], indeksow, agregow, eksplor, masow(?!\S* (?:wiadom|wysył|rozsył)), hurtow
  automatyczn\S* (?:\S+ )?(?:pobier|zbier|pozysk|odczyt|kopiow|narzędz|program|dostęp)
  (?:zbier|gromadz|pozysk|pobier|monitor|śledz)\S* (?:\S+ ){0,2}(?:dane|danych|cen|ceny|zawartoś\S*)_
  _бот(?:и|ів|ами|ам)_, робот(?:ів|ами)_, павук, _парс, скр[еа]й?п, краул, автоматизован, індексу, масов
  автоматичн\S* (?:\S+ )?(?:зб[іио]|засоб|програм|доступ|копію), (?:зб[іио]р|вилуч|монітор|відстеж)\S* (?:\S+ ){0,2}(?:дан(?:і|их)|цін|ціни|контент\S*)_
  automatisiert, maschinell, selbsttätig, aus(?:zu|ge)?les, extrahier, indexier, systematisch, ab(?:zu|ge)?gr(?:ei|if)f
  automatisé, extra(?:ire|ction de)(?! (?:\S+ )?codes?_), aspir(?:er|ation), moisson, systématique
  automatizad, araña, rastre, extra(?:er|cci), sistemátic, _raspa
  automatizzat, estra(?:rre|zion), sistematic, indicizz
`;

/** A machine beside a verb of taking is about the site, whatever it calls the thing taken. */
export const MACHINE = anyOf`
  scrap(?:er|ing|ow), crawl, harvest(?:er|ing), _bot(?:s|y|ów|em|ami)?_, _robots_, automated, _scripts?_
  zautomatyzowan, masow, skrypt, _бот(?:и|ів|ом|ами)?_, _парс, автоматизован, автоматичний, масов, скрипт
  automatisiert, automatisch_, skript, maschinell, automatisé, automatizad, automáticas?_, masivamente, automatizzat, in blocco, програмними, computer programs, machine (?!learn)
`;

export const TAKING = anyOf`
  scrap(?:e|ing), crawl, harvest, _read_, extract, _monitor(?:ing)?_, gather, retriev, _download_, _copying_, _to copy_
  zbiera, gromadz, pobieran, pobierać, odczyt, _парс, _зб[іио]р, збира, монітор, зчит, викач
  sammel, zugriff, überwach, _les[et], _abruf, récupér, _lire_, aspir, _leer_, descarg, recopil, recolec, prelev, _leggere_, scaric
`;

export const SITE = anyOf`
  site, page, service, platform, shop, store_, content, catalog, listing, directory, database, server, _app_, marketplace, forum, community
  serwis, sklep, stron, witryn, portal, treś, zawartoś, katalog, _baz, ofert, aplikacj
  сайт, сервіс, платформ, магазин, сторін, контент, ресурс, каталог, _баз
  seite, dienst, plattform, inhalt, datenbank, angebot
  plateforme, boutique, contenu
  sitio, _web_, página, plataforma, tienda, contenido, servici, catálogo
  _sito_, pagin, piattaforma, negozio, serviz
`;
