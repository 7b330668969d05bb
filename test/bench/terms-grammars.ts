/** Each slot's choices, separated by `|`. `{rare}` is a word made of `syllables`. */
export type Grammar = Record<string, string>;

const en: Grammar = {
  syllables: "ver mon tal ish pre dun cor ble sta fen ing lor qui ment dra pol",
  title: "{thing}|{thing} and {thing}|{rare} {rare}",
  sentence: `{plain}.|{plain} {tail}.|{plain} {tail}, {tail}.|{condition}, {plain} {tail}.|{plain}, and {plain} {tail}.
    |{plain} {tail}.|{condition}, {plain}, and {plain}.|<strong>{thing}</strong>.|{plain} {tail}, {tail}.
    |{refusal} {tail}, {tail}.|{condition}, {refusal} {tail}.|{condition}, {plain}.|{plain} {tail} (the “{rare}”).
    |{plain}, {tail}, and {plain}.|{hard}.|{hard}.|{hard}.|{hard}.`,
  hard: `{guarded}, {tail}, {tail}|{condition}, {guarded} {tail}|{guarded} {tail}, and {refusal} {tail}
    |{plain} {tail}; {plain}, {tail}; {refusal} {tail}|{plain} {tail}, {tail}, but {guarded}
    |{who} may (a) {deed} {tail}, (b) {deed} {tail} or (c) {deed} {tail}|{machine} {tail}, and {plain}`,
  plain: `{who} will {deed}|{who} may {deed}|you agree to {deed}|{thing} is {state}|we reserve the right to {deed}
    |{thing} and {thing} are {state}|it is your responsibility to {deed}|{thing} applies to {thing}`,
  refusal: `{who} may not {deed}|we are not liable for {thing}, {thing} or {thing}|{thing} cannot be {state}
    |we do not warrant that {thing} is {state}|in no event shall {who} {deed}|nothing in these Terms limits {thing}`,
  guarded: `you may not copy, sell, lend or publish {thing} or {thing} without our prior written consent
    |you must not share {thing} with anyone who is not entitled to {deed}
    |we do not collect {thing} unless you give us permission to {deed}
    |you shall not modify, translate or distribute the software, or any program that is used to {deed}
    |{who} cannot {deed} or {deed} without the consent of {who}
    |no part of {thing} may be shared or published for commercial purposes, or in order to {deed}`,
  machine: `{thing} renews automatically|our automated systems may {deed}|the Site is for personal use only`,
  who: "we|you|the Company|the customer|either party|our partners|each member",
  deed: "{verb} {thing}|{verb} {thing}|{verb} or {verb} {thing}|{verb} {thing} and {thing}",
  verb: "change|cancel|accept|review|pay for|provide|use|return|transfer|update|keep|access|submit|confirm|{rare}",
  thing: `your account|the Service|these Terms|any {rare} fee|the order|the {rare}|all applicable taxes|the {rare} plan
    |information about {rare}|this Agreement|a gift card|your {rare}|the delivery date|both {rare}s|our {rare} policy
    |the content|any claim or dispute|the user’s {rare}|the Terms &amp; Conditions|materials on the Site`,
  state: "subject to {thing}|governed by local law|offered as is|binding on {who}|final|part of {thing}|{rare}ed",
  condition: "if {who} should {deed}|where {thing} is {state}|to the extent that the law allows|when you {deed}",
  tail: `at any time and for any reason|within 30 days of the {rare}|in connection with {thing}|as set out <a href="/help">here</a>
    |including, without limitation, {thing} and {thing}|unless {thing} is {state}|in accordance with {thing}
    |by giving notice to the address in {thing}|whether or not {thing} is {state}`,
  leadIn:
    "You agree that you will not:|You must not use {thing} to:|We may do the following:|When you {deed}, you may:",
  item: "{deed};|{deed} {tail};|{deed} {tail}, {tail};|{thing}|upload or distribute {thing} {tail};",
  ban: "You may not use robots to access the Site.",
};

const pl: Grammar = {
  syllables: "prze wa ność ko ści ra zów mie ła sta nie dą po czy le gi",
  title: "{thing}|{rare} i {rare}",
  sentence: `{plain}.|{plain} {tail}.|{plain} {tail}, {tail}.|{plain}, a {plain} {tail}.|{plain} {tail}, {tail}.
    |{who} nie może {deed} {tail}.|{who} nie może kopiować ani rozpowszechniać treści bez zgody, a {plain}.`,
  plain: "{who} może {deed}|{who} jest zobowiązany {deed}|{who} ma prawo {deed} oraz {deed}",
  who: "Klient|Sprzedawca|Użytkownik|Konsument",
  deed: "zmienić {thing}|złożyć {thing}|odebrać {thing} lub {thing}|potwierdzić {thing}",
  thing: "zamówienie|regulamin Sklepu|{rare}|oświadczenie o {rare}|towar|dane do {rare}",
  tail: "w terminie 14 dni od {rare}|na zasadach, które określa {thing}|jeżeli nie jest to {rare}|za pomocą formularza",
  leadIn: "Użytkownik nie może:|Klient może:",
  item: "{deed};|{deed} {tail};",
  ban: "Zabronione jest używanie botów do pobierania danych z Serwisu.",
};

const uk: Grammar = {
  syllables: "пере ва ність ко сті ра зів мі ла ста ня ду по чи ле ги",
  title: "{thing}|{rare} та {rare}",
  sentence: `{plain}.|{plain} {tail}.|{plain} {tail}, {tail}.|{plain}, а {plain} {tail}.|{plain} {tail}, {tail}.
    |{who} не може {deed} {tail}.|{who} не має права копіювати чи поширювати матеріали без згоди, а {plain}.`,
  plain: "{who} може {deed}|{who} зобов’язується {deed}|{who} має право {deed} та {deed}",
  who: "Покупець|Продавець|Користувач|Виконавець",
  deed: "змінити {thing}|оформити {thing}|отримати {thing} або {thing}|підтвердити {thing}",
  thing: "замовлення|умови цього Договору|{rare}|заяву про {rare}|товар|дані для {rare}",
  tail: "протягом 14 днів від {rare}|у порядку, що визначає {thing}|якщо це не є {rare}|за допомогою форми на Сайті",
  leadIn: "Користувач не має права:|Покупець може:",
  item: "{deed};|{deed} {tail};",
  ban: "Забороняється використовувати ботів для збору даних із Сайту.",
};

export const GRAMMARS = { en, pl, uk };
