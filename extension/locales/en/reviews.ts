export const reviews = {
  reviews_yours: "Your decision",
  reviews_confirm: "Confirm",
  reviews_reject: "Reject",
  reviews_withdraw: "Withdraw",
  reviews_you: "You",
  reviews_note: "Note",
  reviews_add_note: "Add a note",
  reviews_edit_note: "Edit the note",
  reviews_save_note: "Save the note",
  reviews_note_unsaved: "Exports have the note once you save it.",
  reviews_note_waits: "Your note is kept, and comes back with your next decision.",
  reviews_discard_note: "Discard the note",
} as const;
