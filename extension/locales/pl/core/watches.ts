export const watches = {
  watch_terms_unread: "Nie udało się odczytać regulaminu. {reason}",
  watch_terms_kept: "Nie udało się odczytać regulaminu, więc liczy się jego ostatni znany stan. {reason}",
  watch_wish_broken: "Życzenie „{reason}” nie jest spełnione.",

  webhook_changed: "wouldread: nowe informacje o {url}",
  webhook_failing: "wouldread nie odczytał całej witryny {url}",
  webhook_more: "I jeszcze {count|# zmiana|# zmiany|# zmian}.",
  webhook_bad_url: "Webhook wymaga pełnego adresu http lub https, bez nazwy użytkownika i hasła.",
  webhook_exists: "Ten adres już jest webhookiem. Aby dostać nowy sekret, usuń go i dodaj ponownie.",
  webhook_too_many: "Ten obszar roboczy ma już największą dozwoloną liczbę webhooków: {limit}.",
  webhook_status: "Odbiorca odpowiedział kodem HTTP {status}.",
  webhook_redirect:
    "Odbiorca odpowiedział kodem HTTP {status}. Przekierowania nie są obsługiwane: dodaj adres docelowy.",
  webhook_timeout: "{host} nie odpowiedział w ciągu {seconds} s.",
  webhook_no_answer: "Wywołanie {host} pozostało bez odpowiedzi. Sprawdź nazwę, port i certyfikat.",
  webhook_bad_port: "{host} ma port serwera innego rodzaju, z którym usługa się nie łączy.",
};
