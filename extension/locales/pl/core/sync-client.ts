export const syncClient = {
  sync_timeout: "Serwer {server} nie odpowiedział w ciągu {seconds} s.",
  sync_other_site:
    "Pod adresem {server} coś odpowiada, ale nie jak usługa wouldread. Sprawdź adres i to, czy usługa działa.",
  sync_no_consent: "Synchronizacja jest zatrzymana: Firefox nie ma Twojej zgody na wysyłanie adresów i treści witryn.",
  sync_stopped_here: "Synchronizacja nie powiodła się w tej przeglądarce: {problem}",
  sync_copy_deleted: "Audyt usunięto z tej przeglądarki, więc nie można go już wysłać.",
  sync_site_gone: "Serwer nie ma już audytu witryny {site}. Aby udostępnić swoje oceny, wyślij cały audyt.",
  sync_preview_again:
    "Wcześniejsza wersja nie zapisała, czy potwierdzono cały audyt, czy tylko Twoje oceny. Otwórz podgląd ponownie.",
  sync_old_server:
    "Na serwerze działa wcześniejsza wersja wouldread, która tego nie potrafi. Poproś operatora o aktualizację.",
};
