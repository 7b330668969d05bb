import type { SentenceTable } from "./table.ts";

export const french: SentenceTable = {
  robots: `
    Il est interdit de récupérer nos avis avec un bot.
    Il est interdit d'utiliser un logiciel qui extrait les données du Site.
    L'utilisation de robots sur le Site est interdite.
    Vous ne pouvez pas accéder au Site par des moyens automatisés.
    L'Utilisateur s'interdit d'utiliser des robots d'indexation.
    Le Client s'engage à ne pas recourir à des bots.
    Tout accès automatisé est soumis à notre autorisation préalable.
    Aucun robot ne peut explorer le Site, à l'exception des moteurs de recherche.
    N'utilisez pas de robots pour accéder à nos pages.
    Nous n'autorisons pas les crawlers.
    Sont interdits les robots, spiders et autres moyens automatisés.
    L'usage de tout logiciel robot sur le site est strictement prohibé.
    Il est interdit d'utiliser un robot pour accéder au site.
    L'accès au Site par des robots n'est pas autorisé.
    Les robots ne sont pas les bienvenus sur ce site.
    Les membres s'abstiennent d'utiliser des robots pour consulter le forum.
  `,
  scraping: `
    Le scraping est interdit.
    Il est défendu d'aspirer le contenu du Site.
    Le moissonnage des données n'est pas autorisé.
    Vous pouvez consulter le Site, mais le web scraping constitue une violation des présentes.
    Vous ne devez en aucun cas scraper le Site.
  `,
  "data-extraction": `
    La licence consentie exclut expressément le data mining.
    Il est interdit d'extraire les données du Site.
    La collecte automatisée de contenus est prohibée.
    Les données ne peuvent être téléchargées de façon systématique.
    La réutilisation d'une partie substantielle de la base de données nécessite notre accord.
  `,
  "price-monitoring": `
    La surveillance des prix du Site est interdite.
    Il n'est pas permis de relever nos tarifs à des fins de comparaison.
  `,
  "tdm-reservation": `
    Tous droits réservés, y compris pour l'exploration de textes et de données.
    L'éditeur s'oppose à toute fouille de textes et de données.
    Les droits de fouille de textes et de données sont réservés.
    Conformément à l'article L. 122-5-3 du Code de la propriété intellectuelle, nous nous opposons à la fouille de textes et de données.
  `,
  "no-copying": `
    Toute reproduction du Site est interdite.
    Les photos ne peuvent être copiées sans notre accord.
    Aucun élément du Site ne peut être reproduit.
    Toute représentation des contenus sans autorisation constitue une contrefaçon.
    Reproduction uniquement sur autorisation écrite.
  `,
  "personal-use": `
    Le Site est réservé à un usage strictement personnel.
    Les contenus ne peuvent être utilisés qu'à des fins privées.
    L'utilisation du site est limitée à un cadre privé.
  `,
  review: `
    Il est interdit d'utiliser des robots qui imposent une charge excessive au Site.
    Le scraping pour entraîner une intelligence artificielle est interdit.
  `,
  none: `
    Il est interdit de déposer des avis avec un bot.
    Les images sont libres d'utilisation, à titre personnel comme à titre commercial.
    Nous utilisons un logiciel qui enregistre les pages du Site que vous consultez.
    La fouille de textes et de données est autorisée.
    Nous n'interdisons pas le scraping.
    Les robots de cuisine ne peuvent pas être retournés.
    Il est interdit de passer commande à l'aide de robots.
    Il est interdit de collecter les données personnelles des autres utilisateurs.
    Nous utilisons des outils automatisés pour surveiller le Site.
    Tous les éléments du Site sont la propriété du Vendeur.
    Les photographies ne peuvent reproduire fidèlement les couleurs.
    Le Vendeur se réserve le droit de modifier ses prix.
    L'abonnement ne peut pas être renouvelé automatiquement.
    Le robot pâtissier ne doit pas être immergé.
    Le scraping n'est pas interdit.
    L'extrait de vanille ne peut pas être retourné.
    Nous n'utilisons pas de robots.
    Les ventes ne peuvent pas être assurées en République tchèque.
  `,
};
