export const sync = {
  sync_bad_server: "„{address}” nie jest adresem serwera. Wpisz go tak: https://sync.example.",
  sync_bad_token:
    "Token zawiera tylko litery łacińskie, cyfry i znaki interpunkcyjne, bez spacji. Skopiuj go ponownie.",
  sync_offline: "Serwer {server} nie odpowiedział.",
  sync_not_a_service: "Odpowiedź z {server} (HTTP {status}) nie pochodzi od usługi wouldread.",

  service_malformed: "Żądanie ma nieprawidłową postać: {problem}",
  service_unauthorized: "Brakuje tokenu albo jest on błędny lub unieważniony.",
  service_forbidden: "Do tego potrzebny jest token z rolą „{role}”.",
  service_not_found: "Pod tym adresem nic nie ma albo zostało to usunięte.",
  service_too_large: "Żądanie przekracza limit {megabytes} MB.",
  service_too_many: "Zbyt wiele żądań. Spróbuj ponownie za {seconds} s.",
  service_fault: "W usłudze wystąpił błąd wewnętrzny. Spróbuj ponownie później.",
  service_draft:
    "Ten audyt użył szkicu robots.txt, więc działająca witryna nie może go potwierdzić. Zrób audyt działającej witryny.",
  service_private_host:
    "{host} to adres prywatny, którego ta usługa nie odwiedza. Jej operator może na to zezwolić opcją --allow-private.",
  service_not_reproduced: "Raport nie wynika z dowodów zawartych w paczce.",
  service_too_costly: "Odtworzenie tej paczki wymaga więcej czasu lub pamięci, niż pozwala usługa.",
  service_too_many_watches: "Ten obszar roboczy osiągnął już limit obserwowanych witryn: {limit}.",
  service_too_many_reviews: "Oceny jednej witryny mogą zajmować najwyżej {megabytes} MB.",
  service_last_manager: "To ostatni token, który może zarządzać obszarem roboczym. Najpierw utwórz inny.",

  recheck_no_answer: "Usługa nie dostała odpowiedzi z {url}.",
  recheck_overloaded: "Adres {url} odpowiedział usłudze kodem HTTP {status}, czyli przejściowym błędem.",
  recheck_refused: "Adres {url} odmówił usłudze dostępu kodem HTTP {status}.",
  recheck_challenge: "Adres {url} odpowiedział usłudze testem antybotowym.",
  recheck_private: "{url} prowadzi pod adres prywatny, którego ta usługa nie odwiedza.",
  recheck_hindered: "Usługa nie zdołała odczytać całej witryny. {reason}",
  recheck_gave_up: "Mimo kilku prób usługa nie zdołała ukończyć własnego audytu tej witryny.",

  share_pending: "Jeszcze niezweryfikowany: usługa musi najpierw zrobić audyt działającej witryny.",
  share_verified:
    "Zweryfikowany {date}: usługa zrobiła audyt działającej witryny i uzyskała te werdykty i klauzule. Reszta, w tym to, co witryna mówi o każdym zastosowaniu, opiera się na przesłanych dowodach.",
  share_differs: "Niezweryfikowany: {date} usługa zrobiła audyt działającej witryny i uzyskała inny wynik.",
  share_unreachable: "Niezweryfikowany: {date} usługa nie mogła zrobić audytu działającej witryny.",
  share_more_differences: "I jeszcze {count|# różnica|# różnice|# różnic}.",
  service_deleted_since:
    "Ten audyt usunięto z serwera już po tym, jak wybrano jego wysłanie. Wyślij go ponownie, jeśli ma tam wrócić.",
};
