export const watches = {
  watch_terms_unread: "Не вдалося прочитати умови. {reason}",
  watch_terms_kept: "Не вдалося прочитати умови, тож чинним лишається їхній останній відомий стан. {reason}",
  watch_wish_broken: "Побажання «{reason}» не виконано.",

  webhook_changed: "wouldread: новини про {url}",
  webhook_failing: "wouldread не зміг прочитати весь сайт {url}",
  webhook_more: "І ще {count|# зміна|# зміни|# змін}.",
  webhook_bad_url: "Вебхук потребує повної адреси http або https, без імені й пароля.",
  webhook_exists: "Ця адреса вже є вебхуком. Щоб отримати новий секрет, вилучіть її та додайте знову.",
  webhook_too_many: "Цей робочий простір уже має найбільшу дозволену кількість вебхуків: {limit}.",
  webhook_status: "Отримувач відповів кодом HTTP {status}.",
  webhook_redirect: "Отримувач відповів кодом HTTP {status}. Переспрямування не виконуються: додайте кінцеву адресу.",
  webhook_timeout: "{host} не відповів за {seconds} с.",
  webhook_no_answer: "Виклик до {host} лишився без відповіді. Перевірте ім’я, порт і сертифікат.",
  webhook_bad_port: "{host} має порт сервера іншого типу, до якого сервіс не звертається.",
};
