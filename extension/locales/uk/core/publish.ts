export const publish = {
  publish_on_file: "Звичайний файл",
  publish_on_shopify: "Shopify",
  publish_on_wordpress: "WordPress, WooCommerce",
  publish_on_nextjs: "Next.js",
  publish_on_prestashop: "PrestaShop",
  publish_on_magento: "Magento",
  publish_on_shoper: "Shoper",
  publish_file_step: "Опублікуйте його як {url} замість наявного файлу.",

  publish_managed:
    "Рядки з 1 по {lines} додає Cloudflare, коли віддає файл. Виправлення їх не змінює й перевірене разом із ними. Не вставляйте їх у власний файл.",
  publish_managed_in_the_way:
    "Рядок {line}, «{text}», додає Cloudflare, тож публікація власного файлу його не змінить.",
  publish_managed_setting:
    "Щоб прибрати рядки Cloudflare, відкрийте в ньому сторінку Security Settings, виберіть фільтр Bot traffic і вимкніть «Instruct AI bot traffic with robots.txt». Тоді зникнуть усі їхні заборони, тож потім підготуйте нове виправлення з тими, які хочете зберегти.",
  publish_managed_merged:
    "Рядки Cloudflare теж мають групу для: {agents}. RFC 9309 об’єднує її з вашою, і виправлення на це покладається. Робот, який читає лише першу групу, виправлення не побачить.",
  publish_managed_policy:
    "Теперішній файл — лише коментар, який Cloudflare віддає, коли сайт не має robots.txt. Чернетка його пропускає, і він зникне, щойно ви опублікуєте власний файл.",

  publish_later_defaults:
    "Код виводить чернетку й додає типові правила, яких ще не знає. Вони не перевірені й не потрапляють до груп, які додали ви. Відкликане згодом типове правило залишається, доки ви не видалите тут його рядок.",
  publish_shopify_open:
    "У панелі Shopify перейдіть до Online Store > Themes і для опублікованої теми виберіть Edit code.",
  publish_shopify_file:
    "У теці templates відкрийте robots.txt.liquid і збережіть його копію. Якщо його немає, додайте файл із такою назвою.",
  publish_shopify_paste: "Замініть увесь його вміст цим кодом і збережіть.",
  publish_shopify_unseen:
    "Ми бачимо лише те, що віддає {url}. Правила, які теперішній код має для інших доменів, не переносяться, а видалене ним рідкісне типове правило може повернутися. Після зміни теми додайте файл знову.",
  publish_wordpress_physical:
    "Перевірте, чи є в кореневій теці сайту файл robots.txt. Якщо є, WordPress про нього не запитують: опублікуйте там звичайний файл.",
  publish_wordpress_save: "Інакше збережіть цей код як {file} замість попереднього.",
  publish_wordpress_activate: "У розділі «Плагіни» активуйте «robots.txt by wouldread» і очистьте кеш сторінок.",
  publish_wordpress_plugins:
    "Фільтр працює після фільтрів SEO-плагінів і зберігає їхні рядки. Плагін, що записує справжній файл або сам відповідає на запит, має перед ним перевагу.",
  publish_wordpress_not_asked:
    "{url} не містить рядків WordPress, тож запит може до нього не доходити. Тоді спрацює лише звичайний файл.",
  publish_nextjs_save: "Збережіть це як {file}, у src/, якщо тека app там.",
  publish_nextjs_others:
    "Приберіть усе інше, що створює robots.txt, наприклад public/robots.txt, {other} або крок збирання. Потім розгорніть сайт.",
  publish_nextjs_static:
    "Правила app/robots.ts (userAgent, allow, disallow, crawlDelay) не можуть виразити «{text}», тому це статичний файл, який Next.js віддає без змін.",
  publish_nextjs_unseen:
    "Припускаємо App Router. Без нього покладіть звичайний файл у public/. Якщо теперішній код дає попереднім версіям інші правила, перенесіть це.",
  publish_prestashop_upload:
    "Завантажте це як robots.txt у кореневу теку домену через FTP або файловий менеджер хостингу замість наявного файлу.",
  publish_prestashop_generate:
    "Кнопка «Generate robots.txt file» у Shop Parameters > Traffic & SEO перезаписує файл і скасовує виправлення. Збережіть копію.",
  publish_magento_open:
    "У панелі перейдіть до Content > Design > Configuration і відредагуйте рядок Global або рядок свого сайту, якщо він має власний текст.",
  publish_magento_paste:
    "У розділі Search Engine Robots замініть цим текст поля «Edit custom instruction of robots.txt File». Збережіть і очистьте кеш.",
  publish_magento_physical:
    "Припускаємо Magento 2. Справжній файл robots.txt на сервері віддається замість цього поля: тоді замініть цей файл.",
  publish_magento_sitemaps:
    "Якщо Magento сам додає мапи сайту до robots.txt, їхні рядки з’являться двічі. Це не шкодить.",
  publish_shoper_open: "У панелі магазину пошукайте robots.txt у налаштуваннях SEO (Pozycjonowanie).",
  publish_shoper_paste:
    "Замініть його вміст цим текстом і збережіть. Якщо такого поля немає, надішліть цей текст до підтримки Shoper.",
  publish_shoper_unconfirmed:
    "Ці кроки не підтверджено документацією Shoper. Платформа може також додавати власні рядки, тож потім перевірте опублікований файл.",
};
