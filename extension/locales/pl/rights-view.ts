export const rightsView = {
  rightsView_name: "Prawa",
  rightsView_intro: "Wybierz odpowiedź, aby zobaczyć słowa lub wiersz, z których wynika.",
  rightsView_audit: "Wykonaj audyt ponownie",
  rightsView_snippets: "Co opublikować",
  rightsView_also_assumed: "Poniższy dowód zakłada, że to opublikujesz.",
  rightsView_also_publish: "Do opublikowania obok robots.txt",
};
