export const visits = {
  visit_disallowed: "Line {line} of robots.txt tells {crawler} not to read {url}.",
  visit_priceBotBan:
    "Line {line} of robots.txt keeps the price bot {agent} from {url}, and {crawler} takes that ban as meant for it too.",
  visit_googlebotRule:
    "Line {line} of robots.txt keeps Googlebot from {url}. The file does not name {crawler}, so it follows Googlebot's rules.",
  visit_starRule:
    "Line {line} of robots.txt keeps all crawlers from {url}. By Apple's own example, that binds {crawler} even though it has its own group.",
  visit_tooSlow:
    "robots.txt asks for {seconds} s between requests. Above {limit} s, {crawler} does not read a store at all.",
  visit_pace: "{crawler} waits {seconds} s between requests, because robots.txt asks for a delay.",
  visit_noRobots: "There is no file at {url}, so no robots.txt rule applies.",
  visit_robotsWithheld: "{reason} By the standard, that sets no rules, whatever file stands behind it.",
  visit_robotsDown: "{reason} Until it gets robots.txt, {crawler} reads nothing there.",
  visit_sitemapLeftOut:
    "The sitemap {url} is not on the audited origin, and was left out. We assume that it changes nothing.",
  visit_robotsUnchecked: "We could not read the robots.txt that governs {url}, and assume that it allows it.",
  visit_challenge:
    "{url} answers with a bot challenge from {vendor}, which {crawler} does not try to pass. This is what our own client meets, from your address.",
  visit_challengeUnknown:
    "{url} gives our own client, at your address, a bot challenge from {vendor}. Firewalls often let {crawler} in by its address, so we cannot tell.",
  visit_login: "{url} asks for a login or a password, and {crawler} does not sign in.",
  visit_refused: "The server refuses {url} with error {status}. This is what our own client meets, from your address.",
  visit_refusedUnknown:
    "The server refuses {url} to our own client, at your address, with error {status}. Firewalls often let {crawler} in by its address, so we cannot tell.",
  visit_consent:
    "{url} asks for consent to cookies in place of its content. We assume that {crawler} does not give it.",
  visit_later: "{reason} {crawler} has to come back later.",
  visit_noPage: "{reason} There is no page to read there.",
  visit_cannotTell: "{reason} We cannot tell what {crawler} gets there.",
  visit_siteBusy: "The site asked for a pause (429 or 503) before {url}, so {crawler} has to come back later.",
  visit_otherSite: "{url} is on another site, and {crawler} does not go there.",
  visit_agentBlocked:
    "The server serves the homepage to us, and refuses it with status {status} to a request that names {crawler}.",

  visit_appwatchReads:
    "It reads the homepage, and beyond that looks only for the pricing page, icon, sitemap and feed.",
  visit_appwatchOtherSite: "The homepage moves to {url}, on another site. We assume that AppWatchBot follows it there.",
  visit_appwatchBackOff: "After the first failed request, AppWatchBot waits at least {seconds} s before the next one.",

  visit_termsBan: "The terms forbid automated reading, so PurrScoutBot does not read the catalogue.",
  visit_termsBanNoShop: "The terms forbid automated reading, so PurrScoutBot goes no further.",
  visit_termsUnseen:
    "We assume that it does not get the terms either, and goes on without them. A ban there would stop it. {reason}",
  visit_termsLoop:
    "The redirects through {url} never lead us to the terms, so we cannot tell whether they stop PurrScoutBot.",
  visit_termsRestricted:
    "The terms limit copying or use. PurrScoutBot then takes only sale items (name, price, 30-day lowest price, link), shows photos from your site, and deletes an offer within 7 days of the sale's end.",
  visit_termsUnreadable: "PurrScoutBot reads the terms at {url} and we cannot, so we cannot tell whether they stop it.",
  visit_termsNeedReview:
    "The terms speak of automation without plainly banning it. We assume that this does not stop PurrScoutBot.",
  visit_termsNeedScripts: "The terms at {url} show only with scripts. PurrScoutBot runs none, so it does not see them.",
  visit_termsNoBan: "It reads the terms at {url}, where we found no ban.",
  visit_termsOutOfReach: "No terms are within its reach, and we assume that it goes on without them.",
  visit_catalogueRead:
    "It reads the store's {platform} sale catalogue, and finds {count|# reduced product|# reduced products}.",
  visit_catalogueCut:
    "The catalogue has more pages than the audit read, so PurrScoutBot may find offers that are not listed here.",
  visit_emptySale: "It reads the store's {platform} sale catalogue, where we found no reduced product.",
  visit_noCatalogue:
    "The store runs on {platform}, but its public catalogue is switched off or answers with something else.",
  visit_noShop: "The homepage shows no shop platform, so there is no sale catalogue for it to read.",
  visit_shopElsewhere:
    "{url} runs on {platform}, but the homepage shows no shop. We assume that PurrScoutBot, which goes by the homepage, finds no catalogue.",
  visit_otherPlatform:
    "The site runs on {platform}, whose catalogue PurrScoutBot does not read. We assume that it recognises the platform.",
  visit_polishStore:
    "We take this for a Polish store, by its currency, domain or language. PurrScoutBot then looks for the 30-day lowest price on every reduced product's page: three on this first visit, and the rest on later ones.",
  visit_productPageLost:
    "It reads the catalogue, but is kept from {url}, where it would look for the 30-day lowest price.",
  visit_purrscoutBackOff:
    "It ends the visit at once, and returns after the site's Retry-After (24 hours at most) and its own unpublished pause.",

  visit_agetechReads:
    "It reads the homepage, and goes on to the pages that we take to be about pricing, the product, privacy, terms and manuals.",
  visit_agetechCap:
    "It stops at a fixed, unpublished number of pages. We assume {cap}, and the site has more on its topics.",
  visit_agetechShell:
    "The homepage needs scripts. AgeTechPrismReader may run them, so it can find links that we do not see.",
  visit_agetechNoSitemap: "The sitemap failed. We assume that it lists no page which changes the verdict.",
  visit_agetechNoProducts:
    "The site runs on a shop platform, but we found no product page on its homepage or in its sitemap, so none was checked.",
  visit_paywall: "{url} is marked as paid content, and AgeTechPrismReader does not go past a paywall.",

  visit_applebotReads: "Nothing keeps Applebot from the homepage or from the audited page.",
  visit_followsGooglebot: "robots.txt names Googlebot and not Applebot, so Applebot follows Googlebot's rules.",
  visit_thirdPartyResources:
    "The page loads scripts or styles from other sites. We assume that their robots.txt files allow them.",
  visit_noindex: "The page is marked noindex, so it stays out of Spotlight and Siri.",
  visit_noindexAnswers: "We assume that a page which is not in search gives no snippet and no AI answer either.",
  visit_nosnippet: "The page is marked nosnippet, so Apple shows only its title and does not use it in AI answers.",
  visit_nofollow: "The page is marked nofollow, so Applebot follows none of its links.",
  visit_headerJoined:
    "We assume that the crawler's name in this header covers all that follows it. If the server sent two headers and our client joined them, the second binds Applebot too.",
  visit_tagInBody: "A robots tag stands outside the page's head. We assume that Applebot passes it over.",
  visit_applePaywall: "The page is marked as paid content, so it can appear in search but is not used in AI answers.",
  visit_noTraining:
    "robots.txt refuses the audited page to Applebot-Extended, so Apple does not train its models on it.",

  conduct_appwatchEffect: "It keeps a copy of robots.txt for up to a day, so a change takes effect within one.",
  conduct_appwatchStop:
    "A robots.txt group stops every request, and your listing stays as last seen. To have the listing removed, use AppWatch's contact form.",
  conduct_purrscoutRegular:
    "This is its first visit. Regular visits leave out the terms and, once it can read the catalogue, the homepage (except weekly on Magento).",
  conduct_purrscoutAfterBan: "We assume that a ban in the terms counts as a block, so that it returns in 7 to 30 days.",
  conduct_purrscoutEffect:
    "It reads robots.txt on every visit, so a change applies from the next one. It does not read the terms again.",
  conduct_purrscoutStop:
    "A robots.txt group stops the crawler. To stop every request from its servers, opt out on PurrScout's page for stores, or by e-mail.",
  conduct_agetechReturns: "Its policy does not say when it comes back.",
  conduct_agetechTerms: "Its policy does not say that it obeys terms, so we assume that no clause stops it.",
  conduct_agetechEffect: "It reads robots.txt before any other page, so a change applies from its next reading.",
  conduct_agetechStop: "A robots.txt group keeps it from your site. Requests to stop go to info@agetechprism.org.",
  conduct_applebotKeeps:
    "Apple caches what Applebot reads, and may use it for search, for AI answers and to train its models.",
  conduct_applebotReturns:
    "Apple publishes no schedule. Applebot slows down by itself when a site is slow or gives errors.",
  conduct_applebotEffect:
    "Apple does not say how soon a change applies. The standard lets a crawler keep robots.txt for 24 hours.",
  conduct_applebotStop:
    "A robots.txt group for Applebot stops the crawling, and one for Applebot-Extended only the training. To stay out of AI answers, mark pages nosnippet.",
  visit_termsNarrowBan: "{reason} So PurrScoutBot goes no further.",
  visit_termsBanOthers: "The terms at {url} bar other crawlers, and not PurrScoutBot.",
} as const;
