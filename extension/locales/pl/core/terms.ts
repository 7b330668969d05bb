export const terms = {
  terms_bad_call: "Regulamin trzeba podać jako tekst, w formacie „html” lub „text”.",
  terms_clauses_cut: "Dokument ma zbyt wiele klauzul, by je wszystkie wymienić. Limit dla każdego rodzaju: {clauses}.",
  terms_empty:
    "W dokumencie nie ma tekstu do odczytania. Strona może go pokazywać dopiero po uruchomieniu skryptów lub zalogowaniu.",
  terms_garbled:
    "Tekst jest zniekształcony: brakuje w nim liter lub spacji. Jeśli to plik tekstowy, zapisz go w UTF-8.",
  terms_spoilt_word:
    "Słowo „{word}” straciło literę przez błędne kodowanie, i to tam, gdzie tekst mówi o robotach. Jeśli to plik tekstowy, zapisz go w UTF-8.",
  terms_pdf_broken: "Plik PDF jest uszkodzony i nie da się go otworzyć.",
  terms_pdf_locked: "Plik PDF wymaga hasła.",
  terms_pdf_scan: "Plik PDF jest w całości lub w dużej części skanem: jego strony to obrazy bez tekstu do odczytania.",
  terms_pdf_too_long: "Plik PDF ma zbyt wiele stron, by go odczytać. Limit: {pages}.",
  terms_too_complex:
    "Strona ma za dużo elementów lub atrybutów albo zbyt głęboko je zagnieżdża, by dało się ją odczytać.",
  terms_too_large: "Dokument jest zbyt duży, by go odczytać. Limit: {megabytes} MB.",
  terms_too_long: "Dokument ma zbyt wiele wierszy lub zdań, by go odczytać. Limit: {sentences}.",
  terms_unknown_format:
    "Plik nie jest stroną internetową, plikiem PDF ani zwykłym tekstem. Zapisz go w jednym z tych formatów.",
  terms_unknown_language:
    "Cały tekst lub jego duża część jest w języku, którego wouldread nie zna. Obsługiwane języki to angielski, polski, ukraiński, niemiecki, francuski, włoski i hiszpański.",
  terms_why_forbidden: "Klauzula wymienia „{act}”, a słowa „{rule}” tego zabraniają.",
  terms_why_needs_consent: "Klauzula wymienia „{act}”, a słowa „{rule}” uzależniają to od zgody.",
  terms_why_excluded: "Klauzula wymienia „{act}”, a słowa „{rule}” wyłączają to z licencji.",
  terms_why_reserved: "Klauzula wymienia „{act}”, a słowa „{rule}” zastrzegają to prawo dla właściciela witryny.",
  terms_why_allowed_only: "Klauzula wymienia „{act}”, a słowa „{rule}” pozwalają na to tylko w niektórych przypadkach.",
  terms_why_personal_use: "Słowa „{act}” ograniczają korzystanie z witryny lub jej treści do użytku osobistego.",
  terms_why_humans_only: "Słowa „{act}” zastrzegają witrynę dla ludzi, a więc wykluczają programy.",
  terms_review_rate:
    "Klauzula zdaje się zabraniać automatyzacji tylko powyżej pewnego obciążenia („{words}”). Nie uznajemy jej za zakaz.",
  terms_review_robots_txt:
    "Klauzula zdaje się zabraniać tylko tego, czego zabrania robots.txt („{words}”). Nie uznajemy jej za zakaz.",
  terms_review_ai_training:
    "Klauzula zdaje się zabraniać tylko użycia na potrzeby AI („{words}”). Nie uznajemy jej za zakaz.",
  terms_review_unplaced:
    "We fragmencie padają słowa „{words}”, ale nie jest jasne, czy zakazuje on robotów. Nie uznajemy go za zakaz.",
  terms_review_net:
    "Fragment czegoś zakazuje, mówi o witrynie i wspomina „{words}”, ale żadna reguła nie odczytuje go jako zakazu robotów. Nie uznajemy go za zakaz.",
};
