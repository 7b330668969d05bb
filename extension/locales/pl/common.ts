export const common = {
  extension_description:
    "Sprawdź, czy AppWatchBot, PurrScoutBot, AgeTechPrismReader i Applebot czytałyby witrynę i co je zatrzymuje.",
  extension_language: "pl",

  ui_loading: "Wczytywanie…",
  ui_cancel: "Anuluj",
  ui_no_date: "(data nieznana)",
  ui_try_again: "Spróbuj ponownie",
  ui_error_title: "Nie udało się",
  ui_storage_full:
    "W przeglądarce brakuje miejsca, by to zapisać. Wcześniejsze dane są całe. Zwolnij miejsce na dysku lub usuń stare audyty i spróbuj ponownie.",
  ui_storage_private: "W oknie prywatnym nic nie jest zapisywane.",

  ui_basis_stated_hint: "Tak mówią zasady operatora.",
  ui_basis_standard_hint: "Zasady operatora o tym milczą, więc rozstrzyga standard robots.txt lub HTTP.",
  ui_basis_assumed_hint: "Nikt nie podaje, co się wtedy dzieje, więc to nasze założenie.",

  ui_page: "Ta strona:",
  ui_page_allowed: "dozwolona",
  ui_page_not_allowed: "niedozwolona",
  ui_page_read: "czytałby ją",
  ui_page_not_read: "nie czytałby jej",
  ui_page_allowed_unknown: "nie odczytano reguł",
  ui_page_read_unknown: "nie wiadomo, czy czytałby",

  ui_requests: "Żądania po kolei ({count})",
  ui_page_at: "Strona {address}:",
  ui_as_wished: "zgodnie z życzeniem",
  ui_against_wish: "wbrew życzeniu",
  ui_wishes_unmet: "{count|# niespełnione życzenie|# niespełnione życzenia|# niespełnionych życzeń}",
  ui_firewall_date: "Według testu zapory z {time}.",
  ui_wish_met: "Spełnione",
  ui_wish_unmet: "Niespełnione",
  ui_wish_unknown: "Nie wiadomo",
  ui_homepage: "Strona główna:",
};
