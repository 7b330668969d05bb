export const findings = {
  finding_banNotEnforced:
    "Regulamin zabrania automatycznego czytania, ale te roboty nie kierują się regulaminem i nadal czytają witrynę: {crawlers}.",
  finding_banNotEnforcedFix:
    "Daj grupę w robots.txt każdemu, którego nie chcesz wpuszczać. Gotowa poprawka nie blokuje Applebot, bo to usunęłoby witrynę z wyszukiwarki Apple.",
  finding_banOutOfReach:
    "Regulamin pod adresem {url} zabrania automatycznego czytania, ale PurrScoutBot nie widzi tej klauzuli i czyta dalej. Zagląda tylko na podlinkowaną stronę regulaminu i do jednego kolejnego dokumentu, w Twojej witrynie i tam, gdzie pozwala robots.txt.",
  finding_banFirstVisitOnly:
    "PurrScoutBota zatrzymuje tylko regulamin, a ten czyta on tylko raz. Jeśli pierwszy raz przyszedł przed dodaniem tej klauzuli, nadal czyta sklep.",
  finding_blockPurrScout: "Zablokuj PurrScoutBota w pliku robots.txt, który czyta on przy każdej wizycie.",
  finding_needsReview:
    "Regulamin mówi o automatyzacji lub zbieraniu danych w sposób, którego nie umiemy ocenić. Nie uznajemy tego za zakaz.",
  finding_needsReviewFix: "Przeczytaj ten fragment. Jeśli ma to być zakaz, napisz go wprost i powtórz w robots.txt.",
  finding_tdmReserved:
    "Witryna zastrzega eksplorację tekstów i danych lub użycie przez AI w formie czytelnej dla maszyn. Żaden z czterech robotów nie obiecuje tego przestrzegać, więc werdykty się nie zmieniają.",
  finding_savedProducts:
    "PurrScoutBot jest zablokowany, ale PurrScout nadal wczytuje każdą stronę produktu zapisaną przez użytkownika, jak zwykła przeglądarka i bez względu na robots.txt.",
  finding_savedProductsFix: "Aby zatrzymać także to, zgłoś rezygnację na www.purrscout.app/for-stores/ lub e-mailem.",
  finding_starAmbiguous:
    "Według swoich zasad AgeTechPrismReader stosuje reguły *, gdy plik nie wymienia żadnego robota z nazwy, a ten plik wymienia inne. Zakładamy, że mimo to przestrzega reguł *, jak każe standard.",
  finding_starAmbiguousFix:
    "Daj robotowi AgeTechPrismReader własną grupę z tymi samymi regułami, a nie będzie wątpliwości.",
  finding_appleStarRules:
    "Reguła * nie wpuszcza Applebota na {url}, choć ma on własną grupę. Tak wynika z przykładu Apple. Według standardu mógłby czytać tę stronę.",
  finding_appleStarRulesFix:
    "Zapisz to w grupie Applebota: skopiuj tam regułę albo dodaj wiersz Allow dla tej ścieżki.",
  finding_renderBlocked:
    "Plik robots.txt zabrania Applebotowi czytać skrypty lub style strony z audytu (łącznie: {count}, na przykład {url}), więc Apple może widzieć ją zepsutą.",
  finding_renderBlockedFix: "Udostępnij Applebotowi pliki potrzebne do wyświetlenia strony.",
  finding_stockAllows:
    "Według standardu {crawler} nie może czytać {url}. Popularna biblioteka robots-parser rozumie ten plik inaczej i pozwoliłaby na to.",
  finding_stockRefuses:
    "Według standardu {crawler} może czytać {url}. Popularna biblioteka robots-parser rozumie ten plik inaczej i zabroniłaby tego.",
  finding_parsersDisagreeFix:
    "Daj każdej grupie wiersz Allow lub Disallow, nie wstawiaj niczego między wiersze User-agent i zapisuj ścieżki tak, jak wyglądają w adresach.",
  finding_parsersNotCompared:
    "Plik {url} jest zbyt kosztowny dla biblioteki robots-parser, więc nie porównaliśmy wszystkich jej odpowiedzi ze standardem.",
  finding_agentBlocked:
    "Nam serwer podaje stronę główną, a gdy żądanie przedstawia się jako {crawler}, odpowiada kodem {status}.",
  finding_agentBlockedFix: "Jeśli tego nie chcesz, dopuść ten User-Agent w zaporze lub w CDN.",
  finding_impostorBlocked:
    "Serwer odpowiada kodem {status}, gdy nasze żądanie przedstawia się jako {crawler}. Zapory sprawdzają adres IP tego robota, więc nic to nie mówi o prawdziwym.",
  finding_agentServed:
    "Serwer podaje stronę główną także wtedy, gdy żądanie przedstawia się jako {crawler}. Reguły opartej na jego adresie IP nie byłoby tu widać.",
  finding_agentUnclear:
    "Żądanie wysłane jako {crawler} nie dostało ani strony głównej, ani wyraźnej odmowy, więc test zapory niczego nie rozstrzyga.",
  finding_notChecked: "{reason} Nie udało się sprawdzić tego, co od tego zależy.",
  finding_consentWall:
    "{reason} Roboty nie przechowują ciasteczek, więc dostają tylko tę prośbę, a tego, co za nią stoi, nie udało się sprawdzić.",
  finding_ownHeaders:
    "Audyt wysłał Twoje hasło lub nagłówki, których nie ma żaden robot. Werdykty zakładają, że witryna będzie otwarta dla wszystkich tak jak dla nas.",
  finding_noindex: "Strona {url} ma oznaczenie noindex. Roboty mogą ją czytać, ale nie trafia ona do wyszukiwarki.",
  finding_noindexFix:
    "Jeśli strona ma być w wynikach, usuń ten znacznik lub nagłówek. W WordPressie odznacz prośbę o nieindeksowanie w Ustawieniach, w dziale Czytanie.",
  finding_outsideHead:
    "Strona {url} ma znacznik robots poza sekcją head. Jedne roboty go tam przestrzegają, a inne nie.",
  finding_outsideHeadFix: "Przenieś znacznik do sekcji head albo wyślij go jako nagłówek X-Robots-Tag.",
  finding_agentNotProbed: "Test zapory nie wysłał żądania jako {crawler}. {reason}",
  finding_narrowBanNotEnforced:
    "{reason} Te roboty nie kierują się jednak regulaminem i nadal czytają witrynę: {crawlers}.",
  finding_narrowBanOutOfReach:
    "{reason} PurrScoutBot nie widzi jednak tej klauzuli, pod adresem {url}, i czyta dalej. Zagląda tylko na podlinkowaną stronę regulaminu i do jednego kolejnego dokumentu, w Twojej witrynie i tam, gdzie pozwala robots.txt.",
  finding_tdmReservedBlock:
    "Poprzyj to grupami w robots.txt dla robotów trenujących, które nadal czytają witrynę: {crawlers}.",
  finding_conflict: "{reason}: witryna w jednym miejscu mówi „nie”, a w innym „tak”.",
  finding_conflictFix:
    "Jeśli chodzi Ci o „nie”, powiedz to maszynom jak poniżej i usuń „tak”. Jeśli o „tak”, usuń „nie”.",
  finding_conflictChoose: "Zdecyduj, o które z nich Ci chodzi, i usuń drugie.",
  finding_prose_training: "Witryna słowami odmawia zgody na trenowanie AI.",
  finding_prose_mining: "Witryna słowami odmawia zgody na eksplorację tekstów i danych.",
  finding_prose_both: "Witryna słowami odmawia zgody na trenowanie AI oraz eksplorację tekstów i danych.",
  finding_proseOnly: "{reason} Nie znaleźliśmy niczego, co mówiłoby to maszynom.",
  finding_proseMostly: "{reason} To, co mówi maszynom, obejmuje tylko część tej odmowy.",
  finding_proseOnlyFix:
    "Powiedz to także maszynom. Grupy zatrzymują roboty, które przestrzegają robots.txt. Sygnały dokumentują odmowę i nie zmieniają żadnego werdyktu.",
  finding_readOn: "{reason} Mimo to pozostaje otwarta dla tych robotów: {crawlers}.",
};
