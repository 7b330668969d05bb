import type { Lexicon } from "./lexicon.ts";

export const german: Lexicon = {
  code: "de",
  commonWords: `der die das und oder in von zu den dem des mit für auf ist sind nicht sie wir ein eine einer eines im
    werden wird bei durch an als aus nach sich ohne kann dürfen darf uns unsere unserer ihre ihr auch nur zur zum über
    es dass diese dieser keine wenn nutzung inhalte`,
  ownLetters: "ßäö",
  abbreviations: "bzw ggf insb inkl usw abs nr vgl ca gem sog ziff evtl zzgl str bspw einschl",
  negatesLate: true,
  vocabulary: {
    not: "nicht, niemals|nie, keinesfalls",
    none: "kein|keine|keinen|keiner|keinem|keinerlei, niemand, nichts, weder ~ noch?, zu keinem zeitpunkt, nein",
    may: "darf|darfst|dürfen|dürft, kann|kannst|können",
    must: `verpflichte*, muss|musst|müssen, soll|sollen, stimmen|stimmt|stimmst, einverstanden, versicher*, bitte
      sollst, erklären|erklärt|erklärst, wir bitten, sagst|sagen|sagt du|sie zu, sicher* zu`,
    will: "wirst, sie werden, nutzer|kunde|benutzer wird",
    mustNot: `unterlass*, widersprech*|widerspricht|widersprochen, abzusehen, verweiger*|versag*, verzichte* auf
      verzichtet, nicht folgende*`,
    allowed: `gestatte*, erlaub|erlaubt|erlauben, zulässig, berechtigt, befugt, gewährt|gewähren, räum*
      dulde*|geduldet, haben|hat|hast das? recht, recht zur|zum|auf, in ordnung, willkommen, zugelassen|zulassen
      eingeräumt`,
    forbidden: `verbot*|verbiete*, untersag*, unzulässig, ist|sind ~ ausgeschlossen|rechtswidrig|strafbar
      verstoß ~ ~ ~ dar, verstößt|verstoßen gegen diese|unsere, gilt|gelten als ~ verstoß|verletzung
      ist ein ~ verstoß, unerwünscht, unstatthaft, nicht erwünscht, nichts zu suchen, hausverbot, ausgeschlossen
      verwehrt, unterbleiben, nicht geht, geht nicht, tabu, als ~ missbrauch|missbräuchlich|vertragsverletzung
      unerlaubt, *verbot, lassen wir ~ ~ nicht zu`,
    reserves: "vorbehalt*, behält|behalten, nutzungsvorbehalt*|rechtevorbehalt*",
    requires: `bedarf|bedürfen, erforder*, benötig*, notwendig, setzt|setzen, einzuholen, brauch*
      erforder*|bedarf|bedürfen ~ ~ lizenz*, brauch*|benötig* ~ ~ lizenz*`,
    consent: `zustimmung, genehmigung, einwilligung, erlaubnis, einverständnis, okay, freigabe, zu fragen, absprache
      vereinbarung, erforder*|bedarf|bedürfen ~ ~ lizenz*, gesondert*|separat*|besonder* lizenz*|vertrag*
      brauch*|benötig* ~ ~ lizenz*`,
    licence: "lizenz*, nutzungsrecht*, nutzungsbefugnis, dieses recht",
    right: "*berechtigung, recht, zutritt",
    covers: "umfass*, beinhalte*, erstreckt, gilt, gehört|gehören, zählt|zählen, schließt, deckt|gedeckt",
    disclaims: "haft*, verantwortlich, gewährleist*, garantier*, gewähr",
    penalty: `gesperrt|sperrung|sperren, vertragsstrafe*, rechtliche* schritte*, abgemahnt|abmahnung*
      strafrechtlich|zivilrechtlich|gerichtlich verfolg*, fristlos* kündig*, löschen wir, lösch* ~ ~ konto|account
      konto|account ~ ~ gelöscht, schadensersatz*|schadenersatz* verlang*|geltend, ausschluss von, zur sperrung
      führt|führen zur|zum|zu ~ sperrung|ausschluss|kündigung, kündigen wir, *konto ~ zu sperren`,

    operator: "wir, anbieter, betreiber, verkäufer",
    user: `sie|ihnen, du|dir, nutzer|nutzern|benutzer, kunde|kunden, käufer, besucher, sie werden
      nutzer|kunde|benutzer wird, wir bitten, vertragspartner, mitglied, teilnehmer, nutzende*, kundin|nutzerin, wer`,
    and: "und, oder, sowie, noch, bzw, und oder",
    but: "aber, jedoch, sondern, allerdings, hingegen",
    except: "außer, ausgenommen, mit ausnahme, abgesehen, außerhalb",
    if: "wenn, falls, es sei denn, soweit, wer, als sie|es|dadurch|hierdurch",
    provided: "sofern, solange, vorausgesetzt",
    despite: "auch|selbst wenn, unabhängig, auch bei",
    which: "welche|welcher|welches, deren|dessen, COMMA die|der|das",
    including: `insbesondere, einschließlich, z b, zum beispiel, beispielsweise, etwa, wie, auch, unter anderem, u a
      darunter`,
    only: "nur, ausschließlich, lediglich, allein, nur|ausschließlich|rein privat, beschränkt",
    with: "mit, nach, mittels, mithilfe, durch, per, über",
    without: "ohne, es sei denn",
    from: "von|vom, aus",
    inOrderTo: "um, zum|zur, für, zwecks, zum zweck|zwecke",
    these: "dies|diese|dieser|dieses, solche*, deren, hierzu|dazu",
    them: "solche*|diese*|derartige* tools|programme|systeme|mittel",
    following: "folgend*|nachfolgend*, nicht folgende*",
    is: "ist, sind, hat|haben, erfolgt",
    means: "bedeutet, bezeichnet, sind",
    verb: "umgehen, versuchen, vornehmen|vorzunehmen, maßnahmen, handlungen, lässt|lassen",
    infinitive: "zu",
    neutral: `nicht nur|exklusiv*|ausschließlich*|übertragbar*|unterlizenzierbar*, aber|jedoch? nicht beschränkt auf
      oder nicht, automatisiert* entscheidung*, automatisch* verlänger*|update*, chat bot*, unser* bot*
      verbotene inhalte, unbefugt* zugriff|zugang, von seiten, seitens, alle rechte
      ihre|ihrer|deine|deiner einwilligung|zustimmung
      einwilligung|zustimmung|einverständnis der|des eltern|kunden|nutzers, auf einen vorbehalt`,
    filler: `der, die, das, den, dem, des, ein|eine|einer|eines|einen|einem, in|im, auf, aus, an|am, sich, es, unser*
      jede*|jegliche*|sämtliche*|alle|aller|irgendwelche*, andere*|sonstige*, werden|wird, ausdrücklich*
      streng|strengstens, ganz oder teilweise, teil|teile|teilen, vorherig*, schriftlich*, direkt oder indirekt
      in irgendeiner|jeglicher form|weise, grundsätzlich, ferner, hiermit, dass, zu irgendeinem zeitpunkt, gern|gerne`,

    crawler: `crawler*|webcrawler*|*crawler|*crawlern, spider*, scraper*|webscraper*|*scraper|*scrapern
      offline reader*, suchroboter*|webroboter*, harvester*, software agent*|agenten, ki agent*|crawler*|bots`,
    bot: "bot|bots, robots",
    robot: "robot|roboter|robotern|roboters",
    script: "skript*|script*",
    automated: `automatisiert*|automatisch*, maschinell*, automatisierung*, selbsttätig*
      softwaregestützt*|computergestützt*|programmgesteuert*|skriptgesteuert*`,
    human: "von hand, menschliche* besucher*|nutzer*, menschen, manuell*",
    tool: `mittel|mitteln|hilfsmittel*, system|systeme|systemen|systems, software, programm*|computerprogramm*, tool*
      werkzeug*, verfahren, methode*, prozess*, gerät*, vorrichtung*, mechanism*, technolog*|technik*, weise, weg|wege
      agent*, automatisierungs*`,
    program: "software, programm*|computerprogramm*, tool*, werkzeug*",
    scraping: `scraping*|scrapen|gescrap*, webscraping*|screenscraping*, crawling*|crawlen|gecrawl*|webcrawling
      scrapt|scrapst|scrapens|crawlt|crawlst|crawlens, scrape|crawle, harvesting, web harvesting|scraping|crawling
      screen scraping`,
    scrape: "abgreif*|abzugreifen|abgegriffen",
    dataMining:
      "data mining*, datamining*, datenextraktion*, extraktionsprogramm*|extraktionsmethod*|extraktionstool*, datensammel*",
    tdm: "text und|and? data mining*, text und datamining, text mining, tdm, 44b, 44 b, 42h, 2019 790",
    extract: `extrahier*|extraktion, auslesen|ausliest|auszulesen|ausgelesen|auslesung
      entnahme|entnehmen|entnimmt|entnommen, aggregier*, weiterverwend*, abgreif*|abzugreifen|abgegriffen
      absaug*|abzusaugen|abschöpf*, auslesens|auszules*|ausles*, abzieh*|abzuziehen|abgezogen, entnehm*`,
    collect: `sammeln|sammlung|gesammelt, erfass*, erheben|erhebt|erhebung*|erhoben
      datensammlung*|datenerhebung|datenerfassung, zusammentrag*|zusammenzutragen|zusammengetragen, sammel*|sammelt`,
    download: `herunterlad*|herunterzuladen|heruntergeladen|runterladen, download*, abruf*|abzurufen|abgerufen
      speicher*, speicherung, abrufen, massenabruf*|massendownload*, abzufragen|abgefragt`,
    takes: "",
    systematic: "systematisch*, massenhaft*|massenweise, in großem umfang, planmäßig*, massenabruf*|massendownload*",
    substantial: "wesentlich* teil*",
    build: "erstell*, aufbau*|aufzubauen, anleg*|anzulegen, entwickl*|entwickeln",
    monitor: `überwach*, beobacht*, vergleich*, monitoring
      preisüberwachung|preisbeobachtung|preismonitoring|preisvergleich*, analys*, repricing*`,
    access: `zugriff*|zugreifen|zuzugreifen|zugegriffen, zugang, durchsuch*, abfrag*|anfragen, navigier*
      aufruf*|aufzurufen, besuch|besuchen, interagier*, abzufragen|abgefragt, greifst|greift|greifen
      lesen|gelesen|liest`,
    index: "indexier*|indizier*",
    use: `nutzen|nutzt|nutze|nutzung|genutzt|benutz|benutzen|benutzt|benutzung, verwend*
      einsatz|einsetzen|einzusetzen|eingesetzt|setzen, verwert*, gebrauch, betrieb von, geld ~ verdien*`,
    copy: `kopier*, vervielfältig*, reproduz*|reproduktion, nachdruck|nachdrucke|nachdrucken|nachgedruckt, duplizier*
      wiederverwend*, spiegel*, übernahme, übernehmen|übernommen, abkupfer*, übernimm*
      kopien anfertig*|anzufertigen|erstell*`,
    share: "verbreit*|weiterverbreit*, veröffentlich*, bearbeit*, weitergabe|weitergeben|weitergegeben, wiedergabe",
    decompile: "dekompil*, disassembl*, reverse engineer*",

    site: `website*|webseite*|internetseite*|homepage, seite|seiten, dienst|dienste|diensten|dienstes
      service|services, plattform*, portal*, shop|shops|onlineshop*|webshop*, app, server*
      internetauftritt*|internetangebot*|onlineangebot*
      andere*|fremde* website*|webseite*|seiten|internetseite*|plattform*, *shop|*shops, marktplatz*, anwendung
      *seite|*seiten, domain, blog, angebots|webangebot*, magazin, forum|forums|foren`,
    otherSite: "andere*|fremde* website*|webseite*|seiten|internetseite*|plattform*",
    content: `inhalt*, material*, text|texte|texten, bild|bilder|bildern|bildmaterial, foto*, grafik*, beiträge*
      werke, *beschreibungen, content, angebote|angeboten|inserate, *fotos, *bilder, *texte, beschreibung*, katalog*
      artikeln, rezepte, angebot, sortiment*, *inhalt|*inhalte|*inhalten|*inhalts, anleitung*, verzeichnis*, einträge*
      stellenanzeigen|anzeigen, bewertungen|rezensionen|*bewertungen, inserat*, lagerbest*|verfügbarkeit*`,
    data: `daten, information*, produktdaten|produktinformation*, datensammlung*|datenerhebung|datenerfassung, *daten
      angaben, datenbest*, datensätze*`,
    database: "datenbank*",
    price: `preis|preise|preisen|preisdaten|preisinformation*|preisangaben
      preisüberwachung|preisbeobachtung|preismonitoring|preisvergleich*, repricing*`,
    personalData:
      "personenbezogen*|persönlich* daten|information*, e mail adresse*, kontaktdaten|nutzerdaten|kundendaten, passwört*, profile",
    people: "nutzer|nutzern|benutzer|benutzern, mitglied*, personen, kunden, wer",
    othersContent: "rechte dritter, fremde*, ihre|deine inhalte, nutzerinhalt*",
    otherProperty: `marke|marken|markenzeichen, logo*, quellcode*|quelltext*, software, gutschein*, ticket*
      konto|konten, aktualisierung*|updates, rechnung|rechnungen`,
    goods: `ware|waren, produkt|produkte|produkten, artikel, spielzeug*, zurückgegeben|rückgabe|umtausch*, garantie
      akku*, rasen, küche*, der|den|dem|dieser roboter`,
    likeness: "farbe*|farbtöne, originalgetreu",
    abuse: "virus|viren, würmer|wurm, trojan*, schadsoftware|malware, spam*, rechtswidrige*, beleidigend*, pornogra*",

    anyPurpose: `gleich|egal zu welchem zweck, für jegliche*|irgendwelche zweck*, zu jeglichem|irgendeinem zweck
      zu jedem zweck, unabhängig vom zweck`,
    otherPurpose: `bestell*, kauf|käufe|kaufen, warenkorb, buchung*, registrier*, anmeld*, konten ~ erstell*, abstimm*
      gewinnspiel*, teilnahme, gebote, kommentar*, bewertung* ~ abgeben|abzugeben|schreiben|verfassen, abgabe von bewertung*, nachrichten, klick*, cheat*, hacks, spiel|spiele|spiels
      manipul*, stören*|störung*|stört, schädig*|beschädig*, beeinträchtig*
      *konto|*konten|*accounts ~ ~ erstell*|anleg*, anlegen|erstellen|erstellung von *konten|*accounts
      stimmen abgeben, *bestellung|*bestellungen`,
    personalUse: `privat*|persönlich*|eigen* ~ gebrauch|nutzung|zweck*|verwendung, nicht kommerziell*|gewerblich*
      nichtkommerziell*, eigengebrauch|privatgebrauch, privat* zweck*, eigenbedarf, nur|ausschließlich|rein privat
      privat* lektüre|lesen, für dich|sich selbst, privat* rahmen|bereich|bedarf`,
    commercial: `kommerziell*, gewerblich*
      privat*|persönlich* und|oder|sowie|als auch? geschäftlich*|gewerblich*|kommerziell*|beruflich* zweck*|gebrauch|nutzung?
      geschäftlich*|beruflich*|unternehmerisch* zweck*|nutzung|gebrauch, geschäftlich, geld ~ verdien*
      erwerbszweck*|werbezweck*, gewinnerzielung*`,
    rate: `übermäßig*, unverhältnismäßig*, unzumutbar*, überlast*, mehr anfragen, als ein mensch*
      pro sekunde|minute|stunde, häufigkeit|frequenz, überschreit*|überschritten, belast*, verlangsam*, anfragen pro
      beeinträchtig* ~ leistung|performance, last, rate limit*, *limit|*limits`,
    eligibility: "unter 14|16|18, minderjährig*",
    robotsTxt: "robots txt, robot exclusion|ausschluss*",
    ai: `künstlich* intelligenz, ki, maschinell* lernen*, sprachmodell*, ki training*, neuronal* netz*, llm*
      ki antwort*|assistent*|suche|zusammenfassung*, ki generiert* antwort*|zusammenfassung*`,
    training: "training*|trainier*, ki training*, anlern*",
    answering: "ki antwort*|assistent*|suche|zusammenfassung*, ki generiert* antwort*|zusammenfassung*",
    searchEngine: "suchmaschine*",
  },
};
