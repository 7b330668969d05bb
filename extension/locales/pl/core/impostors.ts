export const impostors = {
  logs_bad_ranges: "To nie jest lista adresów. Pobierz ją z {url}.",
  logs_bad_range: "„{text}” na liście nie jest adresem ani zakresem adresów robota.",
  impostors_no_list: "To nie jest lista adresów.",
  impostors_large: "Lista adresów może mieć najwyżej {megabytes} MB.",
  impostors_cut: "JSON tej listy jest uszkodzony lub ucięty, więc może brakować adresów.",

  logs_identity_checked:
    "Żądania z adresów jego operatora: {genuine}. Od podszywających się, których mu nie zaliczamy: {impostor}. Z adresów, których nie dało się sprawdzić: {unknown}.",
  logs_note_all_impostors:
    "{name}: {count|# żądanie nie przeszło|# żądania nie przeszły|# żądań nie przeszło} sprawdzenia, np. z {from}. Nadawca może się podszywać. Nie przeszło go jednak żadne podobne żądanie, więc log może zawierać adresy CDN albo lista może być zła. Takie żądania liczą się jako niesprawdzone.",
  impostors_unfetched: "{name}: nie udało się pobrać lub odczytać listy z {url}, więc jej nie użyto. {reason}",
  impostors_partial: "{name}: lista może być niepełna, więc brak adresu na niej nie dowodzi podszywania się.",
  impostors_dns_failed: "{name}: część zapytań DNS się nie powiodła i niczego nie rozstrzygnęła.",
  impostors_forwarded:
    "{name}: {count|# żądanie|# żądania|# żądań} oceniono według przekazanego adresu. Zakładamy, że Twoje proxy lub CDN dopisuje do tego nagłówka adres swojego klienta.",
  impostors_claimed:
    "{name}: w {count|# żądaniu|# żądaniach|# żądaniach} przekazany adres należy do niego, ale przyszedł przez nieznane nam proxy. Klient może podrobić ten nagłówek, więc takie żądania liczą się jako niesprawdzone.",
  impostors_hidden:
    "{name}: dla {count|# żądania|# żądań|# żądań} log nie ma adresu albo ma tylko adres proxy. Ustaw serwer tak, by zapisywał adres klienta lub X-Forwarded-For.",
  impostors_assumed:
    "Podszywających się rozpoznajemy po adresach, które operatorzy mają teraz lub mieli w chwili zapisania Twojej kopii. W chwili żądania mogli mieć inne.",
};
