// The parts from which `rewording.test.ts` builds sentences. The first of each list is the plain one.

type Wording = {
  /** `{acts}` stands for one act or a list of them. */
  bans: string[];
  /** `{site}` stands for the site. */
  reading: string[];
  harmless: string[];
  sites: string[];
  endings: string[];
  or: string;
  leadIn: string;
};

export const WORDINGS: Record<string, Wording> = {
  en: {
    bans: [
      "You may not {acts}",
      "You agree that you will not, and will not allow anyone else to, {acts}",
      "Users shall not, directly or indirectly, at any time and for whatever duration, {acts}",
      "Without limiting the generality of the foregoing, it is strictly prohibited to {acts}",
    ],
    reading: [
      "scrape {site}",
      "collect data from {site}",
      "use any program to monitor {site}",
      "use robots to access {site}",
    ],
    harmless: [
      "send spam",
      "upload viruses",
      "impersonate another person",
      "use bots to place orders",
      "resell vouchers",
    ],
    sites: [
      "the Site",
      "any part or section of the Site",
      "all or any portion, area or feature of our splendid and carefully maintained website",
    ],
    endings: ["", ", whether for profit or otherwise", " without the prior express written consent of the Company"],
    or: "or",
    leadIn: "You may not:",
  },
  pl: {
    bans: [
      "Nie wolno {acts}",
      "Użytkownik nie może, bezpośrednio ani pośrednio, w żadnym czasie {acts}",
      "Klient zobowiązuje się, że w całym okresie trwania umowy nie będzie {acts}",
    ],
    reading: ["scrapować {site}", "zbierać danych z {site}", "używać botów do przeglądania {site}"],
    harmless: ["rozsyłać spamu", "przesyłać wirusów", "używać botów do składania zamówień", "odsprzedawać kuponów"],
    sites: [
      "Serwisu",
      "jakiejkolwiek części lub sekcji Serwisu",
      "całości albo dowolnego fragmentu naszego starannie prowadzonego Sklepu",
    ],
    endings: ["", ", niezależnie od skali", " bez uprzedniej, wyraźnej i pisemnej zgody Sprzedawcy"],
    or: "ani",
    leadIn: "Użytkownikowi nie wolno:",
  },
  uk: {
    bans: [
      "Забороняється {acts}",
      "Користувач не має права, прямо чи опосередковано, у будь-який час {acts}",
      "Користувач зобов'язується протягом усього строку дії угоди не {acts}",
    ],
    reading: ["парсити сторінки {site}", "збирати дані з {site}", "використовувати ботів для перегляду {site}"],
    harmless: [
      "розсилати спам",
      "надсилати віруси",
      "використовувати ботів для оформлення замовлень",
      "перепродавати купони",
    ],
    sites: [
      "Сайту",
      "будь-якої частини або розділу Сайту",
      "всього чи окремого фрагмента нашого дбайливо створеного Сайту",
    ],
    endings: ["", ", незалежно від обсягу", " без попередньої, чіткої та письмової згоди Адміністрації"],
    or: "або",
    leadIn: "Користувачу забороняється:",
  },
  de: {
    bans: [
      "Es ist untersagt, {acts}",
      "Dem Nutzer ist es weder direkt noch indirekt zu irgendeinem Zeitpunkt gestattet, {acts}",
      "Ohne unsere vorherige ausdrückliche schriftliche Zustimmung ist es nicht erlaubt, {acts}",
    ],
    reading: ["Inhalte {site} zu scrapen", "Daten {site} zu sammeln", "Bots zum Durchsuchen {site} einzusetzen"],
    harmless: [
      "Spam zu versenden",
      "Viren zu verbreiten",
      "Bots für Bestellungen einzusetzen",
      "Gutscheine weiterzuverkaufen",
    ],
    sites: [
      "der Website",
      "eines Teils oder Bereichs der Website",
      "unserer sorgfältig gepflegten und laufend erweiterten Website",
    ],
    endings: ["", ", unabhängig vom Umfang"],
    or: "oder",
    leadIn: "Es ist nicht gestattet:",
  },
  fr: {
    bans: [
      "Vous ne pouvez pas {acts}",
      "Le Client s'engage, pendant toute la durée du contrat, à ne pas {acts}",
      "L'Utilisateur ne doit pas, directement ou indirectement, à quelque moment, {acts}",
    ],
    reading: [
      "aspirer le contenu {site}",
      "collecter des données {site}",
      "utiliser des robots pour consulter les pages {site}",
    ],
    harmless: [
      "envoyer du spam",
      "transmettre des virus",
      "utiliser des robots pour passer commande",
      "revendre des coupons",
    ],
    sites: [
      "du Site",
      "de toute partie ou rubrique du Site",
      "de tout ou partie de notre magnifique et très ancien site",
    ],
    endings: ["", ", même si le volume est faible", " sans l'autorisation préalable, expresse et écrite de la Société"],
    or: "ou",
    leadIn: "Vous vous engagez à ne pas :",
  },
  es: {
    bans: [
      "Queda prohibido {acts}",
      "El Usuario no podrá, directa o indirectamente, en momento alguno, {acts}",
      "El Cliente se compromete, durante toda la vigencia del contrato, a no {acts}",
    ],
    reading: ["hacer scraping {site}", "recopilar datos {site}", "usar robots para acceder al contenido {site}"],
    harmless: ["enviar spam", "introducir virus", "usar bots para realizar pedidos", "revender cupones"],
    sites: [
      "del sitio",
      "de cualquier parte o sección del sitio",
      "de la totalidad o un fragmento de nuestro cuidado y extenso sitio web",
    ],
    endings: [
      "",
      ", independientemente del volumen",
      " sin el consentimiento previo, expreso y por escrito de la Empresa",
    ],
    or: "o",
    leadIn: "El Usuario no podrá:",
  },
  it: {
    bans: [
      "È vietato {acts}",
      "L'Utente non può, direttamente o indirettamente, in alcun momento, {acts}",
      "Il Cliente si impegna, per tutta la durata del contratto, a non {acts}",
    ],
    reading: [
      "effettuare lo scraping {site}",
      "raccogliere dati {site}",
      "usare robot per consultare le pagine {site}",
    ],
    harmless: ["inviare spam", "trasmettere virus", "usare bot per effettuare ordini", "rivendere voucher"],
    sites: [
      "del Sito",
      "di qualsiasi parte o sezione del Sito",
      "della totalità o di un frammento del nostro curato e vasto sito",
    ],
    endings: [
      "",
      ", indipendentemente dalla quantità",
      " senza il preventivo ed espresso consenso scritto della Società",
    ],
    or: "o",
    leadIn: "L'Utente non può:",
  },
};
