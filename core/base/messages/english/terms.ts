export const terms = {
  terms_bad_call: "The terms must be given as text, with the format “html” or “text”.",
  terms_clauses_cut: "The document has too many clauses to list. The limit for each sort is {clauses}.",
  terms_empty: "The document has no text to read. A page may need scripts or a login to show it.",
  terms_garbled: "The text is garbled: its letters or spaces are lost. If it is a text file, save it as UTF-8.",
  terms_spoilt_word:
    "The word “{word}” has lost a letter to a wrong encoding, where the text speaks of robots. If it is a text file, save it as UTF-8.",
  terms_pdf_broken: "The PDF file is damaged and cannot be opened.",
  terms_pdf_locked: "The PDF file needs a password.",
  terms_pdf_scan: "The PDF file is wholly or largely a scan: its pages are pictures with no text to read.",
  terms_pdf_too_long: "The PDF file has too many pages to read. The limit is {pages}.",
  terms_too_complex: "The page has too many elements or attributes, or nests them too deeply, to be read.",
  terms_too_large: "The document is too large to read. The limit is {megabytes} MB.",
  terms_too_long: "The document has too many lines or sentences to read. The limit is {sentences}.",
  terms_unknown_format: "The file is not a web page, a PDF or plain text. Save it as one of those.",
  terms_unknown_language:
    "Much or all of the text is in a language that wouldread does not read. It reads English, Polish, Ukrainian, German, French, Italian and Spanish.",
  terms_why_forbidden: "The clause names “{act}”, and the words “{rule}” forbid it.",
  terms_why_needs_consent: "The clause names “{act}”, and the words “{rule}” make it depend on permission.",
  terms_why_excluded: "The clause names “{act}”, and the words “{rule}” leave it out of the licence.",
  terms_why_reserved: "The clause names “{act}”, and the words “{rule}” keep that right for the site's owner.",
  terms_why_allowed_only: "The clause names “{act}”, and the words “{rule}” allow it only in some cases.",
  terms_why_personal_use: "The words “{act}” limit the site or its content to personal use.",
  terms_why_humans_only: "The words “{act}” keep the site for people, and so shut programs out.",
  terms_review_rate:
    "The clause seems to bar automation only above a certain load (“{words}”). It is not counted as a ban.",
  terms_review_robots_txt:
    "The clause seems to bar only what robots.txt refuses (“{words}”). It is not counted as a ban.",
  terms_review_ai_training: "The clause seems to bar only use for AI (“{words}”). It is not counted as a ban.",
  terms_review_unplaced:
    "The passage mentions “{words}”, but it is not clear that it bars crawlers. It is not counted as a ban.",
  terms_review_net:
    "The passage forbids something, names the site and mentions “{words}”, but no rule reads it as a ban on crawlers. It is not counted as a ban.",
} as const;
