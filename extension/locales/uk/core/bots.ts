export const bots = {
  bots_notice: "Лише те, що цим ботам каже сам файл. Аудит враховує також перепони, збої та директиви сторінок.",
  bots_search: "Пошукові системи",
  bots_assistant: "ШІ-асистенти",
  bots_ai_search: "Пошук із ШІ",
  bots_ai_training: "Навчання ШІ",
  bots_prices: "Моніторинг цін",
  bots_may_ignore: "{operator} повідомляє, що {token} може завантажити сторінку попри robots.txt.",
  bots_never_fetches:
    "{token} нічого не завантажує. Він повідомляє компанії {operator}, чи можна використовувати сторінки для навчання.",
  bots_also_answers:
    "{token} нічого не завантажує. Заборона для нього вилучає сторінки з навчання, але й з відповідей асистента компанії {operator}.",
  bots_follows_others:
    "Без власної групи {token} може виконувати ваші правила для інших пошукових ботів замість правил для всіх ботів (*).",
  bots_seo: "Інструменти SEO",
  bots_ads: "Реклама",
  bots_preview: "Перегляд посилань",
  bots_archive: "Архіви",
  bots_other: "Інші цілі",
  bots_may_ignore_assumed: "Ми припускаємо, що {token} компанії {operator} може завантажити сторінку попри robots.txt.",
  bots_control_token:
    "{token} нічого не завантажує. Він повідомляє компанії {operator}, як можна використовувати сторінки.",

  agents_title: "Інші боти",
  agents_notice:
    "Кожного оцінено за його політикою, для головної та перевіреної сторінки. Правило брандмауера для назви бота покаже лише перевірка брандмауера.",
  agents_refused: "відмова для {refused} з {total}",
  agents_partly: "{count} частково",
  agents_unknown: "{count} невідомо",
  agents_all_unknown: "невідомо",
  agents_use_reads: "Використання дозволено",
  agents_use_partial: "Використання дозволено частково",
  agents_use_blocked: "Використання заборонено",

  agent_reads: "Ми не побачили нічого, що не пускало б {crawler} на головну чи на перевірену сторінку.",
  agent_fallbackRule:
    "Рядок {line} у robots.txt не пускає {agent} на {url}. Файл не називає {crawler}, тож він виконує правила цієї групи.",
  agent_firstGroup:
    "Рядок {line} у robots.txt не пускає {crawler} на {url}. Він читає лише першу призначену для нього групу.",
  agent_followsGroup:
    "robots.txt не називає {crawler}, тож він виконує правила групи для {agent}, а не групи для всіх ботів (*).",
  agent_mayIgnore:
    "Рядок {line} у robots.txt забороняє {url} для {crawler}, але він може завантажити сторінку попри цей файл.",
  agent_mayGoOn: "{reason} {crawler} може завантажити сторінку й без цього файлу, тож ми не можемо сказати напевно.",
  agent_neverObeys: "{crawler} не зважає на robots.txt, тож жоден рядок його не зупинить.",
  agent_obedienceUnstated: "Ми не бачили заяви оператора, що {crawler} виконує robots.txt. Вважаємо, що виконує.",
  agent_mayFollowOther:
    "robots.txt не називає {crawler}, тож він може виконувати правила групи для {agent} або для всіх ботів (*). Щодо {url} вони різняться. Назвіть його, щоб мати певність.",
  agent_usesLastCopy:
    "{reason} Тоді {crawler} керується своєю останньою копією robots.txt, якої ми не бачимо, або жодними правилами.",
  agent_readsAll: "{reason} Тоді {crawler} вважає весь сайт відкритим.",
  agent_delayUnstated: "robots.txt просить {asked} с між запитами. Ми не знаємо, чи {crawler} зважає на Crawl-delay.",
  agent_useAllowed:
    "{crawler} нічого не завантажує. robots.txt йому не відмовляє, тож {operator} може використовувати ці сторінки в межах цього токена.",
  agent_useRefused:
    "Рядок {line} у robots.txt забороняє {url} для {crawler}, а отже й використання, якого стосується цей токен.",
  agent_nameRefused:
    "Сервер відповідає кодом {status}, коли наш запит називає {crawler}. Він може відхиляти цю назву або лише тих, хто її підробляє, тож ми не знаємо, що отримує справжній бот.",
  agent_outOfIndex: "Сторінку позначено {directive}, тож {crawler} її не індексує.",
  agent_noSnippet: "Сторінку позначено {directive}, тож результати від {crawler} не показують її фрагмента.",
  agent_noLinks: "Сторінку позначено {directive}, тож {crawler} не переходить за її посиланнями.",
  agent_noCopy: "Сторінку позначено {directive}, тож копію, збережену {crawler}, не показують.",
  agent_outOfAnswers: "Сторінку позначено {directive}, тож прочитане там {crawler} не потрапляє у відповіді ШІ.",
  agent_outOfTraining: "Сторінку позначено {directive}, тож прочитане там {crawler} не використовують для навчання.",
  agent_useUndecided:
    "{reason} Доки robots.txt не відповість, він ні дозволяє, ні забороняє використання, якого стосується {crawler}.",
};
