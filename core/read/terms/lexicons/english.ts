import type { Lexicon } from "./lexicon.ts";

export const english: Lexicon = {
  code: "en",
  commonWords: `the of and to or in a an any you your we our us is are be by for with that this these not no may will
    shall must on as at from if it its all use such other have has can do does without which terms website site only`,
  ownLetters: "",
  abbreviations: "etc inc ltd co corp llc art sec no incl vs mr mrs dr st para",
  negatesLate: false,
  vocabulary: {
    not: "not, never, nor, neither, t, no longer, cannot|cant, dont, aren|isn t",
    none: "no, none, nothing, nobody, neither, under no circumstance*, in no event|case|way, at no time",
    may: "may, can, could, are|is|feel free to, are|is welcome to, cannot|cant, might",
    must: `must, shall, should, mustn, shan, shouldn, agree|agrees|agreeing, undertake|undertakes, promise|promises
      covenant|covenants, commit|commits, warrant|warrants that, obliged, obligated, is a condition of ~ ~ ~ ~ that?
      procure|ensure that, shalt, ensuring that, your|their responsibility|duty|obligation
      confirm|confirms|certify that, responsible for ensuring that, we kindly? ask|request|expect|require that?`,
    will: "will, won, don, do, dont, ll, does, doesn",
    mustNot: `excludes any|all, refrain*, abstain*, desist, avoid using, object|objects to
      exclude|excludes|excluding any|the ~ use|right|rights, licence|license ~ excludes, stay|keep away|out|off
      opt|opts|opted out of, is|are not to, waive|waives any|all|the|your ~ right|rights, steer clear, forgo|forswear*
      say|says no to, oppose|opposes, are|is opposed to, zero|no tolerance
      have|has no ~ permission|right|authority|licence|license|business, avoid the|any|all use
      give|gives up ~ right|rights|claim
      ask|asks|asked|urge|require|expect|request|requested you|users|visitors|customers? not to
      please|must|should|shall|will avoid, do|does not license, deny|denies, refuse|refuses, withhold|withholds
      required|requested|expected|obliged not to, decline|declines, keep your, no one is to, isn|aren t to`,
    allowed: `permit|permits|permitted|permissible, allow|allows|allowed, entitled, entitle|entitles
      authorise|authorize, authorises|authorizes, is|are|be expressly? authorised|authorized, authorised|authorized to
      tolerate|tolerated, is|are welcome|acceptable, grant|grants|granted, permission is hereby? granted
      have|has the|a|any? right to, have|has our? permission to, give|gives you? ~ right|permission, consent to
      is|are possible, confer|confers, have|has no objection*, not restrict|limit, do|don not|t have|need to, need not
      don t mind, is|are|s fine|ok|okay, accept, condone|condones|condoned, approve of, is|are at liberty
      is|are licensed, admitted, is|are hereby? given|conferred|conveyed|implied, re welcome|free to
      is|are authorised|authorized, let|lets you, is|are expressly? authorised|authorized
      amount|amounts to consent|permission to
      constitute|constitutes|imply|implies ~ consent|permission|licence|license, carries|carry ~ right|permission
      give|gives|grant|grants ~ ~ ~ right|permission|consent, no restrictions|limits|limit on`,
    forbidden: `prohibit|prohibits|prohibited|prohibition|prohibitions, forbid|forbids|forbidden
      disallow|disallows|disallowed, banned, barred, ban|bans, off limits, unacceptable, impermissible
      is|are|be strictly? illegal|unlawful|unauthorised|unauthorized
      is|are|be|constitute|constitutes|considered|deemed|as ~ a|an? breach|violation|infringement|misuse
      constitute|constitutes|considered|deemed ~ ~ breach|violation|infringement, amount|amounts to ~ breach|violation
      violates|breaches these|this|our|the terms|agreement, is|are against these|our|the terms|rules, restricted from
      restricted activities|uses|conduct, is|are not ~ welcome|acceptable|authorised|authorized|ok|okay
      will not be tolerated|permitted|allowed, is|are ~ excluded from ~ ~ licence|license|grant|site|website|service
      a|an ~ breach|violation of these|this|our|the, unwelcome, have|has not authorised|authorized|agreed
      is|are denied, outside|beyond the scope of ~ licence|license, is|are theft, contrary to these|our terms
      you violate|breach these|this|our terms|agreement, not ok|okay|fine, is|are reserved to us
      infringes|violates our rights|copyright, we do|don not|t want|wish, outside|beyond your|this|the licence|license
      deemed|considered unauthorised|unauthorized, not given ~ permission|consent
      isn|aren t ~ welcome|acceptable|authorised|authorized|ok|okay|fine, misuse|abuse includes
      counts|count|qualifies as ~ misuse|abuse, is|are|constitutes|considered|deemed|as abuse|misuse|trespass
      infringes|infringe|violates|breaches our? copyright, is|are|be an|a ~ offence|offense|crime, outlawed
      proscribed, precluded|precludes, out of bounds, is|are against the law, contravene|contravenes these|this|our
      breaks|break these|our|the rules|terms, ruled out, has|have no place
      is|are|be|so in ~ violation|breach|contravention of these|this|our|the, examples of misuse|abuse include|are
      out of the question, is|are refused entry|access?, s against these|our|the terms|rules, don ts, donts, no no
      is|are|as|constitutes a? trespass|theft|stealing|piracy
      regarded|treated|viewed|seen as unauthorised|unauthorized|unlawful|illegal|hostile
      is|are|s against our|this|the ~ policy|policies|guidelines|conditions
      is|are reserved for|to ~ ~ partners|licensees|subscribers, as an abuse
      is|are incompatible|inconsistent with these|this|our|the terms|agreement|licence|license
      policy|rule|rules against, policy not to allow|permit, not something ~ ~ allow|permit|accept|tolerate
      is|are withheld|withdrawn, violations|violation include|includes|are
      unauthorised|unauthorized use|uses|activities ~ ~ ~ include|includes, not authorised|authorized
      excluded from ~ ~ grant|licence|license|rights, against the rules, contrary to these|our conditions|rules
      never to do, is|are ~ excluded, what we do|don not|t allow|permit|tolerate is`,
    reserves: "reserve|reserves|reserved|reservation, retain|retains",
    requires: `subject to, conditional on|upon, please ask|obtain|request|seek, require|requires|required, need|needs
      is|are|be needed|necessary, ask|contact us before|first, permission|consent before|first
      must|should first? obtain|get|seek|request|have|secure|receive, must|should first? ask for|our
      must be obtained|sought|requested
      ask|contact|email|write ~ ~ for ~ permission|consent|authorisation|authorization, must|should first? apply for
      obtain|get our ~ ~ permission|consent|approval, conditioned|contingent|dependent on|upon
      must be ~ approved|authorised|authorized|agreed|licensed|cleared, please ask|check|contact ~ ~ before
      need|needs|require|requires consent, require|requires|need|needs|obtain a|an ~ licence|license
      subject to a|an ~ licence|license, necessary to obtain ~ permission|consent, precondition|prerequisite
      you ll need, has|have to ask|get|obtain, get, seek, must|should first? get|obtain|ask|seek`,
    consent: `consent, permission|permissions, authorisation|authorization, approval
      written agreement|licence|license, separate agreement|licence|license
      authorised|authorized|approved|agreed|permitted ~ ~ in writing, ask|contact us before|first
      permission|consent before|first, special|written|prior|express permit
      ask|contact|email|write ~ ~ for ~ permission|consent|authorisation|authorization
      obtain|get our ~ ~ permission|consent|approval, must be ~ approved|authorised|authorized|agreed|licensed|cleared
      prior|express agreement|arrangement, say so, go ahead, licence|license from us
      please ask|check|contact ~ ~ before, our|written|prior|express|explicit|s|its|their consent
      need|needs|require|requires consent, only with|under a|an ~ licence|license
      require|requires|need|needs|obtain a|an ~ licence|license, subject to a|an ~ licence|license, asking, a yes
      blessing, green light, sign off, prior|express|our written? authority, a licence|license from
      without a|an ~ licence|license, necessary to obtain ~ permission|consent
      signed|written|separate ~ agreement|contract`,
    licence: `licence|license|licences|licenses, right|rights granted, this|that|such right|grant
      the|your right to use|access, include|includes|imply|carry a|any|the right, this grant
      licence|license granted above?, licence|license for|to`,
    right: "right|rights to, authority to, licence|license for|to",
    covers: `include|includes, cover|covers, extend|extends, apply|applies, stretch|stretches
      include|includes|imply|carry a|any|the right`,
    disclaims: `liable, liability, responsible, responsibility, warrant, guarantee, endorse, control, accountable
      will not be, accept any|no? liability|responsibility, not|t warrant that?, restricts|prevents|hinders
      be charged|billed|penalised|penalized|able, always, stop|stops|prevent|restrict|preclude|hinder you|users|anyone
      shall|will prevent|restrict|limit|affect
      affect|affects|prejudice|prejudices|limit|limits|waive|waives ~ ~ right|rights`,
    penalty: `terminate|suspend|close|ban|block|delete|disable|revoke|cancel|deactivate ~ ~ account|accounts|access|licence|license|ip|membership
      account|accounts|access|licence|license|ip|address|addresses ~ ~ terminated|suspended|closed|banned|blocked|revoked|disabled|deactivated
      licence|license|rights ~ ends|terminates|lapses|terminate, legal action|proceedings, prosecute, sue
      contractual penalty, liquidated damages, lose|forfeit ~ ~ access|account|licence|license, pay a ~ fine|penalty
      face|faces|risk|risks ~ ~ suspension|termination|ban|prosecution, to court, claim|sue|liable for damages
      criminal offence|offense|liability|charges, pursued in court, lose|forfeit ~ ~ membership|privileges
      entitle|entitles us to terminate|suspend|cancel, terminate this|the|your agreement|contract
      will|may|shall be ~ closed|terminated|suspended|banned|blocked|revoked|disabled
      get|gets you|your ~ banned|blocked|suspended|closed, kicked off|out, get you ~ removed|terminated
      block|ban your|their|the ~ ip|account, ban|block|suspend|remove you|users|anyone
      grounds for ~ termination|suspension, immediate|permanent termination|suspension|ban
      suspend|suspension or terminate|termination
      result|results|lead|leads in|to ~ ~ termination|suspension|ban|prosecution, be prosecuted, is|are grounds for
      your? permission|right to use ~ ~ ends|terminates|lapses
      automatically? ends|terminates|voids the|your|this licence|license granted?`,

    operator: `we, company, seller, operator, provider, vendor, owner, administrator
      our own? crawler|crawlers|bot|bots, our employees|staff|team|agents, the|this|our site|website does`,
    user: `you, user|users, customer|customers, visitor|visitors, member|members, client, buyer, subscriber, licensee
      please, should you, where you, provided you, we kindly? ask|request|expect|require that?
      anyone|anybody|everyone|those|person|persons|people|user|users|member|members|customer|customers|visitor|visitors who
      whoever, before you, subscribers, readers, account holder|holders, guest|guests`,
    and: "and, or, nor, and or, as well as",
    but: "but, however, although, though, whereas, while, yet, nevertheless",
    except: `except, excepting, other than, save for|as|where, apart|aside from, with the exception, excluding, beyond
      outside, to the exclusion of`,
    if: `if, in the event, in case, whenever, unless, to the extent, should you, where you
      anyone|anybody|everyone|those|person|persons|people|user|users|member|members|customer|customers|visitor|visitors who
      whoever, before you`,
    provided: `provided always|however? that, as|so long as, provided you|they|it, on the? condition that?
      provided however`,
    despite: "even if|at|where|when, regardless, irrespective, whatever, notwithstanding",
    which: "that, which, who, whom, whose, where, as, when",
    including: `including, such as, e g, for example|instance, in particular, particularly, especially
      including but not limited to, whether, like, examples, specifically COMMA`,
    only: `only, solely, exclusively, strictly for, limited|restricted to, sole purpose, reserved for
      only with|under a|an ~ licence|license`,
    with: `with, upon, after, through, via, by, using, under, with|using|by|via software|programs
      by means of a|any? computer? software|program|programs, only with|under a|an ~ licence|license`,
    without: "without, absent, unless, without a|an ~ licence|license",
    from: "from, off, out of",
    inOrderTo: "to, for, in order to, for the? purpose|purposes of, with a view to, for people",
    these: "this, these, such, it, they, them, their, its, thereof, doing so, foregoing",
    them: "them|they, such|these|those tools|means|programs|systems|devices|methods, such software",
    following: "following, as follows, listed below",
    is: `is, are, was, were, has, have, is|are welcome|acceptable, is|are expressly? authorised|authorized
      is|are|s fine|ok|okay, uses`,
    means: "means, mean, refers to, is|are defined as",
    verb: `take, engage, attempt, try, impose, bypass, circumvent, violate, interfere, disrupt, ignore, disregard, act
      perform, conduct, cause, introduce, upload, send, post, transmit, overload, place, make, do, damage, create
      deep link, frame, displayed, flood, probe, test, hack, impersonate, remove, submit, submitting, posting
      uploading, sending, taking, engaging, attempting, bypassing, circumventing, register, vote, point, let, put
      placed, making, carry out, encourage, assist, help, harass, disable, overburden, impair, connect, evade, rely
      sent`,
    infinitive: "to",
    neutral: `not only, not least, no matter, no charge|cost, at t, as is|available, not exclusive|transferable
      not for profit, third party|parties, terms of use|service, conditions of use
      prohibited|forbidden|banned|permitted|allowed content|items|goods|products|material|substances|countries
      where|extent prohibited, prohibited|forbidden by applicable? law
      chat|support|telegram|discord|messenger|cancel bot|bots, not a robot
      automated|automatic decision|decisions|renewal|payment|payments|billing|update|updates|reply|translation
      automated individual decision, automated teller|telephone|dialing|calls|email|emails|message|messages
      password mining, crypto|cryptocurrency|bitcoin|coin mining, mine cryptocurrenc*|bitcoin*, denial of service
      customer service|services, service provider|providers|attack|attacks, hard|paper|printed copy, random access
      retrieval system, data protection|subject|controller, unauthorised|unauthorized access, commercially reasonable
      any other site|website, personal injury, not including, aggregate ~ liability|amount|fees|basis|form
      the|total|maximum aggregate, copy of, mass|bulk e? mail*|email*|marketing|messag*
      control|limit|prevent|restrict|regulate|block access, attribution noncommercial, non automated
      a|one|single|your copy, our own|support|chat|virtual? bot|bots|robot|crawler|crawlers, to prohibit|forbid|ban
      our own? automated|automatic ~ system|systems|tool|tools|process|processes|checks|filters, rip off
      extract money|payment
      our ~ scraping|extraction|mining|tracking|monitoring|comparison service|services|tool|tools|feature|features|software|api
      price tracking|monitoring|comparison|watch alert|alerts|emails|notifications|feature|features
      stream ripping|capture, in a way|manner that|which constitutes
      reproduce|reproducing|reproduced the|a|an fault|bug|error|problem|issue|defect, no later|less than
      bot|robot protection|detection|management|mitigation|filter|filters|check|checks, anti bot|bots|scraping
      not|t obliged|obligated|required|bound to, we consider|treat|regard|deem|view, but not an|the obligation
      mine|mining ~ ~ cryptocurrenc*|bitcoin*|crypto, of the company|seller|operator|provider|vendor|owner
      company|seller|operator|provider|vendor|owner s, acknowledge|acknowledges|understand|understands|note that
      an extract, does not breach|violate, automatically terminate|terminates|end|ends|expire|expires|renew|renews
      terminate|terminated|terminates|renewed automatically, opt out of the|this|such collection|use|sharing
      all rights, price comparison website|websites|site|sites, license|licence agreement|agreements|terms|fee|fees
      the|a|for grant|grants, export control|controls|laws|law|regulations|restrictions, for people who|that|over|aged
      our ai assistant, to do so, your consent|permission|approval
      your prior|express|explicit consent|permission|approval
      wholesale customer|customers|price|prices|order|orders|account|accounts, not intended for
      is|are excluded from ~ ~ figures|statistics|promotion|promotions|offer|discount|warranty
      paint|ice|window|dough|bench scraper|scrapers, crawler track|tracks|crane|cranes|excavator*
      reverse compile|compiling, permitted|allowed by|herein|hereunder, as permitted|allowed, we incur
      print|printing|printed extracts, short|brief extracts, condition of entry|access
      fake|false or duplicate|duplicated, no problem`,
    filler: `the, a, an, any, all, of, or? otherwise, other, our, some, every, each, both, either, also, hereby
      further, expressly, strictly, explicitly, ever, be, been, being, s, in, at, directly or indirectly
      in whole or in? part, part|parts|portion|portions, in any way|manner|form, at any time, under any circumstances
      by any means, of any kind|sort|type, whatsoever, without limitation|limiting, but not limited to, not limited to
      but is|are? not limited to, not be limited to, is not limited to, if any, or not, etc, here, prior, written
      express, first, anyone|anybody else?, absolutely, generally, therefore, kind|form|sort|type of, on, likewise
      just, simply, ourselves, yourself, specifically, under any circumstance, would like`,

    crawler: `crawler|crawlers|webcrawler|webcrawlers, scraper|scrapers, web|internet|software robot|robots
      offline reader|readers|browser|browsers, headless browser|browsers, harvester|harvesters
      site|website ripper*|copier*, search retrieval application*, data miner|miners
      intelligent|autonomous|indexing agent|agents, automated visitor*, non human visitor*, curl, wget, httrack
      scrapy, selenium, puppeteer, web|site|screen scraper|scrapers, browser automation, playwright
      price bot|bots|tracker|trackers|scraper|scrapers, software agent|agents, web spider|spiders
      by software agent|agents, electronic agent|agents`,
    bot: "bots, bot, ai agent|agents, ai assistant|assistants|browser|browsers",
    robot: "robot|robots, spider, spiders",
    script: `script|scripts, macro|macros, routine|routines, algorithm|algorithms, with|using|by|via software|programs
      by means of a|any? computer? software|program|programs, scripting`,
    automated: `automated|automatic|automatically|automation|automate|automating, programmatic|programmatically
      non human, nonhuman, robotic, scripted, mechanised|mechanized, machine driven, machine access
      by machine|machines, without ~ human intervention|involvement|input|interaction
      simulate|simulates|simulating|mimic|mimics|mimicking|imitate|imitates|imitating|emulate|emulates a? human
      automates, autonomously|autonomous, mechanical|electronic harvesting
      machine retrieval|reading|collection|extraction|harvesting`,
    human: `manually, by hand, humans
      human visitor|visitors|user|users|being|beings|reader|readers|shoppers|use|access|browsing, real people|persons
      manual browsing|access|use, for people, real person, by natural persons, a human`,
    tool: `means, tool|tools, system|systems, device|devices, software, program|programs|programme|programmes
      process|processes, method|methods, technology|technologies, technique|techniques, mechanism|mechanisms
      agent|agents, manner, way, fashion, routine|routines, algorithm|algorithms, application|applications
      engine|engines, automation, computer code, machine access, by machine|machines
      similar ~ tool|tools|software|programs|technology|technologies, with|using|by|via software|programs
      by means of a|any? computer? software|program|programs, extension|extensions, plugin|plugins, utility|utilities`,
    program: `software, program|programs|programme|programmes, tool|tools, application|applications, device|devices
      engine|engines, computer code, extension|extensions, plugin|plugins, utility|utilities`,
    scraping: `web|screen|data|page|site|content|database|price scrap*, webscrap*|screenscrap*, spidering|spidered
      web crawl|crawling, webcrawling, web harvesting, scrape|scraping|crawl|crawling us`,
    scrape: "scrape|scrapes|scraping|scraped, crawl|crawls|crawling|crawled",
    dataMining: `data mining|mine|mined|extraction|extractions|harvesting|harvest, datamin*, web harvesting|mining
      data gathering|collection ~ ~ tool|tools|method|methods|technique|techniques|software
      extraction tool|tools|software, mining of? the|any|our? data|content|information`,
    tdm: `text and|or? or? data mining|datamining, data and text mining, text mining, tdm, 2019 790, 44b
      article|art 4 ~ of the ~ dsm|cdsm|copyright, dsm|cdsm directive, computer|computational|automated data? analysis
      text and data analysis|aggregation, text or data aggregation, mine the? text or|and data`,
    extract: `extract|extracting|extracted|extraction, harvest|harvests|harvesting|harvested, re utilis*|utiliz*
      reutilis*|reutiliz*, siphon*, aggregate|aggregating|aggregation, be aggregated, mine|mines|mined
      lift|lifting|lifted, rip|ripping|ripped, trawl|trawling|trawled, hoover*, slurp*, parse|parsing|parsed
      extracts data|content|information, take|taking|grab|grabbing any|our|the|product? data
      transfer|transferred|transferring to another medium, harvested, scoop*, strip|stripping ~ data|content
      mechanical|electronic harvesting, machine extraction|harvesting`,
    collect: `collect|collects|collecting|collected|collection, gather|gathers|gathering|gathered, compile|compiling
      machine collection`,
    download: `download|downloads|downloading|downloaded, retrieve|retrieves|retrieving|retrieved|retrieval, fetch*
      pull|pulling, obtain|obtaining|obtained, acquire|acquiring, capture|capturing, storing
      export|exporting ~ data|content|listings, cache|caching, save|saving, stored, pulled, fetched, captured
      archive|archiving|archived, download|downloading the|our|this whole|entire
      copy|copying the|our|this whole|entire, grab|grabbing|grabbed, log|logging our, suck|sucking
      vacuum|vacuuming up, export of ~ data|records|content, taking of data
      store any|the|our data|content|information, machine retrieval`,
    takes: `copies|reproduces|duplicates|replicates|mirrors|clones, extracts|compiles|aggregates|parses, pulls|grabs|captures
      saves|stores|caches|archives, compares|analyses|analyzes`,
    systematic: `systematic|systematically, bulk, mass, en masse, wholesale, at scale, large scale
      in large quantities|volumes|amounts, in its|their entirety, download|downloading the|our|this whole|entire
      copy|copying the|our|this whole|entire`,
    substantial: "substantial part|parts|portion|portions, whole|entire site|website|catalog|catalogue",
    build: `create|creating|creation, build|building, compile|compiling, populate|populating, construct|constructing
      develop|developing|development, assemble|assembling, own database|databases|dataset
      import|importing|imported|ingest*, feed|fed|feeding into, incorporate|incorporated|incorporating ~ ~ into
      into your|another|other|any own|other? database|databases`,
    monitor: `monitor|monitors|monitoring|monitored, track|tracks|tracking|tracked
      compare|comparing|compared|comparison, repricing, analyse|analyze|analysing|analyzing|analysis, price scrap*
      recording, record our, surveillance, price check|checks|checking
      price|pricing monitoring|tracking|comparison|comparisons|analysis|benchmarking|surveillance|monitors|trackers|matching
      price|pricing intelligence|watching, benchmarking, record or|and, poll|polling, watch our prices
      list our prices, record changes`,
    access: `access|accesses|accessing|accessed, visit|visiting|visited, browse|browsing, navigate|navigating
      view|viewing, read|reading, search|searching|searches, query|querying|queries, interact|interacting|interaction
      scan|scanning, requests, traffic, check|checking, watch|watching, browses|visits|reads|scans|interacts|navigates
      load|loads|refresh|refreshes ~ ~ page|pages, enter this|the|our site|website
      obtain|obtaining|gain|gaining|get ~ access, machine reading, manual browsing|access, get at|hold`,
    index: "index|indexing|indexed|indexes",
    use: `use|uses|using|used|usage, utilise|utilize|utilising|utilizing|utilised|utilized, employ|employing|employed
      deploy|deploying|deployed, launch|launches|launching, run|running, operate|operating
      exploit|exploiting|exploited|exploitation`,
    copy: `copy|copying|copied, reproduce|reproducing|reproduced|reproduction
      duplicate|duplicating|duplicated|duplication, republish*|republication, re publish*|publication|use|used
      reprint*, reuse|reused|reusing, replicate|replicated, mirror|mirroring|mirrored, redistribut*, clone|cloning
      repost*, plagiari*, steal|stealing our ~ content|photos|images|pictures|text|texts|work|articles
      make|making ~ copies`,
    share: `distribute|distributing|distributed|distribution, publish|publishing|published|publication
      sell|sold|resell|resale, modify|modified|modification, transmit|transmitted, broadcast, derivative, disseminat*
      reselling, selling, republish, share|sharing|shared, post ~ elsewhere
      publicly display|perform|displayed|performed
      create|creating|make|making|prepare|creation of? derivative work|works from|of?, derivative work|works from|of?
      posted`,
    decompile: "decompil*, disassembl*, reverse engineer*",

    site: `site|sites, website|websites, web site|sites|page|pages, webpage*, page|pages, service|services
      platform|platforms, portal, app|apps, online store|shop, our|this store|shop|system|systems|properties
      server|servers, marketplace, webshop, shop
      other|another|external|competing|rival site|sites|website|websites|platform|platforms
      third party site|sites|website|websites, your own site|website|shop|store, storefront, our|this domain
      our infrastructure, load|loads|refresh|refreshes ~ ~ page|pages, our ~ systems|network
      enter this|the|our site|website, whole|entire site|website|catalog|catalogue, forum|forums
      the|our|this application|applications, elsewhere, anywhere else, properties, the store, blog, magazine
      subdomain|subdomains, directory, web app|application, this place, the system, the|our|this community`,
    otherSite: `other|another|external|competing|rival site|sites|website|websites|platform|platforms
      third party site|sites|website|websites, your own site|website|shop|store, elsewhere, anywhere else`,
    content: `content|contents, material|materials, text|texts, image|images
      photo|photos|photograph|photographs|picture|pictures, article|articles, listing|listings
      description|descriptions, graphics, video|videos, reviews, catalog|catalogue, works, anything on|from
      anything you find|see, our|s intellectual property, element|elements, directory
      steal|stealing our ~ content|photos|images|pictures|text|texts|work|articles, product page|pages, recipe|recipes
      archive, posts, lessons, courses, guides, illustrations, designs, specifications, availability, stock levels
      inventory, product details, this|our publication|publications, tutorials, rankings, scores, photography, artwork
      news, headlines, stories, company|business|venue profiles, product copy, text or data, journalism
      itinerary|itineraries, podcast|podcasts, printables, worksheets, advertisements|adverts|postings|vacancies
      employer|seller profiles, timetable|timetables, calendars, thread|threads`,
    data: `data, information, records, metadata, take|taking|grab|grabbing any|our|the|product? data
      extracts data|content|information, export of ~ data|records|content, taking of data
      store any|the|our data|content|information`,
    database: `database|databases, data base|bases|set|sets, dataset|datasets, own database|databases|dataset
      product|data feed|feeds, competing|own|rival catalog|catalogue|directory|index
      into your|another|other|any own|other? database|databases`,
    price: `price|prices|pricing, fares, our|room|hotel|nightly rates, repricing, price scrap*, price check|checks|checking
      price|pricing monitoring|tracking|comparison|comparisons|analysis|benchmarking|surveillance|monitors|trackers|matching
      price|pricing intelligence|watching, watch our prices, list our prices`,
    personalData: `personal|private|contact|identifying|identifiable|sensitive ~ data|information|details|info, personally identifiable
      personally identifiable|identifying information|data, e mail address|addresses, email|emails|addresses
      usernames, user|account names, phone|telephone numbers, passwords, credentials, profiles, personal or private information
      my own? data|information`,
    people: `user|users, member|members, others, people, person|persons, individuals, visitor|visitors, customers
      anyone|anybody|everyone|those|person|persons|people|user|users|member|members|customer|customers|visitor|visitors who
      whoever`,
    othersContent: `your own? content|material|materials|submission*|posts|photos|images|work
      user generated? content|submission*, content|material|materials that? you ~ post|upload|submit|provide
      rights|property|copyright of ~ others|third|another, third party|parties s? ~ rights|copyright*|intellectual
      belonging to others|another|third, someone else, another s, another person|user|member s, another party s
      copied|taken|stolen from others|someone|another|elsewhere, that? you do|did|don not|t own|create|take|write
      that? was|were|is copied|taken|stolen from, copy it from`,
    otherProperty: `trademark|trademarks, trade mark|marks|name|names|dress, service mark|marks, marks, logo|logos
      source|object code, software, firmware, ticket|tickets, voucher|vouchers, coupon|coupons, gift card|cards
      password, account|accounts, key|keys, confidential information, ideas, algorithms
      product|service|brand name|names, discount|promo|promotional code|codes, the|our|this|such software
      this agreement|document, id|identity card|document|documents, invoice|invoices, manuals
      update|updates|upgrade|upgrades|patches`,
    goods: `product|products, goods, item|items, toy|toys, vacuum|vacuums, cleaner|cleaners, mower|mowers, lawn
      kitchen, battery|batteries, returned|return|returns, refund*, warranty, surface|surfaces, pan|pans, coating
      paint, appliance*, outdoors, water, children, the|this|your robot, the spiders, hob|hobs, oven|ovens, glass
      blade|blades, ceramic, floor|floors, tile|tiles, windscreen|windshield, plant|plants, the scraper, dishwasher
      premises, vehicle|vehicles, ice, knife, reptiles|animals, devices|accessories purchased, companion robot
      medical device`,
    likeness: "colour|colours|color|colors, faithfully, accuracy",
    abuse: `virus|viruses, worm|worms, trojan*, malware, spyware, malicious, spam*, unsolicited, obscene, defamatory
      offensive, abusive, harass*, pornograph*, infringe|infringes|infringing, unlawful|illegal content|material
      hateful, threatening, deceptive`,

    anyPurpose: "for any other? purpose|purposes|reason, for whatever purpose|reason, regardless of the? purpose",
    otherPurpose: `order|orders|ordering, purchase|purchases|purchasing, buy|buying, checkout, cart|basket
      bid|bids|bidding, book|booking|bookings, register|registered|registering|registration, sign|signing up, signup*
      create|creating|created|open|opening|generate ~ ~ account|accounts, account|accounts creation|created
      vote|votes|voting, rating|ratings, entry|entries, enter, contest|contests, sweepstake*, prize|prizes, giveaway*
      raffle*, competition|competitions, promotion|promotions, post|posting, submit|submitting|submitted|submission
      comment|comments, message|messages|messaging, upload|uploading, click|clicks|clicking, impressions, followers
      likes, inflate|inflating, cheat|cheats|cheating, hack|hacks, game|games|gameplay, play|playing|player|players
      bet|bets|betting|wager*, points, rewards, advantage, manipulat*, artificially, fraud|fraudulent*, trading|trades
      survey|surveys, referral*, fill, interfere, disrupt, produce|register ~ accounts, wagering, ticket|tickets
      harm|harms, damage|damages, impair|impairs, disrupts|interferes, slow|slows
      reserve|reservation|reservations|reserving, to contact, check|checking out
      generated|written|fake|write|writing reviews, reviews generated|written, scalp*, queue|queues, redeem*
      leave|leaving|left ~ reviews|feedback, to reserve, interrupt|interrupts, destroy|destroys, distort|distorts
      crack, impression|impressions`,
    personalUse: `personal|private and|or? private|personal|domestic|home|individual|informational|internal|educational use|purpose|purposes
      personal|private|domestic|individual use|usage|purpose|purposes|reference|viewing|enjoyment, home use, own use
      non commercial|commercially, noncommercial|noncommercially, personal|private and|or? non commercial
      own reference, personal|private shopping|study|entertainment|reading|research, non business use|purposes
      personal and|or household|family use|purpose|purposes, household use|purposes, personal basis|capacity|needs
      for yourself, not for commercial|business use|purposes?, your own personal use, strictly|is not for profit`,
    commercial: `commercial|business ~ purpose|purposes|use|exploitation|gain|endeavor*|enterprise, commercially
      for profit, make|making|earn|earning money|profit, monetis*|monetiz*
      commercial|business ends|reasons|context|setting|advantage|benefit, financial|monetary gain|benefit
      in your business, professional use|purposes`,
    rate: `more ~ request|requests|messages|queries|traffic, than a|an? ~ human|person|individual
      excessive|excessively, unreasonable|unreasonably|disproportionate|disproportionately, rate limit*
      per second|minute|hour|day, overload*, overburden*, heavy, high volume|frequency|rate, reasonable rate|pace|load
      faster than, too many|fast|often, crawl delay, degrade|degrades, undue load|burden|strain
      exceed|exceeds|exceeding, limits, aggressive|aggressively, burdens|strains
      reasonable level|levels|volume|frequency, no more than, a|an|each|every second|minute|hour
      abusive ~ volume|rate|frequency|level|levels|load|way|manner, volume|volumes
      degrade|degrades|degrading|degradation, slow|slows down, frequency, hammer*, high speed, too much
      significant load|burden, affect|affects|impair|impairs|harm|harms ~ ~ performance|stability|availability
      more often|frequently, burst|bursts, throttl*, quota|quotas, strain|straining
      flood|flooding ~ ~ requests|traffic, abnormal*, deviates|deviate`,
    eligibility: `under 13|14|16|18|21, under the age, minor|minors, disagree|disagrees
      do|does|don not|t agree|accept ~ ~ ~ terms|conditions|them`,
    robotsTxt: "robots|robot txt, robot|robots exclusion",
    ai: `machine|deep learning, artificial intelligence, ai, language|generative|foundation model|models, llm|llms
      neural network*, ai|model|llm training|development, generative, chatbots, ml, fine tune|tuning ~ ~ model|models
      train|training ~ ~ model|models|algorithms, training data|material|set|sets|corpus
      retrieval augmented generation, ai generated? answer*|summar*|respons*|overview*, ai assistant*|search|grounding`,
    training: `train|training|trained, fine tune|tuning, improve|improving, feed|feeding|fed|input|ingest|ingesting
      ai|model|llm training|development, fine tune|tuning ~ ~ model|models, train|training ~ ~ model|models|algorithms
      training data|material|set|sets|corpus`,
    answering:
      "retrieval augmented generation, ai generated? answer*|summar*|respons*|overview*, ai assistant*|search|grounding",
    searchEngine: "search engine|engines, googlebot|bingbot",
  },
};
