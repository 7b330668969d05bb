export const logs = {
  logs_empty: "Log jest pusty.",
  logs_line_format: "Wiersz nie jest w żadnym formacie, który zna wouldread.",
  logs_line_time: "W wierszu nie ma czytelnej daty i godziny.",
  logs_line_request: "W wierszu brakuje żądanej ścieżki lub kodu odpowiedzi.",
  logs_line_agent: "W wierszu nie ma pola User-Agent, więc nie wiadomo, kto pytał.",
  logs_line_long: "Wiersz ma ponad {characters|# znak|# znaki|# znaków}.",
  logs_bad_host: "„{text}” nie jest nazwą hosta.",

  logs_too_fast: "Przyszedł {gap} s po swoim poprzednim żądaniu. Powinien zachować {seconds} s odstępu.",
  logs_no_backoff:
    "Przyszedł {gap} s po odpowiedzi {status} z wiersza {failedLine}. Powinien odczekać co najmniej {seconds} s.",
  logs_robots_not_first: "Pobrał {path}, choć nie czytał robots.txt w ciągu ostatnich {hours} godz.",
  logs_never_reads: "Pobrał {path}, choć deklaruje, że nigdy nie czyta kont, koszyków, kasy ani wyszukiwarki.",
  logs_too_slow: "Pobrał {path}, choć deklaruje, że omija sklep, który prosi o {seconds} s odstępu między żądaniami.",
  logs_archive_agent:
    "Pobrał {path} z nagłówkiem User-Agent, którego według swoich zasad nigdy nie wysyła do działającej witryny.",
  logs_video: "Przy zrzucie ekranu pobrał film {path}, choć deklaruje, że nie pobiera filmów.",
  logs_crawl:
    "W ciągu {minutes} min liczba różnych pobranych stron przekroczyła {pages}, choć robot deklaruje, że nie podąża za linkami. Jest to zgodne z jego zasadami, jeśli Twoja witryna kataloguje lub opisuje aplikacje.",

  logs_identity_unprovable:
    "Jego operator nie publikuje adresów IP, więc nie da się go odróżnić od kogoś, kto się pod niego podszywa.",
  logs_identity_unchecked:
    "Nie sprawdzono jego adresów IP, więc te żądania mogą pochodzić od kogoś, kto się pod niego podszywa.",

  logs_note_given_file:
    "Każde żądanie oceniamy według podanego pliku robots.txt. Starsze żądanie mogło być zgodne z plikiem, który wtedy obowiązywał.",
  logs_note_timing:
    "Czasy mają sekundę tolerancji. nginx zapisuje koniec żądania, więc po wolnej odpowiedzi następny odstęp może wyglądać na krótszy, niż był.",
  logs_note_no_host:
    "Log nie podaje hostów. Jeśli obejmuje kilka witryn, żądania do pozostałych oceniamy tak, jakby trafiły do tej.",
  logs_note_several_hosts:
    "Log zawiera żądania do kilku hostów ({hosts}), a każdy ma własny robots.txt. Niczego nie oceniono według podanego pliku: aby to zrobić, podaj jego host.",
  logs_note_other_hosts: "Pominięto {count|# żądanie|# żądania|# żądań} robotów do hostów innych niż {host}.",
  logs_note_own_probes: "Pominięto {count|# żądanie|# żądania|# żądań} z testu zapory samego wouldread.",
  logs_note_robots_unlogged:
    "Według logu nikt nie pobierał robots.txt. Wiele serwerów tego nie zapisuje, więc nie sprawdzono zasady „najpierw robots.txt”.",
  logs_note_robots_unreadable:
    "Nieczytelny wiersz wspomina o robots.txt, więc nie sprawdzono zasady „najpierw robots.txt”.",
  logs_note_robots_missing:
    "Nie oceniono {count|# żądania|# żądań|# żądań} według podanego pliku: wcześniej robots.txt odpowiedział danemu robotowi „nie znaleziono” albo błędem, który jego zasady traktują tak samo.",
  logs_note_out_of_order:
    "{count|# żądanie|# żądania|# żądań} zapisano zbyt daleko od właściwej kolejności, by zmierzyć odstępy. Ścieżki oceniono, ale nie sprawdzono zasady „najpierw robots.txt”.",

  logs_job_robots: "robots.txt",
  logs_job_homepage: "Strona główna",
  logs_job_liveness: "Test dostępności",
  logs_job_freshness: "Mapa witryny i kanał",
  logs_job_screenshot: "Zrzut ekranu",
  logs_job_analyzer: "Analizator stron",
  logs_job_archive: "Zapytanie do archiwum",
  logs_job_pricing: "Cennik",
  logs_job_icon: "Ikona",
  logs_job_sitemap: "Mapa witryny",
  logs_job_terms: "Regulamin",
  logs_job_catalogue: "Katalog",
  logs_job_page: "Inne strony",
  logs_job_resource: "Skrypty, style i multimedia",
  logs_job_podcasts: "Apple Podcasts (iTMS)",
  logs_unknown_format: "Żadnego wiersza nie da się odczytać jako logu dostępu. {reason} Pierwszy wiersz: {text}",
  logs_disallowed: "Zażądał {path}, czego zabrania mu wiersz {robotsLine} pliku robots.txt: {text}",
  logs_note_since:
    "Podany robots.txt obowiązuje od {time}, a robota, który trzyma jego kopię, od wygaśnięcia tej kopii. Wcześniejszych żądań według niego nie oceniamy.",
  logs_note_history:
    "Każde żądanie oceniamy według pliku robots.txt z jego czasu. Audyty widziały {count|# wersję|# wersje|# wersji}. Gdy robot mógł mieć jedną z dwóch, liczy się tylko to, czego zabraniają obie.",
  logs_note_before_history:
    "Żądania sprzed pierwszego audytu ({time}) oceniamy według pliku, który on zastał. Mogły być zgodne ze starszym.",
  logs_note_after_history:
    "Żądania po ostatnim audycie ({time}) oceniamy według pliku, który on zastał. Od tego czasu plik mógł się zmienić.",
  logs_note_cut: "Plik gzip {file} jest uszkodzony lub ucięty. Odczytano go tylko do wiersza {line}.",
  logs_note_unread_files: "Z tych plików nie udało się odczytać żadnego wiersza: {files}.",
  logs_note_copy:
    "Plik {file} zaczyna się tym samym żądaniem co {other}. Jeśli to kopia, jego żądania policzono dwa razy.",
  logs_note_gaps:
    "Między plikami {count|jest # ponadgodzinna przerwa. Kończy|są # ponadgodzinne przerwy. Pierwsza kończy|jest # ponadgodzinnych przerw. Pierwsza kończy} się {time}. Jeśli brakuje tam pliku, brakuje też jego żądań.",
  logs_note_unlisted_bots:
    "Na liście nie zmieściły się kolejne boty, które wysłały {count|# żądanie|# żądania|# żądań}.",
  logs_note_unnamed:
    "Nie widać tu robota, który podaje się za przeglądarkę, ani żądania, na które CDN odpowiedział sam.",
};
