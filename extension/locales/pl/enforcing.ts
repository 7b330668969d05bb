export const enforcing = {
  enforcing_title: "Wyegzekwuj robots.txt",
  enforcing_whom: "Odmawiaj im tam, gdzie odmawia najnowszy robots.txt:",
  enforcing_breach: "złamał zasady z pliku",
  enforcing_named: "wymieniony w pliku, pobrał to, czego plik zabrania",
  enforcing_exempt: "pobrał to, czego plik zabrania, na co pozwalają jego zasady",
  enforcing_unnamed: "pobrał to, czego zabrania grupa *; może to być Twoje narzędzie",
  enforcing_server: "Serwer",
  enforcing_rule: "Reguła",
  enforcing_download: "Pobierz regułę",
};
