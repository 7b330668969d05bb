import type { Lexicon } from "./lexicon.ts";

export const french: Lexicon = {
  code: "fr",
  commonWords: `le la les de des du d l et ou à en un une est sont que qui dans pour par sur au aux ne n pas vous nous
    ce cette ces tout toute tous son sa ses votre vos notre nos avec sans être peut il se s qu site données utilisation
    interdit interdite`,
  ownLetters: "çêâîôûœ",
  abbreviations: "art ex cf al mme",
  negatesLate: false,
  vocabulary: {
    not: "ne pas|jamais?, n, ni, pas, non, pas non plus, peut|peuvent|pourrait ne pas",
    none: "aucun|aucune, nul|nulle, rien, en aucun cas, pas de",
    may: "peut|peuvent|pouvez|peux|pouvons|pourr*, saurait|sauraient, libre de, puis je",
    must: `doit|doivent|devez|dois|devra|devrez|devront, engage|engagez|engagent, accepte|acceptez, convenez, oblige
      veuillez, merci, nous vous demandons|prions, merci de, incombe`,
    will: "",
    mustNot: `abstenir|abstient|abstiennent|abstenez|abstiendr*, oppose|opposons|opposent|opposition, renonce*
      à l exclusion de toute|tout, exclut ~ tout|toute, refus*, licence ~ exclut`,
    allowed: `autorisé|autorisée|autorisés|autorisées|autorisons|autorisez, permis|permise|permises|permet|permettons
      toléré*|tolérons, avez|a|ont pas? le droit, accorde*|accordons|concède*|concédé*|confère, admis|admise|admises
      accepté|acceptée|acceptés|acceptées, bienvenu*, confèrent, êtes|est|sont libre|libres de|d, permettent`,
    forbidden: `interdit*|interdis*|interdiction*|interdire, prohib*, proscrit*, défendu*
      est|sont ~ illicite*|illégal*|exclu*, constitu*|considéré* ~ ~ contrefaçon*|violation*|manquement*|abus
      passible*, fait défense, banni|bannis|bannie|bannies, défense est faite
      constitu* ~ usage*|utilisation* illicite*|abusi*|frauduleu*`,
    reserves: "réserve|réservent|réservons|réservé*",
    requires: `requiert|requièrent|requis|requise, nécessit*|nécessaire, exige*, soumis*|subordonné*, faire l objet
      suppose*, obtention ~ d une licence, demande|demandez|demandent, faut, requiert|nécessite|exige ~ licence
      obtenir, licence doit être obtenue, obtenir|souscrire ~ licence`,
    consent: `autorisation*, accord, consentement, permission, obtention ~ d une licence
      requiert|nécessite|exige ~ licence, feu vert, agrément, aval, sur autorisation|accord, licence doit être obtenue
      contrat|accord de licence, licence spécifique|distincte|écrite|préalable, obtenir|souscrire ~ licence`,
    licence: "licence*, droit d utilisation|usage",
    right: "droit",
    covers: "inclut|incluent, comprend|comprennent, couvre, étend",
    disclaims: "responsable*, responsabilité, garanti|garantit|garantissons, peut|peuvent|pourrait ne pas",
    penalty: `suspen*|supprim*|suppression|résili*|bloqu*|blocage|ferm* ~ ~ compte|comptes|accès, poursuites
      clause pénale, expose* à, sanctionn*, être ~ supprimé*|suspendu*|bloqué*|résilié*|fermé*|exclu*
      sera|seront ~ supprimé*|suspendu*|bloqué*|résilié*|fermé*|exclu*|poursuivi*, bannir|bannissement
      bloquerons|poursuivrons, entraîn* ~ ~ suspension|résiliation|fermeture|blocage|exclusion, pénalité*`,

    operator: "nous, vendeur, société, éditeur",
    user: `vous, tu, utilisateur|utilisateurs, client|clients, internaute*, acheteur, membre, visiteur
      nous vous demandons|prions, merci de, veuillez, on, quiconque, toute personne qui, tout utilisateur|membre qui
      te`,
    and: "et, ou, ni, et ou, ainsi que",
    but: "mais, toutefois, cependant, néanmoins, en revanche",
    except: "sauf, à l exception, hormis, excepté, autre|autres que, en dehors, sous réserve",
    if: "si, lorsque, dans le cas où, à moins, quiconque, toute personne qui, tout utilisateur|membre qui, en cas de|d",
    provided: "à condition que|de|qu?, sous réserve que|de|qu|d, pourvu que, tant que|qu",
    despite: "même si|lorsque, indépendamment, même pour|à",
    which: "qui, que|qu, dont, lequel|laquelle|lesquels",
    including: "notamment, y compris, tel|tels|telle|telles que, par exemple, en particulier, incluant, que ce soit",
    only: `uniquement, exclusivement, seulement, seul|seule|seuls|seules, qu avec|après|à, que pour|sur
      réservé*|limité* à|au|aux`,
    with: "avec, après, par, via, au moyen, à l aide, moyennant, qu avec|après, sur autorisation|accord, que sur",
    without: "sans, à moins, sans avoir à",
    from: "depuis, à partir de|du|des|d",
    inOrderTo: "pour, afin, aux|à des? fins, en vue, dans le but, visant à, destiné* à",
    these: "ce|ces|cette|cela|ceci, leur|leurs, ils|elles",
    them: "ils|elles|eux, tels|ces outils|moyens|logiciels",
    following: "suivant*, ci dessous|après",
    is: "est, sont, sera|seront, ont",
    means: "désigne*, signifie, entend",
    verb: "tenter, procéder, effectuer, contourner, perturber, entraver, envoyer, imposer, faire, porter, recourir",
    infinitive: "*er|*ir|*ire|*dre|*ttre",
    neutral: `non seulement|exclusi*|cessible|transférable|limitati*|exhausti*, ou non, sans s y limiter
      sans limitation, mais sans s y limiter, mais pas uniquement|seulement, n importe, décision* automatisée*
      traitement* automatisé*, notre bot|robot, service client*|après, une copie, non autorisé*
      personnel* et non cessible, de|du la? société|vendeur, de l éditeur, tous droits, du|le robot de cuisine
      votre consentement|accord|autorisation, utilisation des|de données personnelles, identifier à titre personnel`,
    filler: `le|la|les|l, de|des|du|d, un|une, à|au|aux, en, dans, se|s, il, tout|toute|tous|toutes, autre|autres
      notre|nos, être, strictement|formellement|expressément, en tout ou en? partie, totale ou partielle
      partie|parties, directement ou indirectement, de quelque manière|façon que ce soit
      sous quelque forme que ce soit, préalable, écrit|écrite, exprès|expresse, également`,

    crawler: `crawler*, spider*, scraper|scrapers|scrapeur*, araignée*, racleur*, inforobot*, moissonneur*
      robot* d indexation|exploration|aspiration, aspirateur* de site*, agent* logiciel*, logiciel* robot*`,
    bot: "bot|bots",
    robot: "robot|robots, automate|automates",
    script: "script|scripts",
    automated: "automatisé*|automatique*|automatisation, robotisé*",
    human: "manuellement, humains, visiteurs|utilisateurs humains, manuel|manuelle|manuels, consultation humaine",
    tool: `moyen|moyens, outil*, système*, logiciel*, dispositif*, programme*, procédé*|processus, méthode*, technolog*|technique*
      mécanisme*, manière|façon, agent*`,
    program: "outil*, logiciel*, programme*, dispositif*, extension*",
    scraping: `scraping|scrapping|webscraping|scraper, crawling, moissonn*, grattage|raclage de? ~ données|web|écran
      crawler la|le|les|notre|nos|ce, scraper la|le|les|notre|nos|ce, scrapé*|crawlé*|scrapez|crawlez|scrape|scrapent
      harvesting, web harvesting`,
    scrape: "aspir|aspirer|aspiration|aspiré*",
    dataMining: "data mining, datamining, exploration|extraction|forage de? données",
    tdm: "fouille* de? texte*|données, exploration|extraction de? textes et de? données, text and data mining, tdm, 2019 790, 122 5 3",
    extract: `agréger|agrégation, extraire|extraction*|extraite*|extrayez, être extrait*
      extrait|extraient des|les données, réutilis*`,
    collect: "collect|collecte|collecter|collecté*, recueil*, récupér*, récolt*",
    download: "télécharg*, capt*, stock*",
    takes: "extrait|extraient, copient|copierait, enregistre|enregistrent",
    systematic: "systématique*, massi*, en masse, répété*",
    substantial: "substantiel*",
    build: "créer|création, constituer|constitution, alimenter, compiler, développ*",
    monitor:
      "surveill*, suivi|suivre, comparer|comparaison*|comparateur*|comparatif*|comparé|comparés, veille, relevé|relevés|relever, analys*",
    access: `accès|accéder|accédez, consult*, navig*, parcour*, explor*, interrog*, requête*, interagir, visiter
      lire|lecture, lit|lisent`,
    index: "indexer|indexation|indexé*|indexe|indexent",
    use: `utilis|utiliser|utilisez|utilise|utilisent|utilisant|utilisé*|utilisera*|utilisation*|utilisons, usage, emplo*, exploit*, recours|recourir
      tirer ~ revenu*|profit*|bénéfice*, monétis*`,
    copy: `copie|copier|copié*|copiez, reprodu*, dupli*, republier|republié*|republication, rediffus*, recopi*
      reprise, reprendre, repris|reprises, plagi*`,
    share: "diffus*, distribu*, publier|publication|publié*, représent*, modifi*, adapt*",
    decompile: "décompil*, désassembl*, ingénierie inverse",

    site: `site|sites, service|services, plateforme*, plate forme, page|pages, application*, boutique, portail
      serveur*, autre|autres site|sites, site|sites tiers, place de marché, domaine, blog, marketplace, forum*`,
    otherSite: "autre|autres site|sites, site|sites tiers",
    content: `contenu*, élément*, texte*, image*, photo*, illustration*, description*|descriptif*, annonce*
      œuvre*|oeuvre*, catalogue*, visuel*, fiche* produit*, recette*, nos articles, fiches, articles du|de
      publications, offres, des articles, articles publiés|parus, avis, tutoriel*, guides, vidéo*`,
    data: "donnée*, information*, extrait|extraient des|les données",
    database: "base|bases de? données",
    price: "prix, tarif*",
    personalData:
      "donnée*|information* personnel*|nominative*, données à caractère personnel, adresse* e? mail*|électronique*|email*, coordonnées, profils",
    people: `utilisateur*, membre*, personnes, clients, autrui, quiconque, toute personne qui
      tout utilisateur|membre qui`,
    othersContent: "droits ~ ~ tiers|autrui, votre|vos contenu*, leur auteur",
    otherProperty: `marque|marques, logo*, code* source*, logiciel*, billet*, carte* cadeau*, bon|bons|coupon|coupons
      compte|comptes, mise|mises à jour, facture|factures`,
    goods: `produit|produits, article|articles, aspirateur*, cuisine|cuiseur*|ménager*, tondeuse*, jouet*, retour*
      garantie*, rembours*, le|ce|du robot`,
    likeness: "couleur|couleurs, fidèle*, exactitude",
    abuse:
      "virus, vers informatiques, malveillant*, spam*, diffamat*, injurieu*, pornograph*, contenu* illicite*|illégal*",

    anyPurpose:
      "à quelque fin|titre, pour quelque raison|motif, à toute|toutes fin|fins, quel* qu en soit le|la but|finalité",
    otherPurpose: `command*, achat*|acheter, panier, réservation*, inscri*, créer|création ~ ~ compte*, vote*, concours
      jeu|jeux, particip*, enchèr*, commentaire*, publier|déposer|rédiger|laisser|faux ~ avis, message*, clic|clics, trich*, manipul*, artificiellement, fraud*
      perturb*, nuire|endommag*, entrav*`,
    personalUse: `usage|utilisation|fins|titre|cadre ~ personnel*|privé*, non commercia*, besoins ~ personnel*|privés
      fins privées, usage domestique, à des fins ~ privées|personnelles, non lucrati*, cercle familial|privé
      sans but lucratif`,
    commercial: `fins|usage|but|utilisation|exploitation ~ commercia*|lucrati*, commercialement
      usage|fins|titre|cadre ~ personnel*|privé* ou|et|comme|que ~ public*|commercia*|professionnel*
      à des fins ~ commercia*|lucrati*, fins|usage|but|utilisation|titre|cadre professionnel*
      titre commercial|onéreux|lucratif, tirer ~ revenu*|profit*|bénéfice*, monétis*`,
    rate: `excessi*, déraisonnable*, disproportionné*, surcharg*, plus de requêtes, un ~ humain
      par seconde|minute|heure, ralenti*, dégrad*, charge, fréquence, débit, cadence`,
    eligibility: "moins de 15|16|18 ans, mineur|mineurs, n acceptez pas",
    robotsTxt: "robots txt, exclusion des? robots",
    ai: `intelligence* artificielle*, ia, apprentissage automatique, modèle* de langage, réseau* de neurones, llm*
      modèles génératifs
      réponse*|assistant*|résumé* d? ia, réponse*|résumé* généré* par l? ia`,
    training: "entraîn*, amélior*",
    answering: "réponse*|assistant*|résumé* d? ia, réponse*|résumé* généré* par l? ia",
    searchEngine: "moteur* de recherche",
  },
};
