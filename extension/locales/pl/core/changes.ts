export const changes = {
  diff_verdict: "Werdykt dla robota {crawler} zmienił się z „{before}” na „{after}”.",
  diff_terms: "Werdykt dla regulaminu zmienił się z „{before}” na „{after}”.",
  diff_terms_lost: "Werdykt dla regulaminu zmienił się z „{before}” na „{after}”. {reason}",
  diff_robots_state: "Stan pliku robots.txt zmienił się z „{before}” na „{after}”.",
  diff_robots_added: "Wiersz {line} pliku robots.txt jest nowy: {text}",
  diff_robots_removed: "Dawny wiersz {line} pliku robots.txt zniknął: {text}",
  diff_robots_rewritten: "Plik robots.txt napisano od nowa: liczba zmienionych wierszy przekracza {limit}.",
  diff_clause_added: "Tej klauzuli wcześniej nie znaleziono: „{quote}”",
  diff_clause_removed: "Tej klauzuli już nie znajdujemy: „{quote}”",
  diff_clause_reclassified: "Ta klauzula brzmi tak samo, ale jest teraz inaczej oceniana: „{quote}”",
  diff_policy:
    "Zasady robota {crawler} zmieniły się między audytami. Jego werdykt zmienił się z „{before}” na „{after}”, co nie musi wynikać ze zmian w witrynie.",
};
