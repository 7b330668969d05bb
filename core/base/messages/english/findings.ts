export const findings = {
  finding_banNotEnforced:
    "The terms forbid automated reading, but these crawlers do not act on terms and still read the site: {crawlers}.",
  finding_banNotEnforcedFix:
    "Give each one that you want to keep out a robots.txt group. The ready fix leaves Applebot in, since blocking it takes the site out of Apple's search.",
  finding_banOutOfReach:
    "The terms at {url} forbid automated reading, but PurrScoutBot never sees that clause and reads on. It reads only the linked terms page and one more document, on your own site, where robots.txt allows.",
  finding_banFirstVisitOnly:
    "Only the terms stop PurrScoutBot, and it reads them just once. If it first came before this clause was added, it still reads the store.",
  finding_blockPurrScout: "Block PurrScoutBot in robots.txt, which it reads on every visit.",
  finding_needsReview:
    "The terms speak of automation or data collection in a way that we cannot place. We do not count it as a ban.",
  finding_needsReviewFix: "Read the passage. If it is meant as a ban, word it plainly, and say so in robots.txt too.",
  finding_tdmReserved:
    "The site reserves text and data mining or AI use in machine-readable form. None of the four crawlers promises to obey that, so no verdict changes.",
  finding_savedProducts:
    "PurrScoutBot is blocked, but PurrScout still loads each product page that one of its users saves, as a regular browser and whatever robots.txt says.",
  finding_savedProductsFix: "To stop those loads too, opt out at www.purrscout.app/for-stores/ or by e-mail.",
  finding_starAmbiguous:
    "AgeTechPrismReader's policy applies the * rules when a file names no crawler specifically, and this file names others. We assume that it still obeys *, as the standard says.",
  finding_starAmbiguousFix: "Give AgeTechPrismReader its own group with the same rules, which leaves no doubt.",
  finding_appleStarRules:
    "A * rule keeps Applebot from {url}, although it has its own group. That follows Apple's example. By the standard, it could read the page.",
  finding_appleStarRulesFix: "Say it in Applebot's own group: copy the rule there, or add an Allow line for the path.",
  finding_renderBlocked:
    "robots.txt refuses Applebot scripts or styles of the audited page ({count} in all, such as {url}), so Apple may see the page broken.",
  finding_renderBlockedFix: "Allow Applebot the files that the page needs in order to show.",
  finding_stockAllows:
    "By the standard, {crawler} may not read {url}. The widely used robots-parser library reads this file differently, and would allow it.",
  finding_stockRefuses:
    "By the standard, {crawler} may read {url}. The widely used robots-parser library reads this file differently, and would refuse it.",
  finding_parsersDisagreeFix:
    "Give every group an Allow or Disallow line, keep other lines out from between User-agent lines, and write paths as they appear in addresses.",
  finding_parsersNotCompared:
    "{url} is too costly for the robots-parser library, so we did not compare all of its answers with the standard's.",
  finding_agentBlocked:
    "The server serves the homepage to us, and answers with status {status} when the request names {crawler}.",
  finding_agentBlockedFix: "If that is not what you want, allow this User-Agent in your firewall or CDN.",
  finding_impostorBlocked:
    "The server answers with status {status} when our request names {crawler}. Firewalls check that crawler's address, so this says nothing about the real one.",
  finding_agentServed:
    "The server also serves the homepage to a request that names {crawler}. A rule on its address would not show here.",
  finding_agentUnclear:
    "The request that named {crawler} got neither the homepage nor a clear refusal, so the firewall check cannot tell.",
  finding_notChecked: "{reason} What depends on it could not be checked.",
  finding_consentWall:
    "{reason} Crawlers keep no cookies, so they get only that request, and what stands behind it could not be checked.",
  finding_ownHeaders:
    "The audit sent a password or headers of yours, which no crawler has. The verdicts assume that the site is opened to everyone as it was to us.",
  finding_noindex: "{url} is marked noindex. Crawlers may read it, but it stays out of search.",
  finding_noindexFix:
    "If the page should be found, remove the tag or header. In WordPress, untick “Discourage search engines” under Settings, Reading.",
  finding_outsideHead: "{url} has a robots tag outside its head. Some crawlers obey it there, and others do not.",
  finding_outsideHeadFix: "Move the tag into the head, or send it as an X-Robots-Tag header.",
  finding_agentNotProbed: "The firewall check sent no request as {crawler}. {reason}",
  finding_narrowBanNotEnforced: "{reason} But these crawlers do not act on terms and still read the site: {crawlers}.",
  finding_narrowBanOutOfReach:
    "{reason} But PurrScoutBot never sees that clause, at {url}, and reads on. It reads only the linked terms page and one more document, on your own site, where robots.txt allows.",
  finding_tdmReservedBlock:
    "Back it up with robots.txt groups for the training crawlers that still read the site: {crawlers}.",
  finding_conflict: "{reason}: the site says no in one place and yes in another.",
  finding_conflictFix:
    "If you mean the no, say it to machines as below, and take the yes away. If you mean the yes, take the no away.",
  finding_conflictChoose: "Decide which one you mean, and take the other away.",
  finding_prose_training: "The site refuses AI training in words.",
  finding_prose_mining: "The site refuses text and data mining in words.",
  finding_prose_both: "The site refuses AI training, and text and data mining, in words.",
  finding_proseOnly: "{reason} We found nothing that says so to machines.",
  finding_proseMostly: "{reason} What it says to machines covers only a part of that.",
  finding_proseOnlyFix:
    "Say it to machines too. Groups stop the crawlers that obey robots.txt. Signals put the refusal on record, and change no verdict.",
  finding_readOn: "{reason} It stays open to these crawlers all the same: {crawlers}.",
} as const;
