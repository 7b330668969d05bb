export const publish = {
  publish_on_file: "Zwykły plik",
  publish_on_shopify: "Shopify",
  publish_on_wordpress: "WordPress, WooCommerce",
  publish_on_nextjs: "Next.js",
  publish_on_prestashop: "PrestaShop",
  publish_on_magento: "Magento",
  publish_on_shoper: "Shoper",
  publish_file_step: "Opublikuj go jako {url}, w miejsce obecnego pliku.",

  publish_managed:
    "Wiersze od 1 do {lines} dodaje Cloudflare, gdy podaje plik. Poprawka ich nie zmienia i jest sprawdzona razem z nimi. Nie wklejaj ich do własnego pliku.",
  publish_managed_in_the_way:
    "Wiersz {line}, „{text}”, dodaje Cloudflare, więc publikacja własnego pliku go nie zmieni.",
  publish_managed_setting:
    "Aby usunąć wiersze Cloudflare, otwórz w nim stronę Security Settings, wybierz filtr Bot traffic i wyłącz „Instruct AI bot traffic with robots.txt”. Znikną wtedy wszystkie ich zakazy, więc przygotuj potem nową poprawkę z tymi, które chcesz zachować.",
  publish_managed_merged:
    "Wiersze Cloudflare też mają grupę dla: {agents}. RFC 9309 łączy ją z Twoją i poprawka na tym polega. Robot, który czyta tylko pierwszą grupę, poprawki nie zobaczy.",
  publish_managed_policy:
    "Obecny plik to tylko komentarz, który Cloudflare podaje, gdy witryna nie ma robots.txt. Szkic go pomija, a komentarz zniknie, gdy opublikujesz własny plik.",

  publish_later_defaults:
    "Kod wypisuje szkic i dodaje domyślne reguły, których jeszcze nie zna. Nie są one sprawdzone i nie trafiają do grup dodanych przez Ciebie. Wycofana później reguła domyślna zostaje, dopóki nie usuniesz tu jej wiersza.",
  publish_shopify_open:
    "W panelu Shopify przejdź do Sklep online > Szablony i przy opublikowanym szablonie wybierz Edytuj kod.",
  publish_shopify_file:
    "W folderze templates otwórz robots.txt.liquid i zachowaj jego kopię. Jeśli go nie ma, dodaj plik o tej nazwie.",
  publish_shopify_paste: "Zastąp całą jego treść tym kodem i zapisz.",
  publish_shopify_unseen:
    "Widzimy tylko to, co podaje {url}. Reguły, które obecny kod ma dla innych domen, nie są przenoszone, a usunięta przez niego rzadka reguła domyślna może wrócić. Po zmianie szablonu sklepu dodaj plik ponownie.",
  publish_wordpress_physical:
    "Sprawdź, czy w głównym folderze witryny jest plik robots.txt. Jeśli tak, WordPress nie jest o niego pytany: opublikuj tam zwykły plik.",
  publish_wordpress_save: "W przeciwnym razie zapisz ten kod jako {file}, w miejsce poprzedniego.",
  publish_wordpress_activate: "W sekcji Wtyczki włącz „robots.txt by wouldread” i wyczyść pamięć podręczną stron.",
  publish_wordpress_plugins:
    "Filtr działa po filtrach wtyczek SEO i zachowuje ich wiersze. Wtyczka, która zapisuje prawdziwy plik lub sama odpowiada na żądanie, ma przed nim pierwszeństwo.",
  publish_wordpress_not_asked:
    "{url} nie zawiera wierszy WordPressa, więc żądanie może do niego nie docierać. Wtedy zadziała tylko zwykły plik.",
  publish_nextjs_save: "Zapisz to jako {file}, w src/, jeśli tam jest folder app.",
  publish_nextjs_others:
    "Usuń wszystko inne, co tworzy robots.txt, na przykład public/robots.txt, {other} lub krok budowania. Potem wdróż witrynę.",
  publish_nextjs_static:
    "Reguły app/robots.ts (userAgent, allow, disallow, crawlDelay) nie wyrażą „{text}”, więc to jest plik statyczny, który Next.js podaje bez zmian.",
  publish_nextjs_unseen:
    "Zakładamy App Router. Bez niego umieść zwykły plik w public/. Jeśli obecny kod daje wersjom podglądowym inne reguły, przenieś to.",
  publish_prestashop_upload:
    "Wgraj to jako robots.txt do głównego folderu domeny, przez FTP lub menedżer plików hostingu, w miejsce obecnego pliku.",
  publish_prestashop_generate:
    "Przycisk generowania robots.txt w Preferencje > Ruch (Shop Parameters > Traffic & SEO) nadpisuje plik i cofa poprawkę. Zachowaj kopię.",
  publish_magento_open:
    "W panelu przejdź do Content > Design > Configuration i edytuj wiersz Global albo wiersz swojej witryny, jeśli ma własny tekst.",
  publish_magento_paste:
    "W sekcji Search Engine Robots zastąp tym tekst pola „Edit custom instruction of robots.txt File”. Zapisz i wyczyść pamięć podręczną.",
  publish_magento_physical:
    "Zakładamy Magento 2. Prawdziwy plik robots.txt na serwerze jest podawany zamiast tego pola: wtedy zastąp ten plik.",
  publish_magento_sitemaps:
    "Jeśli Magento samo dodaje mapy witryny do robots.txt, ich wiersze pojawią się dwa razy. To nie szkodzi.",
  publish_shoper_open: "W panelu sklepu poszukaj robots.txt w ustawieniach SEO (Pozycjonowanie).",
  publish_shoper_paste:
    "Zastąp jego treść tym tekstem i zapisz. Jeśli nie ma takiego pola, wyślij ten tekst do pomocy Shoper.",
  publish_shoper_unconfirmed:
    "Tych kroków nie potwierdziliśmy w dokumentacji Shoper. Platforma może też dodawać własne wiersze, więc sprawdź potem opublikowany plik.",
};
