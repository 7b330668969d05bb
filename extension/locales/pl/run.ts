export const run = {
  run_start: "Zrób audyt",
  run_again: "Ponów audyt",
  run_checking: "Sprawdzanie…",
  run_last_time: "Ostatnio: {verdict}",
  run_waiting: "Zaczynamy audyt…",
  run_fetching: "Żądanie {count}: {address}",
  run_judging: "Czytamy odpowiedzi…",
  run_audited_at: "Audyt z {time}",
  run_cancelled: "Audyt anulowano.",
  run_offline: "Brak internetu, więc nie można teraz zrobić audytu. Połącz się i spróbuj ponownie.",
  run_not_granted: "wouldread nie ma dostępu do {site}.",

  run_ask_title: "Czy roboty czytałyby {site}?",
  run_ask_why:
    "Aby to ustalić, wouldread pobiera robots.txt, stronę główną i regulamin tej witryny, tak jak robot. Przeglądarka pyta o zgodę raz dla każdej witryny.",
  run_ask_privacy: "Nie wysyła ciasteczek, a wynik zostaje w Twojej przeglądarce.",
  run_ask_allow: "Zezwól i zrób audyt",
  run_refused: "Nie przyznano dostępu do {site}, więc niczego nie pobrano. Bez tego audyt jest niemożliwy.",
  run_other_sites: "Część odpowiedzi jest w innej witrynie, do której wouldread nie ma jeszcze dostępu.",
  run_allow_host: "Zezwól na {site}",
  run_query_exact: "Sprawdź dokładnie ten adres",
  run_this_page: "Sprawdź tę stronę",
  run_audited_elsewhere: "Audyt z {time}, na stronie {address}",
  run_query: "Ten adres ma parametry, które mogą być poufne, więc pobieramy go tylko na Twoją prośbę.",
  run_old_background:
    "wouldread został zaktualizowany, a przeglądarka nadal uruchamia część starej wersji. Załaduj go ponownie na stronie rozszerzeń. Zapisane dane nie zginą.",
};
