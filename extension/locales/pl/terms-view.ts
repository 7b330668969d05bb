export const termsView = {
  terms_view_title: "Regulamin witryny {site}",
  terms_view_no_audit:
    "Audyt znajduje regulamin witryny, zachowuje jego kopię i pokazuje, która klauzula zatrzymuje którego robota.",
  terms_view_read_copy: "Przeczytaj kopię z {time}",
  terms_view_read_text: "Przeczytaj sprawdzony tekst",
  terms_view_by_kind: "Klauzule według rodzaju",
  terms_view_all: "Wszystkie",
  terms_view_not_in_audit: "Spoza regulaminu odczytanego w audycie",
  terms_view_refused: "Nie przyznano dostępu do {site}, więc nie otwarto strony.",

  terms_view_show: "Pokaż na stronie",
  terms_view_show_gone: "Na stronie nie ma teraz tych słów. Regulamin mógł się zmienić od czasu odczytu.",
  terms_view_show_hidden: "Te słowa są na stronie, ale ukryte. Rozwiń zwinięte sekcje i spróbuj ponownie.",
  terms_view_show_unreadable:
    "Nie można podświetlić klauzuli: dokument to PDF, nie wczytał się albo przeniósł się do innej witryny. Poszukaj jej słów funkcją Znajdź w przeglądarce.",

  terms_view_other: "Sprawdź inny regulamin",
  terms_view_other_help:
    "Dla regulaminu, do którego audyt nie dotarł. To, co odczytano z karty lub pliku, zostaje w tej przeglądarce i nie zmienia werdyktów.",
  terms_view_sources: "Gdzie jest regulamin",
  terms_view_check_page: "Sprawdź tę stronę",
  terms_view_tab: "Dla regulaminu, który wymaga skryptów lub logowania. Czyta stronę {address} tak, jak ją widzisz.",
  terms_view_no_tab:
    "Jeśli regulamin wymaga skryptów lub logowania, otwórz go w karcie i kliknij tam przycisk wouldread na pasku narzędzi.",
  terms_view_tab_unreadable:
    "Przeglądarka nie pozwala wouldread odczytać tej karty. Jeśli jest w niej PDF, sprawdź jego adres lub zapisany plik.",
  terms_view_address: "Inny adres regulaminu",
  terms_view_check_address: "Sprawdź ten adres",
  terms_view_address_help:
    "Adres liczy się jako regulamin witryny {site}. Audyt zostanie z nim powtórzony, a kolejne audyty, eksport i synchronizacja go uwzględnią.",
  terms_view_forget: "Przestań liczyć {address} jako regulamin i powtórz audyt",
  terms_view_drop: "Upuść tu plik HTML, PDF lub tekstowy.",
  terms_view_check_file: "Wybierz plik",
  terms_view_reading: "Czytamy regulamin…",
  terms_view_from_tab:
    "To strona w postaci, w jakiej pokazała ją Twoja przeglądarka. PurrScoutBot nie uruchamia skryptów i nigdy się nie loguje, więc nie zobaczyłby tekstu, który tego wymaga.",
  terms_view_from_address:
    "Ten dokument pobrano bez ciasteczek i skryptów. PurrScoutBot widzi go tylko wtedy, gdy linkuje do niego strona główna lub strona regulaminu.",
  terms_view_from_file: "To Twój plik. Robot widzi tylko to, co udostępnia sama witryna.",
  terms_view_unread_frames:
    "Strona ma ramki, których wouldread nie może odczytać. Jeśli jest w nich regulamin, nie został sprawdzony.",
  terms_view_remove: "Usuń to sprawdzenie",
  terms_view_local: "Tylko lokalnie",
  terms_view_local_hint: "Nigdy nie podlega synchronizacji i nie trafia do eksportowanych paczek ani raportów.",

  terms_view_missed: "Przeoczone klauzule",
  terms_view_missed_help:
    "Jeśli wouldread przeoczył klauzulę, zaznacz jej słowa na stronie lub w zapisanej kopii i oznacz ją.",
  terms_view_mark: "Oznacz przeoczoną klauzulę",
  terms_view_mark_selection: "Oznacz ten tekst jako przeoczoną klauzulę",
  terms_view_mark_words: "Dokładne brzmienie klauzuli",
  terms_view_mark_kinds: "Co z niej wynika",
  terms_view_mark_in_evidence:
    "Te słowa są w regulaminie zapisanym przez audyt, więc klauzula trafi do eksportów i synchronizacji.",
  terms_view_mark_local:
    "Tych słów nie ma w regulaminie zapisanym przez audyt, więc klauzula zostaje w tej przeglądarce i nigdy nie jest synchronizowana.",
  terms_view_mark_incomplete: "Podaj brzmienie klauzuli i zaznacz, co z niej wynika.",
  terms_view_mark_too_long: "To za długi tekst na jedną klauzulę. Może mieć najwyżej {limit|# znak|# znaki|# znaków}.",
  terms_view_mark_save: "Zapisz klauzulę",
  terms_view_marked: "Zapisano w sekcji „Przeoczone klauzule”.",
  terms_view_explain_clause: "Jak to odczytano",
  terms_view_explain_find: "Objaśnij zdanie: wpisz lub wklej kilka jego słów",
  terms_view_explain_more:
    "Te słowa są jeszcze w {count|# zdaniu|# zdaniach|# zdaniach}. Wpisz więcej słów, aby do {count|niego|nich|nich} dotrzeć.",
  terms_view_explain_today: "Tak zapisany tekst czyta zainstalowana wersja. Wcześniejsza mogła odczytać go inaczej.",
  terms_view_withdrawn: "Wycofano Twoją ocenę klauzuli „{quote}”.",
  terms_view_undo: "Cofnij",
};
