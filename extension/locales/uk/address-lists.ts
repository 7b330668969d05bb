export const addressLists = {
  addresses_title: "Відрізніть самозванців від справжніх роботів",
  addresses_why:
    "Будь-хто може вжити назву робота. Ці оператори публікують свої адреси: отримайте список або виберіть свою копію. Нічого з журналу не надсилається.",
  addresses_fetch: "Отримати",
  addresses_fetch_all: "Отримати всі відсутні списки",
  addresses_fetching: "Отримання…",
  addresses_fetched: "Отримано від оператора",
  addresses_copy: "Ваша копія: {name}",
  addresses_unused: "Не використано: {name}. {error}",
};
