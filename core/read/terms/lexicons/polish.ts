import type { Lexicon } from "./lexicon.ts";

export const polish: Lexicon = {
  code: "pl",
  commonWords: `i w z na do nie się jest są oraz lub przez o od po za ze a to że dla bez jego ich tym ani albo czy może
    być przy jak jako który która które których przypadku danych sklepu serwisu treści zgody klient klienta użytkownik
    prawo umowy regulamin regulaminu celu we tylko korzystanie korzystania zabronione zabrania sprzedawcy towaru`,
  ownLetters: "ąćęłńśźż",
  abbreviations: "np tj tzw tzn art ust pkt poz lit itp itd in ul nr sp dz zm ww ds św proc późn",
  negatesLate: false,
  vocabulary: {
    not: "nie, nigdy nie, aby|żeby|by nie, może|mogą nie",
    none: "żaden|żadna|żadne|żadnych, nikt, zero",
    may: "może|mogą|możesz|możecie|można|możemy, mógł|mogła|mogli, wolno, mogę, wolno mi",
    must: `zobowiąz*|obowiązan*, powinien|powinna|powinno|powinni|powinieneś|powinny, należy, musi|musisz|muszą
      zgadza|zgadzasz się, prosimy, oświadcza|oświadczasz, proszę, zapewnia|zapewniasz, potwierdza|potwierdzasz
      gwarantuje|gwarantujesz, obiecuj*, deklaruj*, przyrzeka*, obowiązk*|obowiązek`,
    will: "będzie|będziesz|będziecie|będą",
    mustNot: `powstrzym*, zaniecha*, sprzeciw|sprzeciwia*, niestosowani*, niekorzystani*, nieużywani*
      niewykorzystywani*, niepodejmowani*, niedokonywani*, niekopiowani*, niepobierani*, nieprowadzeni*
      nierozpowszechniani*, niepowielani*, niescrapow*, niezbierani*, niepozyskiwani*, zrzeka* się prawa
      nie życzy* sobie, odmawia*, niewykonywani*|niemonitorowani*|nieindeksowani*|nieautomatyzowani*`,
    allowed: `dozwol*, dopuszcza|dopuszczamy|dopuszczaln*|dopuszczon*, zezwala*, pozwala*, uprawnion*|uprawnia|uprawniają
      upoważnia|upoważnion*, ma|mają|masz|posiada prawo|prawa, wyraża* zgodę|zgody, udziela*, możliwe|możliwa|możliwy
      toleruje*, przyznaje*, daje prawa|prawo, zgadza* się na, akceptujemy
      ma|mają|masz państwo|on|ona|użytkownik|klient|również|też prawo|prawa, przysługuj*, godzi* się na
      wyrażamy zgodę|zgody, jest|są akceptowan*|tolerowan*|mile, akceptuje, ma|mają|masz wstęp|wstępu
      daje* zgody|zgodę|pozwolenia, daje|dają ~ prawa|prawo|uprawnień, zgadzam* się na, upoważnia*
      ma|mają zezwolenia|zgody|pozwolenia`,
    forbidden: `zabron*|zabrania*, zakaz|zakazu*|zakaza*|zakazy|zakazem|zakazie|zakazów, niedozwol*, niedopuszczaln*
      wzbronion*, bezprawne jest, jest bezprawn*|nielegaln*|wykluczon*
      stanowi*|uznawan*|uważan*|traktowan*|jest ~ ~ naruszenie|naruszeniem, narusza ~ regulamin, wyklucza się
      wyłącza się, jest|są ~ sprzeczn*|niezgodn* z regulamin*, nielegalne|nieuprawnione jest
      jest|są nieuprawnion*|karaln*, wykluczon* jest|są, nieakceptowaln*, niemile widzian*, łamie ~ regulamin
      stanowi*|uznawan*|uważan*|traktowan* ~ ~ nadużyci*|przestępstw*, czyn* nieuczciwej konkurencji
      narusza|naruszają ~ praw* autorsk*, uznaj*|uważa*|traktuj* ~ za|jako naruszenie|nadużycie
      za|jako naruszenie|nadużycie ~ ~ uznaj*|uważa*|traktuj*|uznawan*|uważan*, naruszeniem ~ jest|są
      to|jest|jako|za|stanowi kradzież*, to naruszenie, jest|są ~ sprzeczn*|niezgodn* z prawem
      za|jako ~ naruszenie ~ ~ uznaj*|uważa*|traktuj*|uznawan*|uważan*, poza zakresem licencji|upoważnienia|zezwolenia
      sprzeczn*|niezgodn* z regulaminem jest|są`,
    reserves: "zastrzeg*|zastrzeż*",
    requires: `wymaga|wymagają|wymagać|wymagan*, konieczn*, niezbędn*, potrzebn*, uzależnion*
      należy|musi|musisz uzyskać, wymaga* ~ kontaktu
      musisz|musi|należy|trzeba ~ uzyskać|dostać|mieć|posiadać|otrzymać|poprosić|zapytać, wymaga* ~ licencji
      uzyskaj*|poproś*|zapytaj*, trzeba, warunkiem, uzyska* akceptacj*, wymaga* ~ umowy licencyjn*`,
    consent: `zgoda|zgody|zgodę|zgodą|zgodzie, zezwoleni*, pozwoleni*, upoważnieni*, odrębnej umowy
      naszej|pisemnej|uprzedniej akceptacj*, uzgodnieni*, pisemn* umow*|porozumieni*, na podstawie ~ licencji
      wymaga* ~ kontaktu, uzyskani*|uzyskać|wykupi* licencj*, pytania, bez ~ licencji, wymaga* ~ licencji
      otrzyma* ~ akceptacj*, pisemn* akceptacj*, aprobat*, porozumieni*, uzyska* akceptacj*
      wymaga* ~ umowy licencyjn*, odrębn*|osobn* licencj*|umow*, zawrzeć|zawarci* ~ umow* licencyjn*`,
    licence: "licencj*, uprawnieni* do, prawo do? korzystania",
    right: "prawa, uprawnie*",
    covers: "obejmuj*, dotyczy, rozciąga",
    disclaims: "ponosi*|ponoszą, odpowiada|odpowiadamy|odpowiadać, gwarantuj*, może|mogą nie",
    penalty: `zablokowan*|zablokowa*|zablokuj*|blokad*|zawieszon*|zbanowan*, grozi ban|banem
      usunięci*|usunąć|usuniemy|zawiesić|zawieszeni* ~ kont*, kar* umown*, drog* sądow*|prawn*, krok* prawn*
      odpowiedzialnoś* karn*|cywiln*|prawn*|odszkodowawcz*, ścigan*, rozwiąza*|wypowie* umow*, zablokuj*, blokuj*
      usuniet*|usunięt*, rozwiązani* umowy, sankcj*, pozew|pozwem|powództw*, odszkodowani* od, odci* dostęp*
      groźbą|rygorem, skutkuje|skutkować ~ blokad*|zablokowani*|usunięci*|odpowiedzialności*, pozbawi* dostępu
      pociągni* do odpowiedzialności, rozwiąż* umowę, odebrani* dostępu`,

    operator:
      "my, sprzedawca|sprzedający, usługodawca, administrator, operator, spółka, właściciel, wydawca, *amy|*emy|*imy|*ymy",
    user: `użytkownik|użytkownicy|użytkownikowi, klient|klienci|klientowi, kupujący, usługobiorca|usługobiorcy
      konsument, ty, państwo, prosimy, proszę, kto, każd* kto, abonent*, zamawiając*, zleceniodawc*, licencjobiorc*
      czytelnik*, odwiedzając*, kontrahent*, partner, członek`,
    and: "i, oraz, lub, albo, ani, bądź, czy, a także, jak również, i lub",
    but: "ale, lecz, jednak|jednakże, natomiast, zaś, przy czym",
    except: `z|za wyjątkiem, z wyłączeniem, poza, oprócz, inny*|inne|innym niż, z zastrzeżeniem, wykraczając*
      inaczej niż`,
    if: "jeśli|jeżeli, gdy|gdyby, w przypadku gdy, w razie, chyba że, w przypadku, kto, każd* kto",
    provided: "o ile, pod warunkiem że|iż?",
    despite: "niezależnie, nawet jeśli|jeżeli|gdy?, bez względu, nawet w|na|do|dla",
    which: `który|która|które|którego|której|którzy|których|którym|którymi, co, jakie, pozwalając*|umożliwiając* na?
      mając* na celu`,
    including: `w szczególności, zwłaszcza, m in, między innymi, np, na przykład, takich|takie jak, także|również
      w tym`,
    only: "wyłącznie, tylko, jedynie",
    with: `za, po, przy użyciu|pomocy, za pomocą|pośrednictwem, z użyciem|wykorzystaniem, poprzez, przez, na podstawie
      na podstawie ~ licencji, skryptem|skryptami, programem|programami`,
    without: "bez, chyba że, bez ~ licencji",
    from: "z|ze, od",
    inOrderTo: "w celu|celach, do, dla, aby|żeby|by, celem, na potrzeby, służąc* do",
    these: "to, ten|ta|te|tych|tego, takie|taka|takich, ich|je|nich|jego|one, powyższ*, niniejsz*, jej|niej, go, jego",
    them: "ich|nich|je|one, takich|tych narzędzi|programów, niego, niej",
    following: "następując*, poniższ*, poniżej",
    is: "jest, są, ma, mają, zostaje|zostanie|zostały, stanowi|stanowią",
    means: "oznacza|oznaczają, to, rozumie się",
    verb: `podejmowa*, omija*|obchodz*, narusza*, zakłóca*, ingerowa*, wysyła*|przesyła*|rozsyła*, dostarcza*
      dokonywa*, prowadz*, angażowa*, próbowa*, przeciąża*, wprowadza*, zamieszcza*, dodawa*`,
    infinitive: "*ać|*eć|*ić|*yć|*ąć",
    neutral: `nie tylko|wyłączn*|później, bez ograniczeń, między innymi lecz nie wyłącznie
      ale|lecz nie wyłącznie|tylko, przez użytkownik*|klient*|konsument*|usługobiorc*
      zautomatyzowan* podejmowani*|decyz*, automatyczn* odnowieni*|przedłużeni*|płatnoś*|aktualizac*|wiadomoś*
      za pobraniem, pobiera* ~ opłat*, czat|chat bot*, nasz* bot*, robót budowlan*|remontow*|montażow*
      roboty budowlan*|remontow*|montażow*, stron* umowy|trzec*, treści zakazan*|zabronion*|niedozwolon*
      zakaz* dostarczania, ochron* danych, nieuprawnion* dostęp*, zaciąga* ~ zobowiąz*|dług*|kredyt*|pożycz*
      kopi* zapasow*, do wiadomości, nie jest|są|jesteś zobowiązan*|obowiązan*, nie musi|musisz|muszą
      ze strony użytkownik*|klient*|sprzeda*|usługo*|osób|osoby|administrator*|operator*|kupując*|konsument*
      poza internetem, wszelkie prawa, na bazie, osoby|osobom|osobach trzec*, w tym celu, twoj*|państwa zgod*
      zgod* użytkownika|klienta|konsumenta|kupującego|rodzic*|opiekun*, prowadzon*|stworzon*|utworzon*`,
    filler: `się, w, na, o
      jakichkolwiek|jakiegokolwiek|jakiejkolwiek|jakiekolwiek|jakikolwiek|jakakolwiek|jakimkolwiek, wszelk*
      inne|innych|innego|innej|inny|innymi, nasz*, być, też, ponadto, surowo
      całkowicie|bezwzględnie|kategorycznie|wyraźnie, w całości lub|ani|albo w? części, części|część
      w jakikolwiek|żaden sposób, w jakiejkolwiek|żadnej formie, bezpośrednio lub|ani pośrednio, uprzedni*, pisemn*
      wyraźn*, tzw, każd*, typu, że, iż, mając na uwadze`,

    crawler: `crawler*|krawler*, scraper*|skraper*, spider*, parser*, harvester*, webcrawler*
      robot* internetow*|indeksując*|sieciow*|wyszukując*, program* indeksując*|skanując*, przeglądar* offline
      pająk* internetow*|sieciow*|indeksując*, agent* programow*|ai|autonomiczn*, bot* indeksując*|cenow*
      pająki|pająków|pająkami sieci*`,
    bot: "boty|botów|botom|botami|botach",
    robot: `robot|robota|robotem|roboty|robotów|robotom|robotami|robotach, bot|bota|botem
      automaty|automatów|automatami, pająk*, automatem|automatu`,
    script: "skrypt*, makr|makra|makro, skryptem|skryptami",
    automated: `automatyczn*, zautomatyzowan*, automatyzac*|automatyzując*, maszynow*, zrobotyzowan*
      bez udziału|ingerencji człowieka, symuluj*|imituj*|naśladuj* ~ ~ człowieka|użytkownika, samoczynn*
      automatyzow*|zautomatyzow*, generowan* maszynowo, sam|samo|sama|same ~ przegląda*|pobiera*|odwiedza*|zbiera*`,
    human: "ręcznie|manualnie, ludzi, człowieka, sposób ręczny|manualny, ludziom",
    tool: `narzędz*, system|systemu|systemy|systemów|systemem|systemami|systemach|systemie, środk*, program*
      oprogramowani*, urządze*, metod*, techni*|technolog*, mechanizm*, proces*, sposób|sposob*, rozwiąza*, algorytm*
      aplikacji|aplikacje do|służąc*, programem|programami`,
    program: `narzędz*, program*, oprogramowani*, wtycz*, rozszerze*, aplikacji|aplikacje do|służąc*
      programem|programami`,
    scraping: `scraping*|scrapping*|skraping*, scrapow*|skrapow*|zescrapow*, webscrap*|screenscrap*
      crawling*|crawlow*, parsowa*, harvesting*, scrapuj*|skrapuj*|scrappow*, crawluj*, parsuj*|parsing*, przeczesyw*
      niescrapow*, scrape|crawl|crawla, web scrap*|crawling*, screen scrap*, zeskrobywani* ~ danych, skrobani*`,
    scrape: "zeskrob*|zdrapywa*",
    dataMining: "data mining*, eksplorac*|eksplorow* danych, ekstrakc* danych, drążeni* danych",
    tdm: `eksplorac*|eksplorow* tekst* i|oraz|lub danych, eksplorac* tekst*, text and data mining*, tdm, 2019 790, art 26³
      analiz* tekst* i|oraz danych`,
    extract: `ekstrakc*|ekstrahow*|wyekstrahow*, wydobywa*|wydobyci*, wyodrębnia*, agregow*|agregac*, wyciąga*
      sczyt*, wtórn* ~ wykorzyst*, zaciąga*|zasysa*|zassa*|zczytywa*, wyłuskiw*, ich wtórn* wykorzyst*`,
    collect: "zbiera*|zebra*, gromadz*, pozyskiw*|pozyska*|pozyskuj*, niezbierani*|niepozyskiwani*",
    download: `pobier*|pobra*|niepobierani*, ściąga*, przechwyt*, zapisywa*, eksportowa*, niepobierani*
      ściągn*|ściągan*, zgrywa*|zgrać, archiwizow*, eksport* danych, zaczyt*`,
    takes: "zapisuj*, porównuj*, archiwizuj*",
    systematic: "systematyczn*, masow*, hurtowo|hurtowe|hurtowego|hurtowym, seryjn*, na dużą|masową skalę",
    substantial: "istotn* ~ częś*",
    build: `tworz*|stworz*|utworz*, budow*|zbudow*, zasila*, rozwija*|rozwoju, własn* baz*, importow*|zaimportow*
      przenos*|przenie*`,
    monitor: `monitorow*|monitoring*|monitoruj*, śledz*, porównyw*|porównuj*, analiz*, porównywar* cen*
      monitoring*|monitorowani*|porównywani*|śledzeni*|analiz* cen`,
    access: `dostęp|dostępu|dostępem, przegląda*, przeszuk*, odwiedza*, odczyt*, skanowa*, zapyta*, odpytyw*
      interakc*, wchodz*, ruchu, sprawdza*, ruch, wizyt*, skanuj*, odpytuj*, odwiedzin*, czyta*
      łączeni*|łączyć się? z, sam|samo|sama|same ~ przegląda*|odwiedza*, wstęp`,
    index: "indeksow*|indeksac*|indeksuj*|zindeksow*|zaindeksow*",
    use: `korzysta*|skorzysta*|niekorzystani*, wykorzyst*|niewykorzystywani*, używa*|użyci*|użyć|nieużywani*
      stosow*|stosuj*|zastosowa*, niestosowani*, posługiw*|posługuj*, uruchamia*, eksploat*, użyj*, używaj*, puszcza*
      zarabia*|zarobić, czerpa*|osiąga*|uzyska* ~ korzyści|zysk*|dochod*`,
    copy: `kopiow*|kopiuj*|skopiow*|skopiuj*|niekopiowani*, powiel*|niepowielani*, zwielokrotni*
      reprodukow*|reprodukc*, przedruk*, klonowa*, duplikow*, redystryb*, utrwal*, przekleja*, przeklej*, kopii`,
    share: `rozpowszechni*|nierozpowszechniani*, dystrybu*, modyfikow*|modyfikac*, odsprzeda*
      udostępnianie|udostępniania|udostępniać, publikow*|publikacja, umieszcza*, publikuj*|opublikow*, rozpowszechniaj`,
    decompile: "dekompil*, deasembl*|dezasembl*, inżynieri* odwrotn*|wsteczn*",

    site: `serwis*, sklep*, stron*, witryn*, portal*, platform*
      usług|usługi|usługa|usługę|usłudze|usługach|usługami|usługą, aplikacj*, serwer*
      innych|innej|innym|cudzych|obcych|zewnętrznych|konkurencyjnych stron*|serwis*|witryn*|sklep*|portal*, blog*
      podstron*, domen*, marketplace*, z systemu, forum`,
    otherSite: "innych|innej|innym|cudzych|obcych|zewnętrznych|konkurencyjnych stron*|serwis*|witryn*|sklep*|portal*",
    content: `treść|treści|treściami|treściach, zawartoś*, materiał*, zdjęć|zdjęci*|fotografi*, tekst*
      opis|opisy|opisów|opisami, grafik*, artykuł*, utwor*|utwór, zasob*, ogłosze*, ofert|oferty, element*, katalog*
      przepis|przepisy|przepisów kulinarn*, publikacji|publikacje, wpis|wpisy|wpisów, rekord*
      ofertach|ofertami|ofertę, recenzj*, poradnik*, przepisów, kart* produkt*, ilustracj*, kurs|kursy|kursów
      dostępności produkt*, stan* magazynow*, asortyment*, opinie|opinii, przepisy z|na, post|posty|postów
      wyniki meczów, rozkład* jazdy, wątek|wątki|wątków`,
    data: "dane|danych|danymi, informacj*, eksport* danych, ich wtórn* wykorzyst*",
    database: `baz* danych, zbior*|zbiór danych, własn* baz*
      baz|bazy|bazę|bazie|baza produkt*|ofert*|ogłosze*|serwisu|sklepu, innych|innej baz|bazy
      baz|bazy|bazę|bazie|baza`,
    price: `cen|ceny|cena|cenę|cenach|cenami|cenie|cenow*|cennik*, porównywar* cen*
      monitoring*|monitorowani*|porównywani*|śledzeni*|analiz* cen`,
    personalData:
      "dane|danych|danymi|informacj* osobow*|kontaktow*|osobist*, adres* e? mail*|email*, numer* telefon*, haseł|hasła, profil*",
    people: "użytkownik*, klientów|klientach|klienta, osób|osobach, usługobiorców, członk*, kto, każd* kto",
    othersContent: `cudz*, treści użytkownika, praw|prawa ~ ~ osób trzecich, twoich|twoje|swoich treści
      dodawan* opini*, opinia, własn* zdję*|treści|materiał*, skopiowan* z|od innego|innych|innej
      skopiowan* z cudzych`,
    otherProperty: `znak* towarow*, logo*, kod* źródłow*, oprogramowani*, bilet*, bon|bonu|bonów|voucher*|kupon*
      kart* podarunkow*, konta|konto|kont, klucz*, kod* rabatow*|promocyjn*, faktur*, aktualizacj*, poprawki`,
    goods: `produkt*, towar*, kuchenn*, sprzątając*, koszący*|koszące, odkurzacz*, zabawk*|zabawek, zwrot*|zwraca*|zwróc*, gwarancj*
      reklamacj*, akumulator*, powierzchni*, budowlan*`,
    likeness: "kolor*|barw*, wiernie",
    abuse: "wirus*, złośliw*, szkodliw*, spam*, niezamówion*, bezprawn*, obraźliw*, wulgarn*, pornograf*, naruszając*",

    anyPurpose:
      "w jakimkolwiek|dowolnym|żadnym celu, w jakichkolwiek|dowolnych|żadnych celach, niezależnie od celu, bez względu na cel",
    otherPurpose: `zamówie*|zamawia*, zakup*|kupowa*, koszyk*, rezerwac*|rezerwow*, rejestrac*|rejestrow*
      zakłada*|założeni*, tworz* ~ kont|konta, głosow*|głosów, konkurs*, loteri*, licytac*|licytow*, komentarz*
      pisa*|wystawia*|dodawa*|generow*|fałszyw* opini*, wiadomości, klik*, wyświetleń, gry|grze|gier|rozgrywk*, oszust*|oszukiw*, cheat*, punktów, manipul*
      sztuczn* zawyż*|zwiększ*|generow*, formularz*, zakłóca*, zgłosze*, szkodz*|uszkodz*, głos|głosy|głosów`,
    personalUse: `użytek|użytku|użytkiem ~ osobist*|własn*|prywatn*, osobist*|własn*|prywatn* ~ użytek|użytku|użytkiem
      cel*|potrzeb* osobist*|prywatn*, własn* potrzeb*, osobist*|prywatn* cel*, niekomercyjn*
      na potrzeby|cele prywatn*|osobist*|własn*, niezwiązan* z działalnością zarobkow*|gospodarcz*|komercyjn*
      cel* osobist*|prywatn*|niezarobkow*, w celu|celach osobist*|prywatn*|własn*|niekomercyjn*, niezarobkow*
      dla siebie, użyt* domow*, własn*|prywatn*|osobist* potrzeb*|cele|celów`,
    commercial: `komercyjn*, zarobkow*, cel* handlow*, osobist*|prywatn* i|lub|oraz|albo komercyjn*|biznesow*|zawodow*
      użyt*|cel*|potrzeb* osobist*|prywatn* i|lub|oraz|albo|jak i? komercyjn*|biznesow*|zawodow*
      w celu|celach ~ komercyjn*|zarobkow*|handlow*, zarabia*|zarobić
      czerpa*|osiąga*|uzyska* ~ korzyści|zysk*|dochod*, cel* biznesow*|zawodow*|reklamow*|marketingow*, w firmie
      w działalności gospodarczej|zarobkowej, dla zysku`,
    rate: `nadmiern*, nieproporcjonaln*, przeciąż*, więcej ~ zapytań|żądań, niż człowiek, na sekundę|minutę|godzinę
      limit|limitu|limity|limitów|limitem|limitami, częstotliwoś*, zbyt dużej|wielu|często, przekracza*, agresywn*
      obniża*|pogarsza*|wpływa* ~ wydajnoś*, obciąż*, spowalnia*|spowolni*, natężeni*, intensywn*, destabiliz*
      częściej niż, zbyt`,
    eligibility: "poniżej 13|16|18, niepełnoletn*|małoletn*, nie akceptuje* ~ regulamin*",
    robotsTxt: "robots txt, wyklucz*|wyłączając* ~ robot*",
    ai: `uczeni* maszynow*, sztuczn* inteligencj*, ai, model* językow*|generatywn*, sieci neuronow*, uczeni* model*
      odpowiedzi|asystent*|podsumowa* ai, odpowiedzi|asystent* sztuczn* inteligencj*`,
    training: `trenow*|trening*|wytrenow*, szkoleni*|szkolić|wyszkol*, uczeni*|uczyć, trenuj*, doskonal*, dostraja*
      uczeni* model*`,
    answering: "odpowiedzi|asystent*|podsumowa* ai, odpowiedzi|asystent* sztuczn* inteligencj*",
    searchEngine: "wyszukiwar*",
  },
};
