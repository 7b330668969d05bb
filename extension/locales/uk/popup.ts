export const popup = {
  popup_not_web_title: "Аудит цієї сторінки неможливий",
  popup_not_web:
    "Боти відвідують лише вебадреси, що починаються з http або https. Відкрийте сайт і натисніть тут ще раз.",
  popup_file_title: "Аудит файлу неможливий",
  popup_file:
    "Цей файл на вашому комп’ютері, куди боти не заходять. Відкрийте опублікований сайт і натисніть тут ще раз.",
  popup_terms: "Умови:",
  popup_findings: "{count|# знахідка|# знахідки|# знахідок}",
  popup_open_panel: "Відкрити панель",
  popup_open_tab: "У вкладці",

  badge_title: "wouldread, аудит від {time}",
};
