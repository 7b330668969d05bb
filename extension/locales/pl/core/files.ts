export const files = {
  files_empty: "Plik jest pusty.",
  files_not_utf8: "Wiersz {line} zawiera literę, która nie jest zapisana w UTF-8. Zapisz plik jako UTF-8.",
  files_is_report: "To raport, który nie zawiera dowodów. Podaj paczkę, którą zapisuje „wouldread audit --save”.",
  files_is_har:
    "To plik HAR, który nie zawiera raportu. Zrób z niego paczkę poleceniem „wouldread audit WITRYNA --har PLIK --save bundle.json”.",
};
