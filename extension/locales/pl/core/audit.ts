export const audit = {
  audit_badUrl: "„{text}” nie jest adresem internetowym. Wpisz go tak: sklep.example lub https://sklep.example/strona.",
  audit_badOption: "Jedna z opcji audytu jest nieprawidłowa: {problem}",

  audit_notSaved: "W zapisanych dowodach nie ma odpowiedzi z adresu {url}.",
  audit_noPermission: "wouldread nie ma uprawnienia do pobrania {url}.",
  audit_privateAddress: "Adres {url} jest w sieci prywatnej, do której audyt publicznej witryny nigdy nie wchodzi.",
  audit_budget: "Audyt wyczerpał limit żądań ({limit}), zanim dotarł do {url}.",
  audit_wouldreadDisallowed: "Plik robots.txt witryny wymienia wouldread i zabrania mu czytać {url}.",
  audit_siteOverloaded: "Witryna poprosiła o przerwę (429 lub 503), więc audyt nie pobrał {url}.",

  audit_challenge: "Adres {url} odpowiada testem antybotowym ({vendor}).",
  audit_login: "Strona {url} wymaga zalogowania lub hasła.",
  audit_tooManyRedirects: "Przekierowania przez {url} nie prowadzą do żadnej strony.",
  audit_tooLarge: "Odpowiedź z {url} ma ponad {megabytes} MB, czyli więcej, niż czyta wouldread.",
  audit_tooComplex:
    "{url} ma za dużo elementów lub atrybutów albo zbyt głęboko je zagnieżdża, by wouldread mógł je odczytać.",
  audit_timeout: "Adres {url} nie przysłał pełnej odpowiedzi w ciągu {seconds} s.",
  audit_noAnswer: "Adres {url} nie odpowiedział lub przerwał odpowiedź.",
  audit_errorStatus: "Adres {url} odpowiada błędem {status}.",

  audit_termsBan: "Regulamin zabrania automatycznego czytania witryny.",
  audit_termsRestricted: "Regulamin ogranicza kopiowanie lub wykorzystanie treści, ale nie zakazuje robotów.",
  audit_termsNone:
    "Przeczytaliśmy regulamin i nie znaleźliśmy klauzuli, która zakazuje robotów lub ogranicza kopiowanie.",
  audit_termsNotLinked: "Na stronie głównej nie rozpoznaliśmy linku do regulaminu.",
  audit_termsUnseen: "Nie udało się odczytać strony głównej, więc nie mogliśmy poszukać regulaminu.",
  audit_termsOnlyPoint: "Strona {url} sama nie zawiera regulaminu, tylko odsyła do innego dokumentu.",
  audit_termsNeedScripts: "Strona {url} bez skryptów nie pokazuje tekstu. Otwórz ją w przeglądarce i tam sprawdź.",
  audit_termsLeadHome: "Adres {url} prowadzi tylko z powrotem na stronę główną.",

  audit_notJson: "Plik nie jest w formacie JSON lub jest ucięty: {problem}",
  audit_notBundle: "Plik nie jest paczką wouldread. Pierwszy problem: {problem}",
  audit_notHar: "Plik nie jest ani plikiem HAR, ani paczką wouldread. Pierwszy problem: {problem}",
  audit_newerBundle: "Paczka ma format w wersji {version}. Zaktualizuj wouldread, aby ją otworzyć.",
  audit_differs: "Pole {path} ma w paczce wartość {claimed}, a z jej dowodów wynika {replayed}.",
  audit_unfoundedQuote: "Zapisana kopia {url} nie zawiera cytatu „{quote}”.",
};
