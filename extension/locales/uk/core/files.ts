export const files = {
  files_empty: "Файл порожній.",
  files_not_utf8: "Рядок {line} містить літеру, яку збережено не в UTF-8. Збережіть файл як UTF-8.",
  files_is_report: "Це звіт, який не містить доказів. Дайте пакет, як його записує «wouldread audit --save».",
  files_is_har:
    "Це файл HAR, який не містить звіту. Зробіть із нього пакет командою «wouldread audit САЙТ --har ФАЙЛ --save bundle.json».",
};
