export const rightsView = {
  rightsView_name: "Rights",
  rightsView_intro: "Choose an answer to see the words or the line behind it.",
  rightsView_audit: "Audit the site again",
  rightsView_snippets: "What to publish",
  rightsView_also_assumed: "The proof below counts on this.",
  rightsView_also_publish: "To publish beside robots.txt",
} as const;
