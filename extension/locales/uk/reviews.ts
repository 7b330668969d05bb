export const reviews = {
  reviews_yours: "Ваше рішення",
  reviews_confirm: "Підтвердити",
  reviews_reject: "Відхилити",
  reviews_withdraw: "Відкликати",
  reviews_you: "Ви",
  reviews_note: "Нотатка",
  reviews_add_note: "Додати нотатку",
  reviews_edit_note: "Змінити нотатку",
  reviews_save_note: "Зберегти нотатку",
  reviews_note_unsaved: "Нотатка потрапить в експорт лише після збереження.",
  reviews_note_waits: "Вашу нотатку збережено, вона повернеться з наступним рішенням.",
  reviews_discard_note: "Видалити нотатку",
};
