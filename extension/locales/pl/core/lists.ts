export const lists = {
  lists_broken_gzip: "Plik gzip jest uszkodzony lub ucięty.",
  lists_too_large: "Lista ma ponad {megabytes} MB. Podziel ją na kilka plików.",
  lists_too_long: "Lista jest za długa: limit to {limit|# wiersz|# wiersze|# wierszy}. Podziel ją na kilka plików.",
  lists_too_wide: "Lista ma za dużo kolumn. Limit: {limit}. Usuń niepotrzebne.",
  lists_long_line: "Wiersz {line} ma ponad {characters|# znak|# znaki|# znaków}. Podaj po jednym adresie w wierszu.",
  lists_not_text: "To nie jest plik tekstowy. Arkusz zapisz jako CSV, a plik zip najpierw rozpakuj.",
  lists_json: "To jest JSON. Podaj po jednym adresie w wierszu, plik CSV z kolumną „url” albo mapę witryny.",
  lists_empty:
    "Na liście nie ma żadnego adresu internetowego. Podaj po jednym adresie w wierszu, plik CSV z kolumną „url” albo mapę witryny.",
  lists_not_a_sitemap: "To strona internetowa lub plik XML, ale nie mapa witryny z adresami.",
  lists_open_quote: "W wierszu {line} jest niezamknięty cudzysłów, więc nie da się odczytać reszty listy.",
  lists_several_columns:
    "Wiersz {line} ma adresy w kilku kolumnach. Nadaj właściwej nagłówek „url” albo usuń pozostałe.",
  lists_unclear_separator:
    "Wiersz {line} może być jednym adresem albo kilkoma komórkami rozdzielonymi znakiem „{separator}”: „{text}”. Dodaj pierwszy wiersz ze słowem „url” lub z nazwami wszystkich kolumn.",
  lists_not_an_address: "Pominięto wiersz {line}: „{text}” nie jest adresem internetowym.",
  lists_has_space:
    "Pominięto wiersz {line}: „{text}” to może być adres z notatką. Notatkę zacznij od #, a spację w adresie zapisz jako %20.",
  lists_not_utf8:
    "Pominięto „{text}”: jest tam litera niezapisana w UTF-8. Zwykły plik CSV z Excela ma kodowanie Windows, na przykład Windows-1250. Zapisz listę w Excelu jako „CSV UTF-8” albo w LibreOffice z zestawem znaków UTF-8.",
  lists_names_not_utf8:
    "W nazwach lub innych kolumnach listy brakuje liter, jak w „{text}”, bo nie zapisano jej w UTF-8. Zwykły plik CSV z Excela ma kodowanie Windows, na przykład Windows-1250. Zapisz listę w Excelu jako „CSV UTF-8” albo w LibreOffice z zestawem znaków UTF-8.",
  lists_title: "Wiersz {line} uznano za tytuł: „{text}”.",
  lists_column:
    "Wiersz {line} uznano za nagłówek, a adresy odczytano z kolumny {number}, „{header}”. Aby odczytać inną kolumnę, nadaj jej nagłówek „url”.",
  lists_column_number:
    "Adresy odczytano z kolumny {number}. Aby odczytać inną kolumnę, dodaj wiersz nagłówków i nazwij ją „url”.",
  lists_repeated: "Adres {url} powtarza się na liście. Ma jeden audyt i zachowuje dane z każdego swojego wiersza.",
  lists_no_address: "Pominięto wiersz {line}: komórka z adresem jest pusta.",
  lists_entry_not_an_address: "Pominięto wpis z mapy witryny: „{text}” nie jest adresem internetowym.",
  lists_sitemap_cut: "Mapa witryny jest ucięta, więc brakuje jej ostatnich adresów.",
  lists_index_only:
    "To indeks map witryny, który wymienia inne mapy, a nie strony. Podaj jedną z nich, na przykład {url}.",
  lists_sitemap_failed: "Pominięto mapę witryny {url}. {reason}",
  lists_too_many_sitemaps: "Indeks map witryny jest za długi: limit to {limit|# mapa|# mapy|# map}.",
};
