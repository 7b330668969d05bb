export const data = {
  data_working: "Pracujemy… Nie zamykaj tej strony.",
  data_too_large: "Plik przekracza limit {megabytes} MB.",

  data_export: "Eksportuj ten audyt",
  data_export_of: "Audyt {address} z {time}.",
  data_no_audit: "Żaden audyt nie jest otwarty. Zrób audyt witryny powyżej albo wybierz wcześniejszy.",
  data_open_history: "Otwórz historię",
  data_html: "Raport HTML",
  data_html_help: "Jedna strona do wydruku lub wysłania, z dowodami i ocenami. Działa bez internetu.",
  data_csv: "CSV",
  data_csv_help: "Werdykty i ich powody w tabeli, którą można bezpiecznie otworzyć w arkuszu kalkulacyjnym.",
  data_bundle: "Paczka",
  data_bundle_help: "Raport, oceny i wszystkie odpowiedzi witryny. Może ją zweryfikować każdy, kto ma wouldread.",

  data_import: "Importuj paczkę",
  data_import_help: "Upuść tu paczkę. Odtworzymy ją i zachowamy tylko wtedy, gdy jej raport wynika z jej dowodów.",
  data_import_choose: "Wybierz paczkę",
  data_importing: "Odtwarzanie paczki…",
  data_import_added: "Audyt witryny {site} z {time} jest teraz w Twojej historii.",
  data_import_known: "Audyt witryny {site} z {time} był już w Twojej historii.",
  data_import_verified: "Odtworzenie jego dowodów dało ten sam raport.",
  data_import_other_engine:
    "Powstał w innym wydaniu wouldread (wersja {version}), więc z dowodami porównano jego cytaty, ale nie werdykty.",
  data_import_refused: "Nie zaimportowano paczki, bo jej raport nie wynika z jej dowodów.",
  data_import_open: "Otwórz audyt",

  data_backup: "Kopia zapasowa",
  data_counts: "Ta przeglądarka przechowuje {audits|# audyt|# audyty|# audytów} i {reviews|# ocenę|# oceny|# ocen}.",
  data_back_up: "Zrób kopię wszystkiego",
  data_back_up_help:
    "Jeden plik ze wszystkimi audytami, ocenami, życzeniami, szkicami i lokalnymi sprawdzeniami. Może zawierać tekst widoczny po zalogowaniu, ale nigdy tokenu synchronizacji.",
  data_backed_up: "Kopia zapasowa jest gotowa: {name}",
  data_restore: "Przywróć z kopii",
  data_restore_help: "Dodaje to, czego brakuje w tej przeglądarce. Niczego, co już tu jest, nie zmienia ani nie usuwa.",
  data_restored:
    "Przywrócono kopię zapasową. Dodano {audits|# audyt|# audyty|# audytów} i {reviews|# ocenę|# oceny|# ocen}.",
  data_not_backup: "Ten plik nie jest kopią zapasową wouldread.",
  data_newer_backup: "Tę kopię zrobiła nowsza wersja wouldread. Zaktualizuj rozszerzenie, aby ją przywrócić.",
  data_backup_damaged: "Wiersz {line} kopii zapasowej jest uszkodzony, więc niczego nie przywrócono.",
  data_backup_cut: "Brakuje części kopii zapasowej, więc niczego nie przywrócono. Skopiuj lub pobierz plik ponownie.",

  data_delete: "Usuń wszystko",
  data_delete_help:
    "Usuwa wszystko, co wouldread przechowuje w tej przeglądarce, i odbiera mu dostęp do wszystkich witryn. Audyty na serwerze synchronizacji zostają.",
  data_delete_private: "Okno prywatne nie zmienia zapisanych danych. Usuń je w zwykłym oknie.",
  data_delete_question: "Usunąć wszystko, co przechowuje wouldread?",
  data_delete_consequence:
    "Znikną wszystkie audyty, oceny, życzenia, szkice, sprawdzenia, pliki zasad i kolejka. Odzyskać je można tylko z kopii zapasowej. Znikną też Twój podpis i ustawienia synchronizacji, których kopia nie zawiera.",
  data_deleted: "Wszystko usunięto.",
  data_is_bundle: "Ten plik to paczka z jednym audytem, a nie kopia zapasowa. Otwórz go w sekcji „Importuj paczkę”.",
  data_is_backup:
    "Ten plik to kopia zapasowa, a nie paczka z jednym audytem. Otwórz go przyciskiem „Przywróć z kopii”.",
  data_name: "Twój podpis pod ocenami",
  data_name_none:
    "Twoje oceny w eksportowanych paczkach i raportach nie są podpisane. Podaj imię i nazwisko raz, a podpiszemy nim wszystkie.",
  data_name_given: "W eksportowanych paczkach i raportach Twoje oceny mają podpis: {name}.",
  data_name_save: "Zapisz podpis",
  data_zip: "Dowody (zip)",
  data_zip_help: "Wszystkie trzy pliki z sumami kontrolnymi. Tylko ten raport podaje SHA-256 swojej paczki.",
  data_import_disagrees: "Dzisiejsza analiza jej dowodów daje inny wynik:",
  data_import_unchecked: "Nie udało się sprawdzić:",
  data_export_no_firewall: "Test zapory z {time} należy do innego audytu, więc w tych plikach nie ma jego odmów.",
};
