export const audit = {
  audit_badUrl: "«{text}» не є вебадресою. Запишіть її так: shop.example або https://shop.example/page.",
  audit_badOption: "Один із параметрів аудиту неправильний: {problem}",

  audit_notSaved: "У збережених доказах немає відповіді для {url}.",
  audit_noPermission: "wouldread не має дозволу завантажити {url}.",
  audit_privateAddress: "Адреса {url} належить до приватної мережі, куди аудит публічного сайту ніколи не заходить.",
  audit_budget: "Аудит вичерпав ліміт запитів ({limit}), перш ніж дійшов до {url}.",
  audit_wouldreadDisallowed: "Файл robots.txt сайту називає wouldread і забороняє йому читати {url}.",
  audit_siteOverloaded: "Сайт попросив зробити паузу (429 або 503), тому аудит не завантажив {url}.",

  audit_challenge: "Адреса {url} відповідає антибот-перевіркою ({vendor}).",
  audit_login: "Сторінка {url} вимагає входу або пароля.",
  audit_tooManyRedirects: "Переспрямування через {url} не приводять до жодної сторінки.",
  audit_tooLarge: "Відповідь з {url} перевищує {megabytes} МБ, а стільки wouldread не читає.",
  audit_tooComplex:
    "{url} має забагато елементів чи атрибутів або надто глибоко їх вкладає, тож wouldread не може це прочитати.",
  audit_timeout: "Адреса {url} не дала повної відповіді за {seconds} с.",
  audit_noAnswer: "Адреса {url} не відповіла або обірвала відповідь.",
  audit_errorStatus: "Адреса {url} відповідає помилкою {status}.",

  audit_termsBan: "Умови забороняють автоматичне читання сайту.",
  audit_termsRestricted: "Умови обмежують копіювання чи використання вмісту, але не забороняють ботів.",
  audit_termsNone: "Ми прочитали умови й не знайшли пункту, який забороняє ботів чи обмежує копіювання.",
  audit_termsNotLinked: "На головній сторінці ми не розпізнали посилання на умови.",
  audit_termsUnseen: "Головну сторінку не вдалося прочитати, тому ми не змогли пошукати умови.",
  audit_termsOnlyPoint: "Сторінка {url} сама не містить умов, а лише посилається на інший документ.",
  audit_termsNeedScripts: "Сторінка {url} без скриптів не показує тексту. Відкрийте її в браузері й перевірте там.",
  audit_termsLeadHome: "Адреса {url} лише повертає на головну сторінку.",

  audit_notJson: "Файл не у форматі JSON або обірваний: {problem}",
  audit_notBundle: "Файл не є пакетом wouldread. Перша проблема: {problem}",
  audit_notHar: "Це не файл HAR і не пакет wouldread. Перша проблема: {problem}",
  audit_newerBundle: "Пакет має формат версії {version}. Оновіть wouldread, щоб його відкрити.",
  audit_differs: "Поле {path} має в пакеті значення {claimed}, а з його доказів випливає {replayed}.",
  audit_unfoundedQuote: "Збережена копія {url} не містить цитати «{quote}».",
};
