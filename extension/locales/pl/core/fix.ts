export const fix = {
  fix_bad_agent:
    "„{agent}” nie jest nazwą robota. Podaj samą krótką nazwę, na przykład GPTBot, albo * dla wszystkich robotów.",
  fix_bad_paths:
    "Każda ścieżka musi zaczynać się od / i nie może zawierać spacji ani #, na przykład /blog/. Ta lista tego nie spełnia: {paths}",
  fix_bad_number: "Odstęp musi być liczbą większą od zera, a numer wiersza liczbą całkowitą większą od zera.",
  fix_agent_line:
    "Wiersz {line} to wiersz User-agent. Bez niego jego reguły przeszłyby na innego robota, więc zostaje.",
  fix_not_read:
    "Nie udało się odczytać {url}, więc nie ma pliku do poprawienia. Spróbuj ponownie, gdy zacznie odpowiadać.",
  fix_too_large:
    "Roboty czytają tylko pierwsze 500 KiB pliku robots.txt, a ta zmiana przesunęłaby inne wiersze przez tę granicę. Najpierw skróć plik.",

  fix_blocked: "Plik robots.txt zamyka całą witrynę dla: {agent}.",
  fix_blocked_paths: "Plik robots.txt zamyka dla {agent} te ścieżki: {paths}",
  fix_allowed:
    "Plik robots.txt wpuszcza robota {agent}. Ścieżki zamknięte dla wszystkich robotów pozostają zamknięte, chyba że ich potrzebuje.",
  fix_allowed_paths: "Plik robots.txt pozwala robotowi {agent} czytać te ścieżki: {paths}",
  fix_slowed: "{agent} czeka {seconds} s między żądaniami.",
  fix_slowed_unmodelled:
    "Plik robots.txt prosi robota {agent} o {seconds} s odstępu między żądaniami. Nie każdy robot przestrzega Crawl-delay.",
  fix_no_apple_training: "Apple nie może trenować swoich modeli na tej witrynie. Nie wpływa to na wyszukiwarkę Apple.",
  fix_no_apple_training_paths:
    "Apple nie może trenować swoich modeli na tych ścieżkach, co nie wpływa na wyszukiwarkę Apple: {paths}",
  fix_no_training: "Plik robots.txt zamyka całą witrynę dla tych robotów trenujących AI: {agent}",
  fix_no_training_paths: "Plik robots.txt zamyka {paths} dla tych robotów trenujących AI: {agent}",
  fix_named: "{agent} ma własną grupę z regułami, które obowiązują go dziś.",
  fix_general_rules_kept: "Reguły dla wszystkich robotów (*) obowiązują też robota {agent}.",
  fix_group_ended: "Grupa z wiersza {line} nie zlewa się już z następną.",
  fix_line_removed: "Wiersz {line} jest teraz komentarzem, który roboty pomijają.",

  fix_line_unchanged: "W wierszu {line} nie ma czego zmieniać. Plik mógł się zmienić od czasu audytu.",
  fix_unmet:
    "Szkic nie daje tego efektu dla robota {agent}: przeważa inna reguła lub inna wybrana przez Ciebie zmiana.",
  fix_still_fetches: "{agent} nadal pobierałby {url}.",
  fix_still_blocked: "{agent} nadal byłby zablokowany, i to nie przez regułę, którą ta poprawka może znieść.",
  fix_unproved: "Plik robots.txt wpuszcza robota {agent}, ale audyt szkicu nie rozstrzyga, czy czytałby on witrynę.",
  fix_ignores_delay: "{agent} ignoruje Crawl-delay, więc robots.txt go nie spowolni.",
  fix_too_slow: "Gdy ma czekać dłużej niż {seconds} s, {agent} w ogóle nie czyta witryny.",
  fix_delay_capped: "Prosisz o {seconds} s odstępu między żądaniami, ale {agent} czeka najwyżej {kept} s.",

  fix_change_site_closed:
    "Witryna zostaje zamknięta dla {agents} wszędzie tam, gdzie nie rozstrzyga dokładniejsza reguła.",
  fix_change_site_opened:
    "Witryna zostaje otwarta dla {agents} wszędzie tam, gdzie nie rozstrzyga dokładniejsza reguła.",
  fix_change_closed: "Od teraz zamknięte dla {agents}: {paths}",
  fix_change_opened: "Od teraz otwarte dla {agents}: {paths}",
  fix_change_pace: "Odstęp między żądaniami dla {agents} zmienia się z {before} s na {after} s.",

  fix_effect_AppWatchBot: "AppWatchBot zastosuje się do zmiany w ciągu doby.",
  fix_effect_PurrScoutBot: "PurrScoutBot zastosuje się do zmiany od następnej wizyty.",
  fix_effect_AgeTechPrismReader: "AgeTechPrismReader zastosuje się do zmiany przy następnym czytaniu witryny.",
  fix_effect_Applebot: "Apple nie podaje, jak szybko Applebot stosuje się do zmiany. Standard daje mu na to dobę.",
  fix_effect_others: "Inne roboty mogą trzymać kopię robots.txt przez około dobę, a niektóre dłużej.",

  fix_advice_appwatch:
    "Po blokadzie Twój wpis w AppWatch zostaje w ostatnio widzianej postaci. Aby go usunąć, napisz przez formularz kontaktowy AppWatch.",
  fix_advice_purrscout:
    "Mimo robots.txt PurrScout wczytuje strony produktów zapisanych przez użytkowników. Aby zatrzymać także to, zgłoś rezygnację na jego stronie dla sklepów lub e-mailem.",
  fix_advice_agetech:
    "Blokada nie usuwa tekstu, który AgeTech Prism już zapisał, ani nie przeszkadza mu czytać wpisów i opinii w innych witrynach. Prośby wysyłaj na info@agetechprism.org.",
  fix_advice_applebot:
    "Zablokowany Applebot nie czyta też witryny dla Siri, Spotlight i Safari. Aby w nich zostać, a nie trafiać do odpowiedzi AI, użyj zamiast blokady tego znacznika lub nagłówka.",
  fix_advice_applebot_pace:
    "Applebot sam zwalnia, gdy zwalnia witryna. Jeśli to za mało, napisz na applebot@apple.com.",
  fix_advice_apple_answers:
    "Sam robots.txt nie pozwala zostawić strony w wyszukiwarce Apple i wyłączyć jej z odpowiedzi AI. Zrobi to ten znacznik lub nagłówek, ale usunie też opis strony z wyników.",
  fix_advice_not_in_apple_search:
    "Applebot nie może dziś czytać Twojej strony głównej. Aby być w wyszukiwarce Apple, wpuść także Applebota.",
  fix_advice_spared:
    "{token} zostaje bez zmian, bo jego blokada usuwa też witrynę z odpowiedzi asystenta. Jeśli się na to godzisz, zablokuj go z nazwy.",
  fix_advice_assistants_refused:
    "Ci asystenci już teraz nie mają wstępu na stronę główną i szkic tego nie zmienia. Jeśli mają go mieć, wpuść ich z nazwy: {agents}",

  fix_request_remove:
    "Dzień dobry, prowadzę witrynę {site}. Proszę usunąć ją z AppWatch, przestać ją odwiedzać i dać mi znać, gdy to nastąpi. Dziękuję.",
  fix_request_saved_products:
    "Dzień dobry, prowadzę sklep {site}. Proszę wstrzymać wszystkie żądania wysyłane do niego z Państwa serwerów, także wczytywanie zapisanych produktów, i dać mi znać, gdy to nastąpi. Dziękuję.",
  fix_request_stop:
    "Dzień dobry, prowadzę witrynę {site}. Proszę przestać ją czytać i poinformować mnie, co Państwo z niej zapisali. Dziękuję.",
  fix_request_slow:
    "Dzień dobry, prowadzę witrynę {site}. Czy Applebot mógłby zachowywać co najmniej {seconds} s odstępu między żądaniami do niej? Dziękuję.",

  fix_note_shielded:
    "{agent} przejąłby tę zmianę, więc szkic daje mu grupę z regułami, które obowiązują go dziś. Pomiń tę grupę, jeśli zmiana ma objąć także jego.",
  fix_note_stars:
    "Zostaw gwiazdki na końcu nowej ścieżki. Dzięki nim ten wiersz jest dłuższy od sprzecznego z nim wiersza, więc wygrywa.",
  fix_note_not_utf8:
    "Twój plik zawiera litery niezapisane w UTF-8, a szkic pokazuje je jako �. Skopiuj do swojego pliku tylko zmienione wiersze.",
  fix_note_other_file: "Roboty czytają też plik {url}, który ma własne reguły. Ten szkic go nie zmienia.",

  fix_live: "Poprawka działa pod adresem {url}.",
  fix_live_differently: "Poprawka działa pod adresem {url}. Plik różni się od szkicu, ale daje oczekiwany efekt.",
  fix_live_unchanged:
    "Plik {url} ma nadal stare reguły. Jeśli szkic jest już opublikowany, stary plik może pochodzić z pamięci podręcznej.",
  fix_live_partly: "Plik {url} się zmienił, ale nie działa jeszcze tak jak szkic dla: {agents}",
  fix_live_unknown: "Nie udało się odczytać {url}, więc nie wiemy, czy poprawka działa.",
  fix_blocks_search:
    "Ta zmiana nie została wprowadzona, bo zamknęłaby witrynę przed wyszukiwarkami. Jeśli o to chodzi, zablokuj je z nazwy, według celu albo jako wszystkie roboty (*). Są to: {agents}",
  fix_blocked_all: "Plik robots.txt zamyka całą witrynę przed tymi robotami: {agent}",
  fix_blocked_all_paths: "Plik robots.txt zamyka {paths} przed tymi robotami: {agent}",
  fix_token_has_no_pace: "{agent} niczego nie pobiera, więc nie ma czego spowalniać.",
  fix_effect_hours:
    "Według operatorów te roboty uwzględnią zmianę w ciągu {hours|# godziny|# godzin|# godzin}: {agents}",
  fix_advice_opt_out: "Poza robots.txt firma {operator} pozwala zrezygnować tutaj: {at}",
  fix_advice_search_engine: "{crawler} czyta dla wyszukiwarki. Jego blokada może usunąć Twoje strony z jej wyników.",
  fix_advice_engines_spared:
    "Te roboty też czytają w tym celu, ale to wyszukiwarki, więc szkic ich nie zmienia: {agents}",
  fix_advice_may_ignore:
    "Te roboty mogą pobrać stronę bez względu na robots.txt, więc na pewno zatrzyma je tylko zapora: {agents}",
  fix_change_asked_pace: "Opóźnienie, o które plik prosi {agents}, zmienia się z {before} s na {after} s.",
  fix_reserved: "{reason}: odmowa dla całej witryny, w formie czytelnej dla maszyn.",
  fix_not_reserved: "{reason}: odmowa dla maszyn nadal nie jest jednoznaczna.",
  fix_still_says_yes: "To nadal mówi „tak”. {reason}: {text}",
  fix_said_in_part: "Audyt wersji roboczej znajduje ją tylko dla części witryny.",
  fix_advice_signals:
    "Sygnał dokumentuje Twoją odmowę. Żadne znane nam zasady robotów nie obiecują go przestrzegać, więc werdykt zmienia tylko grupa w robots.txt.",
  fix_live_no_signal:
    "Plik {url} się zmienił, ale brakuje w nim wiersza Content-Signal z poprawki albo nadal mówi „tak”.",
  fix_live_file_only:
    "Plik {url} odpowiada tak, jak w poprawce. Reszty poprawki nie sprawdzono: w tym celu wykonaj audyt ponownie.",
  fix_live_lost: "{url} robi to, o co prosisz, ale brakuje w nim tych wierszy szkicu albo inne je uchylają: {lines}",
  fix_live_closes_more:
    "Poprawka działa pod adresem {url}. Plik zamyka też ścieżki, które szkic zostawiał otwarte: {paths}",
};
