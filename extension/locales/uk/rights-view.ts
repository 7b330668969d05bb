export const rightsView = {
  rightsView_name: "Права",
  rightsView_intro: "Виберіть відповідь, щоб побачити слова чи рядок, на яких вона ґрунтується.",
  rightsView_audit: "Виконати аудит ще раз",
  rightsView_snippets: "Що опублікувати",
  rightsView_also_assumed: "Доказ нижче припускає, що ви це опублікуєте.",
  rightsView_also_publish: "Що опублікувати поряд із robots.txt",
};
