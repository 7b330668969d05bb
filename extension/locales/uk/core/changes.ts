export const changes = {
  diff_verdict: "Вердикт для {crawler} змінився з «{before}» на «{after}».",
  diff_terms: "Вердикт щодо умов змінився з «{before}» на «{after}».",
  diff_terms_lost: "Вердикт щодо умов змінився з «{before}» на «{after}». {reason}",
  diff_robots_state: "Стан robots.txt змінився з «{before}» на «{after}».",
  diff_robots_added: "Рядок {line} у robots.txt новий: {text}",
  diff_robots_removed: "Колишній рядок {line} зник із robots.txt: {text}",
  diff_robots_rewritten: "robots.txt переписано: кількість змінених рядків перевищує {limit}.",
  diff_clause_added: "Цього пункту раніше не було знайдено: «{quote}»",
  diff_clause_removed: "Цього пункту більше не знайдено: «{quote}»",
  diff_clause_reclassified: "Слова цього пункту ті самі, але тепер його витлумачено інакше: «{quote}»",
  diff_policy:
    "Політика бота {crawler} змінилася між аудитами. Його вердикт змінився з «{before}» на «{after}», і причиною може бути не сайт.",
};
