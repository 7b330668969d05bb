export const reviews = {
  reviews_yours: "Twoja decyzja",
  reviews_confirm: "Potwierdź",
  reviews_reject: "Odrzuć",
  reviews_withdraw: "Wycofaj",
  reviews_you: "Ty",
  reviews_note: "Notatka",
  reviews_add_note: "Dodaj notatkę",
  reviews_edit_note: "Edytuj notatkę",
  reviews_save_note: "Zapisz notatkę",
  reviews_note_unsaved: "Notatka trafi do eksportu dopiero po zapisaniu.",
  reviews_note_waits: "Twoja notatka została zachowana i wróci z następną decyzją.",
  reviews_discard_note: "Usuń notatkę",
};
