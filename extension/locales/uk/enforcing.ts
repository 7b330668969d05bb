export const enforcing = {
  enforcing_title: "Примусове дотримання robots.txt",
  enforcing_whom: "Відмовляти їм там, де відмовляє найновіший robots.txt:",
  enforcing_breach: "порушив правила файлу",
  enforcing_named: "названий у файлі, отримав заборонене",
  enforcing_exempt: "отримав заборонене, що дозволяють його правила",
  enforcing_unnamed: "отримав заборонене групою *; це може бути ваш інструмент",
  enforcing_server: "Сервер",
  enforcing_rule: "Правило",
  enforcing_download: "Завантажити правило",
};
