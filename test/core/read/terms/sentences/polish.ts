import type { SentenceTable } from "./table.ts";

export const polish: SentenceTable = {
  robots: `
    Robotom sczytującym nasze treści wstęp wzbroniony.
    Nie wolno zbierać opinii za pomocą botów.
    Zabronione jest używanie programów, które zapisują zawartość Serwisu.
    Za naruszenie Regulaminu uważa się indeksowanie Sklepu przez crawlery.
    Naruszeniem Regulaminu jest przeglądanie Sklepu za pomocą botów.
    Zabrania się używania botów.
    Zakaz używania robotów indeksujących.
    Nie wolno korzystać z Serwisu przy użyciu zautomatyzowanych narzędzi.
    Klient nie może używać robotów ani pająków do przeglądania Sklepu.
    Użytkownik zobowiązuje się nie korzystać z botów w Serwisie.
    Użytkownik zobowiązany jest do powstrzymania się od używania crawlerów.
    Automatyczny dostęp do Strony wymaga uprzedniej zgody Administratora.
    Korzystanie z botów w Serwisie jest możliwe wyłącznie za zgodą Usługodawcy.
    Nie zezwalamy na dostęp do Sklepu za pomocą automatów.
    Z wyjątkiem wyszukiwarek internetowych żaden robot nie może indeksować Serwisu.
    Używanie botów do przeglądania oferty stanowi rażące naruszenie Regulaminu.
    Nie jest dozwolone wykorzystywanie oprogramowania automatyzującego korzystanie z Portalu.
    Sprzedawca nie dopuszcza stosowania robotów sieciowych.
    Licencja nie obejmuje korzystania z robotów ani podobnych narzędzi do zbierania danych.
    Nie używaj botów na naszej stronie.
    Zabronione jest uzywanie botow i robotow w serwisie.
    Usługobiorca nie jest uprawniony do używania skryptów do pobierania treści Serwisu.
    Korzystanie z Serwisu przy pomocy botów jest zabronione, z wyjątkiem wyszukiwarek.
    Użytkownikowi nie wolno uruchamiać robotów w Sklepie.
    Nie dopuszcza się używania programów automatycznie przeglądających Stronę.
    Boty nie mają prawa dostępu do Serwisu.
    Wykorzystywanie automatów do przeglądania Sklepu jest sprzeczne z Regulaminem.
    Sprzedawca nie zgadza się na używanie botów w Sklepie.
    Użytkownik nie będzie używał robotów do indeksowania Serwisu.
    Zabronione jest używanie robotów, skryptów i innych narzędzi automatycznych.
    Dostęp botów do Sklepu jest zakazany.
    Automatyczne przeglądanie Serwisu jest niedopuszczalne.
    Klientowi zabrania się posługiwania się programami typu bot lub crawler.
    Nie akceptujemy botów na naszej stronie.
    Korzystanie z Serwisu w sposób zautomatyzowany wymaga zgody.
    Roboty nie mogą odwiedzać Sklepu bez zezwolenia.
    Linkowanie jest dozwolone, ale używanie botów już nie.
    Zabronione jest korzystanie z Serwisu z wykorzystaniem robotów.
    Użytkownik zobowiązuje się nie wykorzystywać żadnych automatycznych metod dostępu.
    Niedozwolone są boty, crawlery i scrapery.
    Każde użycie robota indeksującego wymaga naszej zgody.
    Zakaz obejmuje także korzystanie z botów.
    Nie należy używać botów.
    Sklep nie może być przeglądany przez programy automatyczne.
    Wszelkie boty są zakazane.
    Sprzedawca zabrania używania robotów.
    Używanie zautomatyzowanych narzędzi do przeglądania Serwisu bez zgody stanowi naruszenie Regulaminu.
    Ze Sklepu wolno korzystać wyłącznie osobiście, bez użycia robotów.
    Konto Użytkownika, który posługuje się skryptami do odczytu stron Serwisu, zostanie zablokowane.
    Niedozwolone jest odpytywanie Serwisu przez programy działające bez udziału człowieka.
    Serwis jest przeznaczony wyłącznie dla ludzi.
    Używanie botów, robotów i pająków sieciowych - tylko po uzgodnieniu z nami.
    Użytkownik zobowiązuje się do korzystania z Serwisu bez stosowania narzędzi automatycznych.
    Korzystanie z programów typu crawler wymaga wcześniejszego kontaktu z Administratorem.
    Kupujący przyjmuje do wiadomości zakaz używania botów.
    Użycie robota do przeglądania Sklepu uprawnia Sprzedawcę do rozwiązania umowy.
    Sprzedawca nie akceptuje wizyt robotów internetowych.
    Korzystanie ze Sklepu w sposób zautomatyzowany jest zabronione.
  `,
  scraping: `
    Scraping jest zabroniony.
    Zakazane jest scrapowanie zawartości Sklepu.
    Użytkownik może przeglądać Serwis, ale nie może stosować web scrapingu.
    Nie wyrażamy zgody na scraping naszych treści.
    Bez pisemnej zgody Sprzedawcy nie można parsować stron Sklepu.
    Web scraping będzie traktowany jako naruszenie Regulaminu.
    Niedopuszczalny jest crawling Serwisu w jakimkolwiek celu, w tym do trenowania sztucznej inteligencji.
    Obowiązuje całkowity zakaz scrapingu.
    Usługobiorca zobowiązuje się, że nie będzie scrapować Serwisu.
    Sprzedawca nie udziela zgody na web scraping.
    Użytkownik nie może dokonywać tzw. screen scrapingu.
    Scraping narusza niniejszy Regulamin.
    Zakazuje się web-scrapingu.
    Scraping w celu tworzenia oprogramowania, w tym trenowania sztucznej inteligencji, jest zabroniony.
    Scraping nie jest dozwolony.
    Nie wolno scrapować ani kopiować treści.
    Dokonywanie scrapingu bez zgody jest bezprawne.
    Za niedozwolone uznaje się w szczególności przeczesywanie stron Sklepu crawlerami.
    Prosimy nie scrapować naszej strony.
    Właściciel nie życzy sobie scrapingu swoich stron.
    W razie wykrycia scrapingu Usługodawca naliczy karę umowną.
    Jeżeli chcesz scrapować nasz sklep, musisz uzyskać naszą zgodę.
    Nie scrapuj, nie kopiuj, nie kradnij.
    Web scraping traktujemy jako kradzież.
    Stosowanie technik screen scrapingu grozi odpowiedzialnością karną.
    Scraping jest u nas niemile widziany.
    Crawlowanie Serwisu bez umowy jest niezgodne z prawem.
    Prosimy, aby nie scrapować strony.
    Zakupy w Sklepie nie uprawniają do scrapowania jego zawartości.
    Za scrapowanie forum grozi ban.
  `,
  "data-extraction": `
    Zabrania się automatycznego pobierania danych ze Sklepu.
    Masowe pobieranie zdjęć i opisów jest niedozwolone.
    Nie wolno pozyskiwać danych z Serwisu w sposób zautomatyzowany.
    Zabronione jest agregowanie danych dostępnych w Serwisie.
    Użytkownik nie ma prawa tworzyć własnych baz danych z treści Serwisu.
    Ekstrakcja danych bez zgody Operatora jest zakazana.
    Klient zobowiązuje się do niepobierania zawartości baz danych Sklepu.
    Dane z Serwisu nie mogą być systematycznie kopiowane.
    Nie jest dozwolone pobieranie zawartości Serwisu w sposób zautomatyzowany.
    Zabronione jest kopiowanie bazy danych Sklepu w całości lub w istotnej części.
    Zakazane jest zbieranie danych ze Sklepu.
    Klient nie jest uprawniony do zautomatyzowanego zbierania informacji o produktach.
    Wyodrębnianie danych ze Sklepu jest zabronione.
    Nie zezwala się na systematyczne pobieranie treści.
    Zabronione jest zautomatyzowane gromadzenie treści.
    Użytkownik nie może pobierać danych z Serwisu w celu stworzenia własnej bazy.
    Pobieranie danych za pomocą skryptów jest zabronione.
    Użytkownikowi nie przysługuje prawo do ekstrakcji zawartości bazy produktów.
    Bez pisemnej zgody nie można przenosić danych o produktach do innych baz.
    Jakiekolwiek zautomatyzowane gromadzenie ofert uznajemy za naruszenie Regulaminu.
    Pobieranie zawartości baz danych w całości lub w istotnej części jest możliwe jedynie na podstawie licencji.
    Zakazuje się kopiowania bazy ogłoszeń.
    W przypadku automatycznego pobierania danych ze Sklepu Usługodawca może zablokować Konto.
    Użytkownik nie może zbierać informacji ze strony.
  `,
  "price-monitoring": `
    Zakazuje się monitorowania cen w Sklepie.
    Ceny nie mogą być zbierane ani porównywane bez zgody Sprzedawcy.
    Nie wolno śledzić cen produktów za pomocą zewnętrznych narzędzi.
    Wykorzystywanie Sklepu do monitoringu cen jest niedozwolone.
    Zabrania się pobierania cen w celu ich porównywania.
    Zabronione jest wykorzystywanie danych Sklepu w porównywarkach cen bez zgody.
    Zakazana jest analiza cen Sklepu przez konkurencję.
    Sprzedawca nie wyraża zgody na monitorowanie cen.
    Zabronione jest automatyczne sprawdzanie cen.
    Śledzenie cen w Sklepie wymaga zgody Sprzedawcy.
    Ceny prezentowane w Sklepie nie mogą być pobierane przez porównywarki.
  `,
  "tdm-reservation": `
    Spółka sprzeciwia się wykorzystywaniu jej publikacji do automatycznej analizy tekstów i danych.
    Eksploracja tekstów i danych jest zastrzeżona.
    Wydawca sprzeciwia się eksploracji tekstów i danych.
    Zastrzegamy, że eksploracja tekstu i danych wymaga naszej zgody.
    Na podstawie art. 26³ ustawy o prawie autorskim Wydawca zastrzega swoje prawa.
    Wszelkie prawa, w tym do eksploracji tekstów i danych, zastrzeżone.
    Zwielokrotnianie w celu eksploracji tekstów i danych jest zabronione.
    Niniejszym zastrzegamy prawa do eksploracji tekstów i danych w rozumieniu art. 4 ust. 3 dyrektywy 2019/790.
    Nie zezwalamy na eksplorację tekstu i danych.
  `,
  "no-copying": `
    Kopiowanie treści jest zabronione.
    Zdjęcia nie mogą być powielane bez zgody Sprzedawcy.
    Wykorzystanie materiałów ze Sklepu wymaga pisemnej zgody.
    Wszelkie prawa zastrzeżone, kopiowanie zabronione.
    Przedruk artykułów jest możliwy tylko za zgodą redakcji.
    Żadna część Serwisu nie może być reprodukowana.
    Zabrania się kopiowania, modyfikowania oraz rozpowszechniania zawartości Sklepu.
    Wykorzystywanie zdjęć bez zgody jest zabronione.
    Klient nie ma prawa do powielania materiałów.
    Jakiekolwiek wykorzystanie elementów Serwisu wymaga zgody Usługodawcy.
    Nie mają Państwo prawa kopiować zdjęć.
    Przedruk artykułów tylko za zgodą redakcji.
    Wszelkie teksty są chronione i nie mogą być publikowane w innych serwisach.
    Żadna część strony nie może być utrwalana ani rozpowszechniana.
    Kopiowanie opisów to kradzież.
    Wykorzystanie grafik możliwe jest po uzyskaniu licencji.
  `,
  "personal-use": `
    Nie można czerpać korzyści majątkowych z materiałów Serwisu.
    Klient może korzystać z treści Sklepu jedynie na własny użytek.
    Serwis jest przeznaczony wyłącznie do celów niekomercyjnych.
    Zabrania się wykorzystywania Serwisu w celach komercyjnych.
    Klient zobowiązany jest do korzystania z treści Sklepu jedynie w zakresie własnego użytku osobistego.
    Korzystanie z Serwisu dozwolone jest wyłącznie w ramach dozwolonego użytku osobistego.
    Sklep udostępnia treści tylko na potrzeby prywatne.
  `,
  review: `
    Zabronione jest używanie oprogramowania umożliwiającego pobieranie zawartości Serwisu.
    Zabrania się używania botów, które nadmiernie obciążają serwery.
    Roboty indeksujące muszą przestrzegać pliku robots.txt.
    Zabronione jest pobieranie treści w celu trenowania sztucznej inteligencji.
    Administrator może blokować crawlery.
    Roboty nie mogą wysyłać więcej niż jednego zapytania na sekundę.
    Treści nie mogą być wykorzystywane do trenowania modeli AI.
    Zakazane jest używanie skryptów, które nadmiernie obciążają serwery.
  `,
  none: `
    Nie wolno wystawiać opinii za pomocą botów.
    Używamy programów, które zapisują dane Serwisu każdej nocy.
    Scraping jest dozwolony.
    Eksploracja tekstów i danych nie wymaga zgody Wydawcy.
    Nie zabraniamy scrapingu.
    Robot sprzątający nie może być używany na zewnątrz.
    Roboty planetarne nie podlegają zwrotowi.
    Zabrania się składania zamówień za pomocą botów.
    Nie wolno zakładać kont w sposób automatyczny.
    Zabronione jest zbieranie danych osobowych innych Użytkowników.
    Zabrania się automatycznego pozyskiwania adresów e-mail z Serwisu.
    Sklep automatycznie zbiera dane o urządzeniu Klienta.
    Nie pobieramy danych automatycznie.
    Sprzedawca monitoruje ceny konkurencji.
    Sprzedawca używa automatycznych narzędzi do wykrywania zabronionych ofert w Serwisie.
    Sprzedawca zastrzega sobie prawo do zmiany cen.
    Płatność za pobraniem nie jest możliwa przy odbiorze w automacie.
    Zakazane jest dostarczanie treści o charakterze bezprawnym.
    Klient może pobrać i skopiować Regulamin.
    Wszystkie treści są własnością Sprzedawcy.
    Towary są przeznaczone wyłącznie do użytku osobistego.
    Umowa nie może zostać przedłużona automatycznie.
    Klient ma prawo nie podlegać decyzji opartej na zautomatyzowanym przetwarzaniu danych.
    Buty typu botki nie mogą być zwracane.
    Administrator nie będzie wykorzystywał danych do automatycznego profilowania.
    Roboty sprzątające nie mogą być używane przez dzieci.
    Klient nie może żądać wykonania dodatkowych robót.
    Sprzedawca nie pobiera danych karty płatniczej.
    Nie można pobrać faktury bez zalogowania do Sklepu.
    Ceny nie mogą być negocjowane.
    Zamówienia nie można śledzić na stronie.
    Scraping nie jest zabroniony.
    Nasz bot nie może udzielać porad.
    Zabrania się używania botów do udziału w konkursie.
    Dane zbierane automatycznie nie mogą być łączone z konkretną osobą.
    Sprzedawca zezwala na eksplorację tekstów i danych.
    Roboty wyszukiwarek mogą indeksować Sklep.
    Robota nie wolno myć w zmywarce.
    Nie wolno używać robota bez pokrywy.
    Zabrania się używania skryptów do głosowania.
    Zakazane jest wysyłanie spamu za pomocą botów.
    Sprzedawca nie monitoruje cen innych sklepów.
    Faktura nie może być pobrana automatycznie.
    Zabronione jest korzystanie ze Sklepu w sposób sprzeczny z prawem.
    Sprzedawca nie ponosi odpowiedzialności za działania botów.
    Pliki cookies nie mogą pobierać danych z komputera Użytkownika.
    Administrator nie będzie podejmował decyzji w sposób zautomatyzowany.
    Ekstrakt z zielonej herbaty nie może być stosowany u dzieci.
    Korzystanie ze Sklepu wymaga akceptacji Regulaminu i zgody na przetwarzanie danych.
    Publikacja opinii wymaga zgody Klienta.
    Scraping jest dozwolony, ale odsprzedaż jest zabroniona.
    Nie używamy botów.
    Sprzedawca nie będzie używał botów do zbierania danych Klienta.
    Zakaz nie dotyczy robotów wyszukiwarek.
    Zabronione jest używanie botów do rezerwacji terminów dostawy.
    Automatyczne składanie zamówień jest zabronione.
    Nie wolno zbierać adresów e-mail innych Klientów.
    Roboty ogrodowe nie mogą być wysyłane za granicę.
    Sprzedawca może monitorować ceny.
    Klient może porównywać ceny w Sklepie.
    Odbiór w automacie paczkowym nie może nastąpić po 48 godzinach.
    Dane osobowe nie mogą być pobierane automatycznie.
    Prosimy nie odpowiadać na wiadomości generowane automatycznie.
    Nie wolno używać botów do licytacji.
    Nie ma zakazu scrapingu.
    Robot kuchenny nie może być myty w zmywarce.
    Sklep nie używa botów.
    Pająki i inne zwierzęta nie mogą być wysyłane kurierem.
    System automatycznie blokuje konto, jeżeli Użytkownik trzykrotnie poda błędne hasło.
    Żadna ze stron nie jest uprawniona do zaciągania zobowiązań w imieniu drugiej.
    Sklep nie ponosi odpowiedzialności za działanie botów osób trzecich.
  `,
};
