export const common = {
  extension_description:
    "Дізнайтеся, чи читали б сайт AppWatchBot, PurrScoutBot, AgeTechPrismReader і Applebot та що їх зупиняє.",
  extension_language: "uk",

  ui_loading: "Завантаження…",
  ui_cancel: "Скасувати",
  ui_no_date: "(дата невідома)",
  ui_try_again: "Спробувати ще раз",
  ui_error_title: "Не вдалося",
  ui_storage_full:
    "У браузері бракує місця, щоб це зберегти. Усе збережене раніше ціле. Звільніть місце на диску або видаліть старі аудити й спробуйте ще раз.",
  ui_storage_private: "У приватному вікні нічого не зберігається.",

  ui_basis_stated_hint: "Так сказано в політиці оператора.",
  ui_basis_standard_hint: "Політика про це мовчить, тому вирішує стандарт robots.txt або HTTP.",
  ui_basis_assumed_hint: "Ніхто не повідомляє, що тут відбувається, тому це наше припущення.",

  ui_page: "Ця сторінка:",
  ui_page_allowed: "дозволена",
  ui_page_not_allowed: "заборонена",
  ui_page_read: "читав би",
  ui_page_not_read: "не читав би",
  ui_page_allowed_unknown: "правил не прочитано",
  ui_page_read_unknown: "невідомо, чи читав би",

  ui_requests: "Запити по черзі ({count})",
  ui_page_at: "Сторінка {address}:",
  ui_as_wished: "як ви бажаєте",
  ui_against_wish: "всупереч бажанню",
  ui_wishes_unmet: "{count|# невиконане бажання|# невиконані бажання|# невиконаних бажань}",
  ui_firewall_date: "За перевіркою брандмауера від {time}.",
  ui_wish_met: "Виконано",
  ui_wish_unmet: "Не виконано",
  ui_wish_unknown: "Невідомо",
  ui_homepage: "Головна сторінка:",
};
