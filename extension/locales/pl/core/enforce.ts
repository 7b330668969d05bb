export const enforce = {
  enforce_does:
    "Reguła odpowiada kodem 403 tylko tam, gdzie robots.txt odmawia tym robotom, i nigdy dla samego robots.txt. Nikogo nie spowalnia. Po zmianie pliku utwórz ją ponownie.",
  enforce_faked:
    "Reguła kieruje się nazwą w nagłówku User-Agent. Każdy może podrobić nazwę, a robot, który ją pominie, wejdzie.",
  enforce_probe: "Nasz test zapory wysyła nazwę robota, więc dostaje tę samą odpowiedź co on.",
  enforce_where_nginx: "Wstaw ją do bloku server witryny, poza blokami location. Uruchom nginx -t i przeładuj nginx.",
  enforce_where_apache:
    "Wstaw ją do VirtualHost witryny lub głównego .htaccess, nad innymi regułami przepisywania. Wymaga mod_rewrite. Główny .htaccess nie obejmuje folderu, którego własny .htaccess przepisuje adresy.",
  enforce_where_caddy: "Wstaw ją na początku bloku witryny w Caddyfile. Uruchom caddy validate i przeładuj Caddy.",
  enforce_where_cloudflare:
    "W regułach zabezpieczeń Cloudflare utwórz regułę niestandardową, wklej to w „Edit expression” i wybierz akcję Block. Zostaw włączoną normalizację URL.",
  enforce_refused: "Odmowa: {pattern}",
  enforce_except: "Z wyjątkiem: {pattern}",

  enforce_no_breach: "W logu żaden robot nie łamie robots.txt, więc reguła nie powstała.",
  enforce_not_judged:
    "Żadnego żądania nie oceniono według robots.txt, więc nie wiadomo, komu odmówić. Reguła nie powstała.",
  enforce_nobody: "Nie ma komu odmówić, więc reguła nie powstała.",
  enforce_unknown: "„{name}” nie jest znanym nam robotem, botem z tego logu ani nazwą z robots.txt.",
  enforce_refused_nothing: "Pominięto {crawler}: robots.txt, tak jak ten robot go czyta, niczego mu nie odmawia.",
  enforce_no_agent:
    "Pominięto {crawler}: nie znamy nagłówka User-Agent należącego tylko do niego, więc serwer nie rozpozna jego żądań.",
  enforce_left_out:
    "Część wierszy Disallow nie mieści się w regule, więc {crawler} nadal tam wejdzie. Wiersze robots.txt ({count}): {lines}.",
  enforce_loose:
    "Cloudflare nie dopasuje każdego zapisu niektórych ścieżek, więc część zabronionych adresów może przejść. Wiersze robots.txt: {lines}.",
  enforce_whole_zone: "Nie podano hosta, więc reguła obejmuje też subdomeny, które mogą mieć własny robots.txt.",

  enforce_cost_person:
    "{crawler} pobiera stronę na prośbę człowieka. Tam, gdzie dostanie odmowę, ta osoba nie otrzyma odpowiedzi ani podglądu z Twojej strony.",
  enforce_cost_exempt:
    "{crawler} według swoich zasad może pomijać robots.txt. Tam, gdzie dostanie odmowę, usługa, która go wysyła, przestanie działać dla Twoich stron.",
  enforce_cost_search:
    "{crawler} to wyszukiwarka, a robots.txt odmawia jej strony głównej. Reguła odmówi też prawdziwemu robotowi. Jeśli to niezamierzone, najpierw popraw plik.",
  enforce_cost_unsure:
    "{crawler} może stosować się do grupy innej wyszukiwarki, a reguła trzyma go grupy *. Dla pewności daj mu własną grupę.",
  enforce_twin: "{twin} wysyła ten sam User-Agent co {crawler}, więc reguła obejmuje tylko zakazy wspólne dla obu.",
};
