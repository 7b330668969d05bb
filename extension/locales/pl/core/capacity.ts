export const capacity = {
  service_unavailable: "Usługa nie może teraz korzystać ze swojej bazy danych. Spróbuj ponownie za chwilę.",
  service_busy: "Usługa była zbyt zajęta, aby odtworzyć tę paczkę. Spróbuj ponownie za chwilę.",
  service_stalled: "Żądanie przestało napływać przed końcem. Wyślij je ponownie.",
  recheck_too_costly: "Audyt tej witryny wymaga więcej czasu lub pamięci, niż pozwala usługa.",
  recheck_busy: "Usługa była zbyt zajęta, aby dokończyć własny audyt tej witryny.",
};
