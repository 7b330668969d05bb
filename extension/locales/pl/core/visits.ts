export const visits = {
  visit_disallowed: "Wiersz {line} pliku robots.txt zabrania robotowi {crawler} czytać {url}.",
  visit_priceBotBan:
    "Wiersz {line} pliku robots.txt zabrania robotowi cenowemu {agent} czytać {url}, a {crawler} odnosi ten zakaz także do siebie.",
  visit_googlebotRule:
    "Wiersz {line} pliku robots.txt zabrania Googlebotowi czytać {url}. Plik nie wymienia robota {crawler}, więc stosuje on reguły Googlebota.",
  visit_starRule:
    "Wiersz {line} pliku robots.txt zabrania wszystkim robotom czytać {url}. Według przykładu samego Apple obowiązuje to robota {crawler}, choć ma on własną grupę.",
  visit_tooSlow:
    "Plik robots.txt prosi o {seconds} s odstępu między żądaniami. Powyżej {limit} s {crawler} w ogóle nie czyta sklepu.",
  visit_pace: "{crawler} czeka {seconds} s między żądaniami, bo robots.txt prosi o odstęp.",
  visit_noRobots: "Pod adresem {url} nie ma pliku, więc nie obowiązuje żadna reguła robots.txt.",
  visit_robotsWithheld:
    "{reason} Według standardu nie ustala to żadnych reguł, bez względu na plik, który za tym stoi.",
  visit_robotsDown: "{reason} Dopóki {crawler} nie dostanie pliku robots.txt, niczego tam nie czyta.",
  visit_sitemapLeftOut:
    "Mapa witryny {url} jest poza sprawdzanym źródłem i została pominięta. Zakładamy, że niczego nie zmienia.",
  visit_robotsUnchecked:
    "Nie udało się nam odczytać pliku robots.txt, któremu podlega {url}. Zakładamy, że dopuszcza ten adres.",
  visit_challenge:
    "Adres {url} odpowiada testem antybotowym ({vendor}), którego {crawler} nie próbuje przejść. Taką odpowiedź dostaje nasz program z Twojego adresu IP.",
  visit_challengeUnknown:
    "Łącząc się z Twojego adresu IP, nasz program trafia pod {url} na test antybotowy ({vendor}). Zapory często wpuszczają robota {crawler} po jego adresie IP, więc nie umiemy tego rozstrzygnąć.",
  visit_login: "Strona {url} wymaga zalogowania lub hasła, a {crawler} się nie loguje.",
  visit_refused:
    "Serwer odmawia dostępu do {url} (błąd {status}). Taką odpowiedź dostaje nasz program z Twojego adresu IP.",
  visit_refusedUnknown:
    "Serwer odmawia dostępu do {url} (błąd {status}) naszemu programowi pod Twoim adresem IP. Zapory często wpuszczają robota {crawler} po jego adresie IP, więc nie umiemy tego rozstrzygnąć.",
  visit_consent: "Strona {url} zamiast treści prosi o zgodę na ciasteczka. Zakładamy, że {crawler} jej nie udziela.",
  visit_later: "{reason} {crawler} musi wrócić później.",
  visit_noPage: "{reason} Nie ma tam strony do odczytania.",
  visit_cannotTell: "{reason} Nie wiemy, co dostaje tam {crawler}.",
  visit_siteBusy:
    "Witryna poprosiła o przerwę (429 lub 503) przed pobraniem {url}, więc {crawler} musi wrócić później.",
  visit_otherSite: "Adres {url} należy do innej witryny, a {crawler} tam nie przechodzi.",
  visit_agentBlocked:
    "Nam serwer podaje stronę główną, a gdy żądanie przedstawia się jako {crawler}, odmawia kodem {status}.",

  visit_appwatchReads: "Czyta stronę główną, a poza nią szuka tylko cennika, ikony, mapy witryny i kanału.",
  visit_appwatchOtherSite:
    "Strona główna przekierowuje na {url}, do innej witryny. Zakładamy, że AppWatchBot tam przechodzi.",
  visit_appwatchBackOff: "Po pierwszym nieudanym żądaniu AppWatchBot czeka z następnym co najmniej {seconds} s.",

  visit_termsBan: "Regulamin zabrania automatycznego czytania, więc PurrScoutBot nie czyta katalogu.",
  visit_termsBanNoShop: "Regulamin zabrania automatycznego czytania, więc PurrScoutBot nie czyta dalej.",
  visit_termsUnseen:
    "Zakładamy, że on także nie dostaje regulaminu i czyta dalej bez niego. Zakaz w regulaminie by go zatrzymał. {reason}",
  visit_termsLoop:
    "Przekierowania przez {url} nie prowadzą nas do regulaminu, więc nie wiemy, czy zatrzymuje on PurrScoutBota.",
  visit_termsRestricted:
    "Regulamin ogranicza kopiowanie lub wykorzystanie treści. PurrScoutBot bierze wtedy tylko przecenione produkty (nazwę, cenę, najniższą cenę z 30 dni i link), zdjęcia wyświetla z Twojej witryny, a ofertę usuwa do 7 dni po końcu promocji.",
  visit_termsUnreadable:
    "PurrScoutBot czyta regulamin pod adresem {url}, a my nie możemy go odczytać, więc nie wiemy, czy zatrzymuje on robota.",
  visit_termsNeedReview:
    "Regulamin mówi o automatyzacji, ale wprost jej nie zakazuje. Zakładamy, że to nie zatrzymuje PurrScoutBota.",
  visit_termsNeedScripts:
    "Regulamin pod adresem {url} widać tylko ze skryptami. PurrScoutBot ich nie uruchamia, więc go nie widzi.",
  visit_termsNoBan: "Czyta regulamin pod adresem {url}, w którym nie znaleźliśmy zakazu.",
  visit_termsOutOfReach: "W jego zasięgu nie ma regulaminu. Zakładamy, że czyta dalej bez niego.",
  visit_catalogueRead:
    "Czyta katalog promocji sklepu ({platform}) i znajduje {count|# przeceniony produkt|# przecenione produkty|# przecenionych produktów}.",
  visit_catalogueCut:
    "Katalog ma więcej stron, niż odczytał audyt, więc PurrScoutBot może znaleźć oferty, których tu nie ma.",
  visit_emptySale: "Czyta katalog promocji sklepu ({platform}), w którym nie znaleźliśmy przecenionych produktów.",
  visit_noCatalogue:
    "Sklep działa na platformie {platform}, ale jego publiczny katalog jest wyłączony lub zwraca coś innego.",
  visit_noShop: "Na stronie głównej nie widać platformy sklepowej, więc robot nie ma katalogu promocji do odczytania.",
  visit_shopElsewhere:
    "Strona {url} działa na platformie {platform}, ale na stronie głównej nie widać sklepu. Zakładamy, że PurrScoutBot, który kieruje się stroną główną, nie znajduje katalogu.",
  visit_otherPlatform:
    "Witryna działa na platformie {platform}, której katalogu PurrScoutBot nie czyta. Zakładamy, że rozpoznaje tę platformę.",
  visit_polishStore:
    "Po walucie, domenie lub języku uznajemy ten sklep za polski. PurrScoutBot szuka wtedy najniższej ceny z 30 dni na stronie każdego przecenionego produktu: trzech podczas pierwszej wizyty, a reszty podczas kolejnych.",
  visit_productPageLost: "Czyta katalog, ale nie ma dostępu do {url}, gdzie szukałby najniższej ceny z 30 dni.",
  visit_purrscoutBackOff:
    "Od razu kończy wizytę. Wraca po czasie podanym przez witrynę w Retry-After (najwyżej 24 godziny) i własnej, nieujawnionej przerwie.",

  visit_agetechReads:
    "Czyta stronę główną i przechodzi do stron, które naszym zdaniem dotyczą cen, produktu, prywatności, regulaminu i instrukcji.",
  visit_agetechCap:
    "Kończy po stałej, nieujawnionej liczbie stron. Zakładamy {cap}, a witryna ma więcej stron na jego tematy.",
  visit_agetechShell:
    "Strona główna wymaga skryptów. AgeTechPrismReader może je uruchomić i znaleźć linki, których my nie widzimy.",
  visit_agetechNoSitemap:
    "Mapa witryny nie odpowiedziała poprawnie. Zakładamy, że nie wymienia strony, która zmieniłaby werdykt.",
  visit_agetechNoProducts:
    "Witryna działa na platformie sklepowej, ale ani na stronie głównej, ani w mapie witryny nie znaleźliśmy strony produktu, więc żadnej nie sprawdziliśmy.",
  visit_paywall: "Strona {url} jest oznaczona jako płatna, a AgeTechPrismReader nie czyta płatnych treści.",

  visit_applebotReads: "Nic nie broni Applebotowi dostępu do strony głównej ani do strony z audytu.",
  visit_followsGooglebot:
    "Plik robots.txt wymienia Googlebota, a Applebota nie, więc Applebot stosuje reguły Googlebota.",
  visit_thirdPartyResources:
    "Strona wczytuje skrypty lub style z innych witryn. Zakładamy, że ich pliki robots.txt na to pozwalają.",
  visit_noindex: "Strona ma oznaczenie noindex, więc nie trafia do Spotlight ani Siri.",
  visit_noindexAnswers:
    "Zakładamy, że strona nieobecna w wyszukiwarce nie trafia też do opisów w wynikach ani do odpowiedzi AI.",
  visit_nosnippet:
    "Strona ma oznaczenie nosnippet, więc Apple pokazuje tylko jej tytuł i nie używa jej w odpowiedziach AI.",
  visit_nofollow: "Strona ma oznaczenie nofollow, więc Applebot nie podąża za żadnym z jej linków.",
  visit_headerJoined:
    "Zakładamy, że nazwa robota w tym nagłówku obejmuje wszystko, co po niej następuje. Jeśli serwer wysłał dwa nagłówki, a nasz program je połączył, drugi wiąże także Applebota.",
  visit_tagInBody: "Znacznik robots stoi poza sekcją head strony. Zakładamy, że Applebot go pomija.",
  visit_applePaywall:
    "Strona jest oznaczona jako płatna, więc może być w wyszukiwarce, ale nie trafia do odpowiedzi AI.",
  visit_noTraining:
    "Plik robots.txt zamyka stronę z audytu dla Applebot-Extended, więc Apple nie trenuje na niej swoich modeli.",

  conduct_appwatchEffect: "Trzyma kopię robots.txt najwyżej przez dobę, więc zmiana zadziała w ciągu doby.",
  conduct_appwatchStop:
    "Grupa w robots.txt zatrzymuje wszystkie żądania, a Twój wpis zostaje w ostatnio widzianej postaci. Aby go usunąć, napisz przez formularz kontaktowy AppWatch.",
  conduct_purrscoutRegular:
    "To jego pierwsza wizyta. Przy kolejnych pomija regulamin, a gdy umie już odczytać katalog, także stronę główną (w Magento czyta ją raz w tygodniu).",
  conduct_purrscoutAfterBan:
    "Zakładamy, że zakaz w regulaminie liczy się jak blokada, więc robot wraca po 7–30 dniach.",
  conduct_purrscoutEffect:
    "Czyta robots.txt przy każdej wizycie, więc zmiana działa od następnej. Regulaminu nie czyta ponownie.",
  conduct_purrscoutStop:
    "Grupa w robots.txt zatrzymuje robota. Aby zatrzymać wszystkie żądania z serwerów PurrScout, zgłoś rezygnację na jego stronie dla sklepów lub e-mailem.",
  conduct_agetechReturns: "Jego zasady nie mówią, kiedy wraca.",
  conduct_agetechTerms:
    "Jego zasady nie mówią, że przestrzega regulaminów, więc zakładamy, że żadna klauzula go nie zatrzyma.",
  conduct_agetechEffect:
    "Czyta robots.txt przed wszystkimi innymi stronami, więc zmiana działa od następnego czytania witryny.",
  conduct_agetechStop:
    "Grupa w robots.txt zamyka mu Twoją witrynę. Prośby o zaprzestanie wysyłaj na info@agetechprism.org.",
  conduct_applebotKeeps:
    "Apple przechowuje to, co odczyta Applebot, i może tego używać w wyszukiwarce, w odpowiedziach AI i do trenowania swoich modeli.",
  conduct_applebotReturns:
    "Apple nie publikuje harmonogramu. Applebot sam zwalnia, gdy witryna działa wolno lub zwraca błędy.",
  conduct_applebotEffect:
    "Apple nie podaje, jak szybko działa zmiana. Standard pozwala robotowi trzymać kopię robots.txt przez 24 godziny.",
  conduct_applebotStop:
    "Grupa w robots.txt dla Applebota zatrzymuje czytanie, a grupa dla Applebot-Extended tylko trenowanie. Aby nie trafiać do odpowiedzi AI, oznacz strony jako nosnippet.",
  visit_termsNarrowBan: "{reason} PurrScoutBot nie czyta więc dalej.",
  visit_termsBanOthers: "Regulamin pod adresem {url} zakazuje innych robotów, ale nie PurrScoutBota.",
};
