import type { Lexicon } from "./lexicon.ts";

export const italian: Lexicon = {
  code: "it",
  commonWords: `il lo la i gli le l di del dello della dei degli delle dell e ed o a al alla ai da dal dalla in nel nella
    per con su sul un una che non è sono si qualsiasi questo questa essere può senza se sito dati utente uso utilizzo
    contenuti vietato nostro`,
  ownLetters: "ìò",
  abbreviations: "art es ecc lgs cod sig artt",
  negatesLate: false,
  vocabulary: {
    not: "non, né, mai, non e, nè, può|possono|potrebbe|potrebbero non, no",
    none: "nessun|nessuna|nessuno, niente|nulla, in nessun caso",
    may: "può|puoi|possono|potete|possiamo|potr*, posso",
    must: `impegna|impegni|impegnano|impegnate, obbliga, accetta|accetti|accettate, tenuto, prega, dovr*
      deve|devi|devono|dovete, si prega, preghiamo, chiediamo, per favore, va|vanno
      garantisci|garantisce|dichiari|dichiara che|di`,
    will: "",
    mustNot: "astener*|astien*|asterr*, oppone|opponiamo, nega|negano|neghiamo|negato|rifiuta|rifiutiamo",
    allowed: `consentit*|consente|consentiamo, permess*|permette, autorizzat*|autorizza|autorizziamo, ammess*
      legittimat*, lecito, possibile, ha|hai|hanno il? diritto, concede|concediamo|concess*
      tollerat*|tollera|tolleriamo, gradit*, acconsent*, permettiamo|permettono, diamo|dà ~ permesso|consenso`,
    forbidden: `vietat*|vieta|vietiamo|divieto|divieti, proibi*, preclus*
      costitui*|considerat* ~ ~ violazione|inadempimento, è|sono ~ illecit*|illegal*|escluso|esclusa|esclusi|escluse
      resta*|riman* ~ escluso|esclusa|esclusi|escluse, bandit*, contrari* a|ai|alle ~ termini|condizioni
      costitui*|considerat*|sono ~ us*|condott*|attività illecit*|impropri*|abusiv*, si esclude
      ritener*|considerar*|è|sono abusiv*|illecit*|illegittim*, viola|violano ~ ~ condizioni|termini`,
    reserves: "riserva|riserviamo|riservano|riservat*",
    requires: `richiede|richiedono|richiest*, necessit*|necessari*, soggett*|subordinat*, occorre, serve
      bisogna ~ chiedere|ottenere|avere, richied*|necessit* ~ ~ licenza
      dev* essere ~ autorizzat*|approvat*|concordat*, serve|occorre ~ ~ permesso, ottenere|chiedere|richiedere
      dev*|dovr* prima? ottenere|chiedere|richiedere, ottenere|chiedere|richiedere ~ licenza
      dev*|dovr* prima? ottenere|chiedere|richiedere ~ licenza`,
    consent: `consenso, autorizzazion*, permesso, approvazione, benestare, chiedercelo, nulla osta
      richied*|necessit* ~ ~ licenza, dev* essere ~ autorizzat*|approvat*|concordat*, serve|occorre ~ ~ permesso
      accordo scritto|preventivo, nostro|un permesso, permesso scritto, ottenere|chiedere|richiedere ~ licenza
      apposit*|specific*|separat* licenza|accordo|contratto, dev*|dovr* prima? ottenere|chiedere|richiedere ~ licenza`,
    licence: "licenz*",
    right: "diritto",
    covers: "include|includono, comprende|comprendono, estende",
    disclaims: "responsabil*, risponde, garantisc*|garantiamo, può|possono|potrebbe|potrebbero non",
    penalty: `sospen*|chiu*|blocc*|cancell* ~ ~ account|accesso, azion* legal*, perseguit*|perseguibil*, penale
      verrà|verranno|sarà|saranno ~ esclus*|sospes*|bloccat*|chius*|bannat*
      comporta|comporterà ~ ~ sospensione|chiusura|blocco|risoluzione
      comporta|comporterà ~ ~ sospensione|chiusura|blocco|risoluzione ~ ~ account
      caus* di ~ sospensione|chiusura|risoluzione|cancellazione|esclusione`,

    operator: "noi, venditore, società, titolare, gestore, *iamo, *remmo",
    user: `utente|utenti, cliente|clienti, tu, voi, acquirente, visitatore, si prega, preghiamo, chiediamo, per favore
      chi|chiunque`,
    and: "e|ed, o|od, oppure, né, nonché, e o, nè, sia",
    but: "ma, tuttavia, però, mentre, invece",
    except: "salvo, tranne, eccetto, ad eccezione, fatta eccezione, divers* da",
    if: "se, qualora, nel caso in cui, laddove, a meno che, in caso di, chi|chiunque",
    provided: "purché, a condizione che?, a patto che|di",
    despite: "anche se, indipendentemente, neppure|nemmeno|neanche per|se",
    which: "che, cui, quale",
    including: `inclus*|compres*, in particolare, ad|per esempio, quali, come, tra cui, anche
      a titolo esemplificativo`,
    only: "solo|soltanto|solamente, esclusivamente, unicamente, riservat* ai|agli|a|al|all|ad",
    with: `con, previo|previa, dietro, tramite, mediante, attraverso, a|per mezzo di, servendo*|avvalendo* di
      utilizzando|usando`,
    without: "senza, a meno che, in assenza di",
    from: "da|dal|dalla|dai|dalle|dall",
    inOrderTo: "per, al fine, allo scopo, a fini|scopo|scopi, riservat* ai|agli|a|al|all|ad",
    these: "questo|questa|questi|queste|ciò, tale|tali, loro, essi|stessi",
    them: "essi|esse, tali|questi strumenti|mezzi",
    following: "seguent*, quanto segue, di seguito",
    is: "sono, viene|vengono, sarà|saranno, ha|hanno, è",
    means: "indica, significa, intende|intendono",
    verb: "tentare, effettuare, eseguire, aggirare|eludere, violare, interferire, inviare, intraprendere, compiere, svolgere",
    infinitive: "*are|*ere|*ire|*rre|*rsi",
    neutral: `non solo|esclusiv*|trasferibil*|cedibil*|esaustiv*|limitat*, ma non solo|esaustiv*|limitat*, o meno
      senza limitazion*, decision* automatizzat*, processo decisionale automatizzato, nostro bot, servizio clienti
      non autorizzat*, una ~ copia, estratto conto, non appena, del|della società|venditore|titolare|gestore
      tutti i diritti, tuo|suo|vostro consenso`,
    filler: `il|lo|la|i|gli|le|l, di|d|del|dello|della|dei|degli|delle|dell, un|una|uno, a|ad|al|alla|ai|all
      in|nel|nella|nei, su|sul|sulla|sui, si, qualsiasi|qualunque|ogni, tutt*, altro|altra|altri|altre, nostr*, essere
      espressamente|severamente|assolutamente, in tutto o in parte, totale o parziale, parte|parti
      direttamente o indirettamente, in qualsiasi|alcun modo|forma, con qualsiasi mezzo, scritt*, preventiv*, inoltre
      fatto, ne, per iscritto`,

    crawler: `crawler*, spider*, scraper*, offline reader, web robot*, agent* software
      software|programm*|strument* di estrazione`,
    bot: "bot|bots",
    robot: "robot|robots",
    script: "script",
    automated: "automatizzat*|automatic*|automazione",
    human: "manualmente, esseri|utenti|visitatori umani, modo|modalità manuale, persone fisiche, da persone",
    tool: `mezz*, strument*, sistema|sistemi, software, dispositiv*, programm*, process*|procedur*, metod*
      tecnic*|tecnolog*, meccanism*, modo|modalità`,
    program: "strument*, software, programm*, dispositiv*, estension*",
    scraping: "scraping|webscraping, crawling, spidering, harvesting, web harvesting",
    scrape: "raschia*|rastrella*",
    dataMining: "data mining, estrazione di|dei? dati",
    tdm: "estrazione di testo|testi e di? dati, text and|e data mining, tdm, 2019 790, 70 quater",
    extract: "estrar*|estraz*|estratt*|estrae|estragg*|estrapol*, reimpieg*, riutilizz*, aggregare|aggregazione",
    collect: "raccogl*|raccolt*, acquisi*",
    download: "scaric*, download, recuper*, prelev*|prelievo, memorizz*",
    takes: "copiano|copino|copi, salva|salvano|salvino",
    systematic: "sistematic*, massiv*, in massa|blocco",
    substantial: "sostanzial*",
    build: "creare|creazione, costituire|costruire, compilare, alimentare, svilupp*",
    monitor: "monitor*, traccia*, confront*|compara*, rileva*, analisi|analizz*",
    access: "access*|acced*, naviga*, consult*, interrog*, interagi*, visitare, scansion*, leggere|lettura",
    index: "indicizz*",
    use: `utilizz*, usare|usa|usi|uso|usat*|usando|userà|usiamo, impieg*, avvalersi, sfrutt*, avviare
      sfruttamento commerciale, fruire|fruizione, ricorrere, usar*|userai|useranno|userete, servirsi|servirti, guadagn*`,
    copy: "copia|copiare|copiat*, riprod*, duplic*, ripubblic*, ridistribu*, copiar*|copiat*, mirroring",
    share: "distribu*, diffond*|diffusion*, pubblicare|pubblicazione, modific*",
    decompile: "decompil*, disassembl*, decodific*, reverse engineering",

    site: `sito|siti, servizio|servizi, piattaform*, portale, pagin*, app|applicazione, negozio, server
      altro|altri sito|siti, siti di? terzi, blog, dominio, marketplace, rivista|testata, altrove, forum`,
    otherSite: "altro|altri sito|siti, siti di? terzi, altrove",
    content: `contenut*, material*, testo|testi, immagin*, foto*, descrizion*, annunci, opere, catalog*, element*
      articol*, guide, ricette, sched* prodott*, recensioni, post, illustrazioni, notizie, inserzioni, tutorial, video
      opinioni`,
    data: "dati|dato, informazion*",
    database: "database, banca|banche|base di? dati",
    price: "prezz*, tariff*, listin*",
    personalData: "dati|informazioni personal*, indirizz* e? mail|email, recapiti, password, profili",
    people: "utenti, persone, membri, clienti, chi|chiunque",
    othersContent: "diritti ~ ~ terzi|altrui, altrui, tuoi|propri contenuti",
    otherProperty: `marchi*, logo|loghi, codice sorgente, software, bigliett*, buon*|voucher, account, aggiornament*
      fattura|fatture`,
    goods: `prodott*, merce|merci, aspirapolver*, cucina, giocattol*, tagliaerba, restitu*|reso, garanzia, rimbors*
      il|questo|del robot`,
    likeness: "colore|colori, fedelmente",
    abuse: "virus, worm, malware, spam*, diffamator*, offensiv*, osceno|osceni, pornograf*",

    anyPurpose:
      "per qualsiasi|qualunque|alcun|alcuna scopo|finalità|motivo|fine, a qualsiasi|qualunque scopo|fine|titolo",
    otherPurpose: `ordine|ordini|ordinare|ordinazion*, acquist*, carrello, prenot*, registra*|iscri*
      creare|creazione ~ account, vot*, concors*, gioc*, partecip*, comment*, messagg*, clic*, cheat*|hack, manipol*
      frod*|fraud*, interferi*, danneggi*, compromett*, scrivere|pubblicare|lasciare recension*`,
    personalUse: `uso|utilizzo|scop*|fini|finalità ~ personal*|privat*, non commercial*, titolo ~ personale|privato
      senza fin*|scop* di lucro, senza fini|scopi commerciali, fruizione|consultazione ~ privata|personale
      esigenze personali, ambito ~ privato|personale|domestico`,
    commercial: `fini|scop*|uso|finalità|utilizzo ~ commercial*, lucro, sfruttamento commerciale, commercialmente
      a fini|scopo|scopi commercial*
      uso|scop*|fini ~ personal*|privat* o|e|che|sia ~ commercial*|professional*, guadagn*, trar* ~ profitto|guadagno
      fini|scop*|uso|finalità professional*|lucrativ*, a fini|scopo|scopi di lucro`,
    rate: `eccessiv*, irragionevol*, sproporzionat*, sovraccaric*, più richieste, essere umano, al secondo|minuto
      rallent*, degrad*, carico, frequenza`,
    eligibility: "minori di, minorenn*, non accetta|accetti ~ ~ termini|condizioni",
    robotsTxt: "robots txt, esclusione di|dei robot",
    ai: `intelligenza artificiale, ia, apprendimento automatico, machine learning, modell* linguistic*, ret* neural*
      llm*, modell* generativ*
      rispost*|assistent*|riassunt* di? ia, rispost*|riassunt* generat* da|dall ia`,
    training: "addestr*|allenare, allena*",
    answering: "rispost*|assistent*|riassunt* di? ia, rispost*|riassunt* generat* da|dall ia",
    searchEngine: "motor* di ricerca",
  },
};
