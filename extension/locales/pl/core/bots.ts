export const bots = {
  bots_notice: "Tylko to, co sam plik mówi tym robotom. Audyt uwzględnia też zapory, awarie i dyrektywy stron.",
  bots_search: "Wyszukiwarki",
  bots_assistant: "Asystenci AI",
  bots_ai_search: "Wyszukiwarki AI",
  bots_ai_training: "Trenowanie AI",
  bots_prices: "Monitoring cen",
  bots_may_ignore: "{operator} podaje, że {token} może pobrać stronę bez względu na robots.txt.",
  bots_never_fetches:
    "{token} niczego nie pobiera. Mówi tylko firmie {operator}, czy wolno trenować modele na tych stronach.",
  bots_also_answers:
    "{token} niczego nie pobiera. Jego blokada wyłącza strony z trenowania, ale też z odpowiedzi asystenta firmy {operator}.",
  bots_follows_others:
    "Bez własnej grupy {token} może stosować Twoje reguły dla innych wyszukiwarek zamiast reguł dla wszystkich robotów (*).",
  bots_seo: "Narzędzia SEO",
  bots_ads: "Reklamy",
  bots_preview: "Podglądy linków",
  bots_archive: "Archiwa",
  bots_other: "Inne cele",
  bots_may_ignore_assumed: "Zakładamy, że {token} firmy {operator} może pobrać stronę bez względu na robots.txt.",
  bots_control_token: "{token} niczego nie pobiera. Mówi firmie {operator}, jak wolno używać stron.",

  agents_title: "Inne roboty",
  agents_notice:
    "Każdy jest oceniany według swoich zasad, dla strony głównej i sprawdzanej. Regułę zapory na nazwę robota pokaże tylko test zapory.",
  agents_refused: "odmowa dla {refused} z {total}",
  agents_partly: "{count} częściowo",
  agents_unknown: "{count} nie wiadomo",
  agents_all_unknown: "nie wiadomo",
  agents_use_reads: "Użycie dozwolone",
  agents_use_partial: "Użycie częściowo dozwolone",
  agents_use_blocked: "Użycie zabronione",

  agent_reads: "Nie widzimy niczego, co zamykałoby przed {crawler} stronę główną lub stronę z audytu.",
  agent_fallbackRule:
    "Wiersz {line} pliku robots.txt zamyka {url} przed {agent}. Plik nie wymienia {crawler}, więc stosuje on tę grupę.",
  agent_firstGroup:
    "Wiersz {line} pliku robots.txt zamyka {url} przed {crawler}. Ten robot czyta tylko pierwszą przeznaczoną dla niego grupę.",
  agent_followsGroup:
    "Plik robots.txt nie wymienia {crawler}, więc stosuje on grupę dla {agent}, a nie grupę dla wszystkich robotów (*).",
  agent_mayIgnore:
    "Wiersz {line} pliku robots.txt zamyka {url} przed {crawler}, ale ten robot może pobrać stronę bez względu na plik.",
  agent_mayGoOn: "{reason} {crawler} może pobrać stronę bez tego pliku, więc nie da się tego ustalić.",
  agent_neverObeys: "{crawler} nie stosuje się do robots.txt, więc żaden wiersz go nie zatrzyma.",
  agent_obedienceUnstated:
    "Nie widzieliśmy deklaracji operatora, że {crawler} stosuje się do robots.txt. Przyjmujemy, że tak.",
  agent_mayFollowOther:
    "Plik robots.txt nie wymienia {crawler}, więc może on stosować grupę dla {agent} albo dla wszystkich robotów (*). Dla {url} mówią one co innego. Dla pewności wymień go z nazwy.",
  agent_usesLastCopy:
    "{reason} {crawler} stosuje wtedy swoją ostatnią kopię robots.txt, której nie widzimy, albo żadnych reguł.",
  agent_readsAll: "{reason} {crawler} uznaje wtedy całą witrynę za otwartą.",
  agent_delayUnstated:
    "Plik robots.txt prosi o {asked} s między żądaniami. Nie wiemy, czy {crawler} stosuje Crawl-delay.",
  agent_useAllowed:
    "{crawler} niczego nie pobiera. Plik robots.txt mu nie odmawia, więc {operator} może używać tych stron w zakresie tego tokenu.",
  agent_useRefused:
    "Wiersz {line} pliku robots.txt zamyka {url} przed {crawler}, a więc zabrania użycia, którego dotyczy ten token.",
  agent_nameRefused:
    "Serwer odpowiada kodem {status}, gdy nasze żądanie podaje nazwę {crawler}. Może odrzucać tę nazwę albo tylko tych, którzy się pod nią podszywają, więc nie wiemy, co dostaje prawdziwy robot.",
  agent_outOfIndex: "Strona ma oznaczenie {directive}, więc {crawler} jej nie indeksuje.",
  agent_noSnippet: "Strona ma oznaczenie {directive}, więc wyniki z {crawler} nie pokazują jej fragmentu.",
  agent_noLinks: "Strona ma oznaczenie {directive}, więc {crawler} nie idzie za jej linkami.",
  agent_noCopy: "Strona ma oznaczenie {directive}, więc kopia zapisana przez {crawler} nie jest pokazywana.",
  agent_outOfAnswers: "Strona ma oznaczenie {directive}, więc to, co czyta tam {crawler}, nie trafia do odpowiedzi AI.",
  agent_outOfTraining: "Strona ma oznaczenie {directive}, więc to, co czyta tam {crawler}, nie służy do trenowania.",
  agent_useUndecided:
    "{reason} Dopóki robots.txt nie odpowie, ani nie pozwala na użycie, którego dotyczy {crawler}, ani go nie zabrania.",
};
