export const robots = {
  robots_bad_address: "„{address}” nie jest ani adresem internetowym, ani ścieżką. Zacznij od https:// lub od /.",

  robots_utf16:
    "Ten plik zapisano w kodowaniu UTF-16, którego roboty nie czytają, więc żadna z jego reguł nie działa. Zapisz go w UTF-8.",
  robots_served_as_html:
    "Pod adresem robots.txt jest strona internetowa. Roboty szukają w niej reguł, a całą resztę pomijają.",
  robots_served_as_html_fix:
    "Ustaw serwer tak, by pod /robots.txt zwracał zwykły plik tekstowy albo „404 Not Found”, jeśli nie chcesz żadnych reguł.",
  robots_too_large: "Roboty muszą czytać tylko pierwsze 500 KiB pliku robots.txt. Nic po wierszu {line} się nie liczy.",

  robots_invisible_space:
    "W tym wierszu jest twarda lub niewidoczna spacja, którą roboty biorą za część nazwy lub ścieżki. Wpisz go ponownie ze zwykłymi spacjami.",
  robots_missing_colon:
    "Po „{directive}” brakuje dwukropka. Roboty trzymające się standardu pomijają tak zapisany wiersz.",
  robots_misspelt: "„{written}” wygląda na literówkę w „{meant}”. Roboty trzymające się standardu pomijają ten wiersz.",
  robots_unknown_directive: "Nie znamy dyrektywy „{written}”. Dla robotów, które symulujemy, niczego ona nie zmienia.",
  robots_not_a_directive: "Roboty pomijają ten wiersz, bo nie jest dyrektywą. Jeśli to komentarz, zacznij go od #.",
  robots_joined_lines: "W tym wierszu jest kilka dyrektyw, a liczy się tylko pierwsza. Zapisz każdą w osobnym wierszu.",
  robots_several_paths:
    "Roboty czytają to wszystko jako jedną ścieżkę, razem ze spacjami. Zapisz każdą ścieżkę w osobnym wierszu.",
  robots_outside_group: "Ten wiersz nigdy nie działa, bo nie ma nad nim wiersza User-agent.",
  robots_path_is_address:
    "Ten wiersz nigdy nie działa, bo zawiera cały adres. Zostaw samą ścieżkę, od znaku / po nazwie witryny.",
  robots_path_without_slash: "Ten wiersz nigdy nie działa, bo jego ścieżka nie zaczyna się od / ani od *.",
  robots_path_not_utf8:
    "W tej ścieżce jest litera niezapisana w UTF-8, więc ścieżka może nie pasować do strony. Zapisz plik w UTF-8.",
  robots_agent_empty: "Ten wiersz nie wymienia żadnego robota. Wpisz nazwę jednego robota albo samą * dla wszystkich.",
  robots_agent_cut:
    "Roboty czytają z tego wiersza tylko „{name}”. Daj każdemu robotowi osobny wiersz User-agent z samą krótką nazwą.",
  robots_invalid_delay:
    "„{value}” nie jest odstępem, więc ten wiersz jest pomijany. Wpisz samą liczbę sekund, na przykład 10 lub 0.5.",
  robots_invalid_rate:
    "„{value}” nie jest tempem żądań, więc ten wiersz jest pomijany. Wpisz liczbę żądań i sekund, na przykład 1/10.",
  robots_bad_sitemap: "Wiersz Sitemap wymaga pełnego adresu, który zaczyna się od https:// lub http://.",

  robots_delay_joins:
    "Grupa dla {agents} ustala odstęp, ale nie ma wiersza Allow ani Disallow, więc zlewa się z grupą z wiersza {next} i przejmuje jej reguły.",
  robots_group_joins:
    "Grupa dla {agents} nie ma wiersza Allow ani Disallow, więc zlewa się z grupą z wiersza {next} i przejmuje jej reguły.",
  robots_joins_fix:
    "Zakończ grupę jej własnymi regułami: takimi jak dla wszystkich robotów (*) albo pustym wierszem „Disallow:”.",
  robots_rule_cancelled:
    "Disallow w wierszu {line} nigdy nie działa. Te same strony obejmuje Allow (wiersz {allowLines}), a Allow wygrywa, chyba że Disallow jest dłuższy.",
  robots_rule_cancelled_fix:
    "Usuń Allow (wiersz {allowLines}). Jeśli nie ma go w Twoim pliku, poszukaj go w ustawieniach robots.txt w swoim CDN.",
  robots_drops_rules:
    "Własna grupa zwalnia {agents} z reguł dla wszystkich robotów (*). Te ścieżki są zamknięte dla innych, a tu otwarte: {paths}",
  robots_drops_rules_fix: "Skopiuj do tej grupy reguły dla wszystkich robotów (*).",
  robots_delay_ignored: "{crawler} ignoruje Crawl-delay, więc odstęp {asked} s z tego wiersza go nie spowalnia.",
  robots_delay_capped: "Ten wiersz prosi o {asked} s odstępu między żądaniami, ale {crawler} czeka najwyżej {kept} s.",
  robots_delay_capped_fix:
    "Jeśli {crawler} zbytnio obciąża serwer, zamknij mu najcięższe ścieżki albo odpowiadaj mu błędem, na przykład 503, po którym zwalnia.",

  robots_lint_incomplete:
    "Ten plik ma zbyt wiele grup i reguł, by porównać je wszystkie. Porównano te, które dotyczą symulowanych przez nas robotów.",
  robots_lint_more: "Nie wymieniono jeszcze {count|# uwagi|# uwag|# uwag} rodzaju {rule}.",
  lint_closed_to_all:
    "Ten wiersz zamyka witrynę dla wszystkich robotów, także wyszukiwarek. To pasuje do witryny testowej, a działającą usuwa z wyników wyszukiwania.",
  lint_closed_to_others:
    "Ten wiersz zamyka witrynę, poza tym, na co plik pozwala, dla każdego robota bez własnej grupy.",
  lint_is_page: "To jest strona HTML, a nie robots.txt. Podaj zwykły plik tekstowy.",
  lint_is_template:
    "To jest szablon, a nie robots.txt: wiersz {line} to „{text}”. Podaj plik, który z niego powstaje, albo działającą witrynę.",
  lint_is_program:
    "To jest program lub jego dane, a nie robots.txt: wiersz {line} to „{text}”. Podaj plik, który z niego powstaje, albo działającą witrynę.",
};
