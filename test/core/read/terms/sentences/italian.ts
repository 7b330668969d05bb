import type { SentenceTable } from "./table.ts";

export const italian: SentenceTable = {
  robots: `
    Ogni accesso automatizzato al portale è da ritenersi abusivo.
    Garantisci che non userai scraper sul sito.
    È vietato utilizzare programmi che copiano automaticamente i contenuti del Sito.
    È vietato l'uso di bot.
    Non è consentito accedere al Sito con mezzi automatizzati.
    L'Utente si impegna a non utilizzare robot o spider.
    L'accesso automatizzato al Sito richiede il nostro consenso scritto.
    Nessun crawler può accedere al Sito, salvo i motori di ricerca.
    Non puoi usare robot per navigare sul sito.
    E' fatto divieto di impiegare sistemi automatici per consultare la piattaforma.
    L'utente non è autorizzato a usare crawler.
    Sono vietati robot, spider e altri mezzi automatici.
    Non sono ammessi bot.
    È vietato consultare il sito a mezzo di programmi automatici.
    Per usare un crawler sul sito devi ottenere il nostro permesso.
    L'uso di scraper comporta la sospensione immediata dell'account.
  `,
  scraping: `
    Chi rastrella le nostre recensioni viola le presenti Condizioni.
    Non autorizziamo il rastrellamento dei nostri articoli, neppure per addestrare modelli di intelligenza artificiale.
    La Società non autorizza il web harvesting delle proprie pagine.
    Costituiscono usi illeciti del Servizio la diffusione di malware e il web scraping.
    Lo scraping non è permesso.
    Il web scraping costituisce una grave violazione dei presenti termini.
    Lo scraping è consentito solo previa autorizzazione scritta.
    Il crawling del sito deve essere autorizzato per iscritto.
  `,
  "data-extraction": `
    Non potrai neppure estrarre i dati del sito.
    È vietato estrarre dati dal Sito.
    La raccolta automatizzata dei contenuti è proibita.
    Non è ammesso il reimpiego di parti sostanziali della banca dati.
  `,
  "price-monitoring": `
    È vietato leggere i nostri listini con un programma.
    È vietato monitorare i prezzi del Sito.
    Il confronto dei prezzi a fini commerciali non è consentito.
  `,
  "tdm-reservation": `
    L'editore si riserva il diritto di estrazione di testo e di dati.
    Sono riservati i diritti di text and data mining.
  `,
  "no-copying": `
    È vietata la riproduzione dei contenuti.
    Le immagini non possono essere copiate senza autorizzazione.
    Nessuna parte del Sito può essere riprodotta.
  `,
  "personal-use": `
    I contenuti sono destinati esclusivamente a uso personale.
    L'utente può usare il Sito solo per scopi non commerciali.
    È vietato utilizzare i contenuti del sito a fini commerciali.
  `,
  review: `
    È vietato usare bot che causano un carico eccessivo sul Sito.
    È vietato lo scraping per addestrare sistemi di intelligenza artificiale.
  `,
  none: `
    I contenuti del sito sono utilizzabili per scopi sia personali sia commerciali.
    Utilizziamo programmi che salvano i dati del Sito ogni notte.
    Lo scraping è consentito.
    Non vietiamo lo scraping del sito.
    I robot da cucina non possono essere restituiti.
    È vietato effettuare ordini tramite bot.
    È vietato raccogliere i dati personali di altri utenti.
    Utilizziamo strumenti automatizzati per monitorare il Sito.
    Tutti i contenuti sono di proprietà del Venditore.
    Il Venditore si riserva il diritto di modificare i prezzi.
    Lo scraping non è vietato.
    Il robot aspirapolvere non deve essere usato all'aperto.
    Non utilizziamo bot.
  `,
};
