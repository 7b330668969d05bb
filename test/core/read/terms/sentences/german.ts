import type { SentenceTable } from "./table.ts";

export const german: SentenceTable = {
  robots: `
    Die Webseiten dürfen nicht automatisiert gelesen werden.
    Du greifst auf die Webseite nicht mit Bots zu.
    Wer Bewertungen von unserer Seite automatisiert sammelt, braucht dafür eine gesonderte Lizenz.
    Der Einsatz von Bots ist untersagt.
    Sie dürfen nicht mit automatisierten Mitteln auf die Website zugreifen.
    Es ist nicht gestattet, Crawler oder Spider einzusetzen.
    Automatisierte Abfragen bedürfen unserer schriftlichen Zustimmung.
    Der Nutzer verpflichtet sich, keine Robots zum Durchsuchen der Plattform zu verwenden.
    Bots dürfen auf dieser Website nicht eingesetzt werden.
    Der Kunde hat es zu unterlassen, die Seite mit Crawlern zu besuchen.
    Mit Ausnahme von Suchmaschinen darf kein Crawler auf den Shop zugreifen.
    Wir erlauben keine automatisierten Zugriffe auf unseren Shop.
    Die Nutzung von Robots, Spidern oder ähnlichen Tools ist ohne unsere Zustimmung nicht gestattet.
    Sie sind nicht berechtigt, automatisierte Systeme für den Zugriff zu verwenden.
    Der Zugriff mittels Robots oder Crawlern ist verboten.
    Es dürfen keine Bots eingesetzt werden.
    Automatisierte Abfragen unserer Seiten sind nicht erwünscht.
    Bots haben auf dieser Website nichts zu suchen.
    Der Einsatz von Bots führt zur Sperrung des Kontos.
  `,
  scraping: `
    Scraping ist verboten.
    Web-Scraping ist nur mit unserer Genehmigung zulässig.
    Das Scrapen der Inhalte stellt einen Verstoß gegen diese Bedingungen dar.
    Sie dürfen die Seite ansehen, aber nicht scrapen.
    Das Scraping unserer Seiten ist nicht zulässig.
    Screen Scraping bedarf unserer vorherigen Einwilligung.
    Verlinken ist erlaubt, Scraping nicht.
    Das Crawlen und Scrapen der Website ist ohne Zustimmung verboten.
    Das Auslesen unserer Webseite mittels Crawlern ist zu unterlassen.
    Das Crawlen der Website ist von der Lizenz nicht gedeckt.
  `,
  "data-extraction": `
    Ein Recht zum Data-Mining wird nicht eingeräumt.
    Es ist untersagt, Software zu verwenden, die Daten von der Website ausliest.
    Das automatisierte Auslesen von Daten ist nicht erlaubt.
    Inhalte dürfen nicht systematisch heruntergeladen werden.
    Die Entnahme wesentlicher Teile der Datenbank ist unzulässig.
    Es ist untersagt, Daten aus dem Shop zu extrahieren.
    Eine automatisierte Abfrage und Speicherung der Daten ist untersagt.
    Der Nutzer verpflichtet sich, keine Daten systematisch aus der Datenbank abzugreifen.
    Ein automatisiertes Auslesen der Angebote ist ausgeschlossen.
  `,
  "price-monitoring": `
    Wer unsere Preise automatisch überwachen lässt, verstößt gegen diese Bedingungen.
    Die Nutzung des Shops zur Preisbeobachtung ist untersagt.
    Unsere Preise dürfen nicht automatisiert erfasst werden.
    Das Überwachen unserer Preise ist nicht gestattet.
  `,
  "tdm-reservation": `
    Wir behalten uns Text- und Data-Mining ausdrücklich vor.
    Der Verlag widerspricht der Nutzung für Text und Data Mining.
    Wir erklären einen Nutzungsvorbehalt nach § 44b Abs. 3 UrhG.
    Die Nutzung der Inhalte zum Zwecke des Text- und Data-Mining ist nicht gestattet.
    Alle Rechte, auch für Text und Data Mining (TDM), vorbehalten.
    Text und Data Mining bleibt vorbehalten.
  `,
  "no-copying": `
    Die Vervielfältigung der Inhalte bedarf der schriftlichen Zustimmung.
    Texte und Bilder dürfen nicht kopiert werden.
    Eine Verwendung der Fotos ist ohne unsere Zustimmung nicht gestattet.
    Nachdruck, auch auszugsweise, nur mit Genehmigung.
    Unsere Fotos dürfen nicht auf anderen Webseiten verwendet werden.
  `,
  "personal-use": `
    Dieses Recht ist auf den persönlichen Gebrauch beschränkt.
    Die Verwendung der Inhalte zu geschäftlichen Zwecken ist nicht erlaubt.
    Downloads und Kopien dieser Seite sind nur für den privaten, nicht kommerziellen Gebrauch gestattet.
    Die Inhalte dürfen ausschließlich zu privaten Zwecken genutzt werden.
  `,
  review: `
    Crawler dürfen die Server nicht übermäßig belasten.
    Das Scraping zum Training von künstlicher Intelligenz ist untersagt.
  `,
  none: `
    Wir verwenden keine Software, die Daten von Ihrem Gerät ausliest.
    Text und Data Mining ist ausdrücklich erlaubt.
    Das Crawlen der Website ist nicht verboten.
    Der Roboter darf nicht im Freien verwendet werden.
    Bestellungen durch Bots sind nicht zulässig.
    Es ist verboten, E-Mail-Adressen anderer Nutzer zu sammeln.
    Wir setzen automatisierte Systeme ein, um die Website zu überwachen.
    Eine automatisierte Entscheidungsfindung findet nicht statt.
    Die Ware bleibt bis zur Zahlung unser Eigentum, Preisänderungen bleiben vorbehalten.
    Alle Inhalte sind urheberrechtlich geschützt.
    Der Verkauf der Waren erfolgt nur für den privaten Gebrauch.
    Es werden automatisch Daten erfasst, die nicht gespeichert werden.
    Mähroboter dürfen nicht zurückgegeben werden.
    Gutscheine dürfen nicht vervielfältigt werden.
    Die Bestellabwicklung erfolgt automatisiert, daher darf der Kunde keine Spamfilter einsetzen.
    Wir verbieten das Crawlen nicht.
    Der Mähroboter darf nicht bei Regen betrieben werden.
    Die Teilnahme am Gewinnspiel mittels automatisierter Skripte ist untersagt.
    Wir verwenden keine Bots.
    Scraping ist erlaubt, der Weiterverkauf ist verboten.
  `,
};
