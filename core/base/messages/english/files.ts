export const files = {
  files_empty: "The file is empty.",
  files_not_utf8: "Line {line} holds a letter that is not saved as UTF-8. Save the file as UTF-8.",
  files_is_report: "This is a report, which holds no evidence. Give a bundle, as “wouldread audit --save” writes it.",
  files_is_har:
    "This is a HAR file, which holds no report. Make a bundle of it with “wouldread audit SITE --har FILE --save bundle.json”.",
} as const;
