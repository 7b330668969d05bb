export const popup = {
  popup_not_web_title: "Nie można zrobić audytu tej strony",
  popup_not_web:
    "Roboty odwiedzają tylko adresy zaczynające się od http lub https. Otwórz witrynę i kliknij tu ponownie.",
  popup_file_title: "Nie można zrobić audytu pliku",
  popup_file:
    "Ten plik jest na Twoim komputerze, gdzie żaden robot nie zagląda. Otwórz opublikowaną witrynę i kliknij tu ponownie.",
  popup_terms: "Regulamin:",
  popup_findings: "{count|# ustalenie|# ustalenia|# ustaleń}",
  popup_open_panel: "Otwórz panel",
  popup_open_tab: "W karcie",

  badge_title: "wouldread, audyt z {time}",
};
