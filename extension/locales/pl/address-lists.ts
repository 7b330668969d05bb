export const addressLists = {
  addresses_title: "Odróżnij podszywających się od prawdziwych robotów",
  addresses_why:
    "Każdy może użyć nazwy robota. Ci operatorzy publikują swoje adresy: pobierz listę albo wybierz jej kopię. Nic z logu nie jest wysyłane.",
  addresses_fetch: "Pobierz",
  addresses_fetch_all: "Pobierz wszystkie brakujące listy",
  addresses_fetching: "Pobieranie…",
  addresses_fetched: "Pobrana od operatora",
  addresses_copy: "Twoja kopia: {name}",
  addresses_unused: "Nie użyto: {name}. {error}",
};
