import type { SentenceTable } from "./table.ts";

export const english: SentenceTable = {
  robots: `
    No person shall cause the directory to be downloaded by electronic agents.
    What we do not allow is the automated copying of our guides.
    Retrieval of this information by software agents requires a signed distribution agreement with us.
    May I read your prices with a bot? No, our rules for the Site do not allow it.
    Only manual browsing of the timetable is permitted.
    You must not use computer programs to copy villas or rates from our pages.
    If you are a bot, you may not enter the Site.
    Except for search engines no robots may access the Site.
    You may not use robots in the store.
    You may not use robots in the Store.
    You may not use any program for downloading our pages.
    You may not employ a computer program to gather product information from the Site.
    You must not deploy any program that copies our pages automatically.
    You must not use software that automatically stores content from the Site.
    You may not run any tool which pulls data from this website.
    Do not use applications that mirror the Site.
    You may not use software that compares our prices.
    Bots are not welcome on this website.
    No bots.
    Crawlers are prohibited.
    Robots may not be used to access the Site.
    The use of bots is strictly forbidden.
    We do not allow automated access to our pages.
    We don't permit crawlers on our shop.
    Don't use bots to read our pages.
    You can't access the Service with a script, bot or other automated tool.
    Nothing in these terms entitles you to run a crawler against the Site.
    Under no circumstances may a spider be pointed at our catalogue.
    You may browse the Site manually, but not by automated means.
    You may view our pages in a browser, and any use of robots on the Site is prohibited.
    Only recognised search engines may crawl the Site with their spiders.
    Programmatic access is permitted only through our official API.
    Accessing the shop by non-human means constitutes a violation of this agreement.
    You must obtain our written permission before you run any bot on the Site.
    The licence granted above does not extend to the use of robots or spiders.
    You shall not post spam or use bots.
    You may not use bots to place orders or to copy product pages.
    You may not use any robot to access the Site, or take any action that imposes an unreasonable load on it.
    You may not use crawlers on the Site, except those of search engines that obey our robots.txt.
    Although we use automated tools ourselves, you may not use them to access the Site.
    Visitors agree to abstain from using automated software on the platform.
    It is a breach of these terms to visit the Site with a headless browser.
    Unless we have agreed otherwise in writing you must not access the Site by automated means.
    You agree, except as the law requires, not to deploy spiders.
    The Site must not be accessed by any automated system.
    We prohibit all automated traffic to this store.
    Use of automated tools is subject to our prior approval.
    You are not allowed to let AI agents or bots browse the shop for you.
    Neither you nor anyone acting for you may use a robot to index our pages.
    The Site is for human visitors only, and automated access is not authorised.
    You may not access the Site by automated means, whether or not you have an account.
    You warrant that you will never use a script to download our pages.
    YOU SHALL NOT USE ANY ROBOT OR SPIDER ON THE SITE.
    Automated queries of any kind are not tolerated.
    You have no right to access the Services using bots.
    Any access by robots without our consent is unlawful.
    Users are prohibited from employing automatic devices to monitor the website.
    Access by automated agents is reserved for search engines and is otherwise forbidden.
    It is not acceptable to point a bot at this store.
    Our site is intended for people; bots and crawlers must stay away.
    You may only access the Site manually and not through any automated process.
    We don’t want bots here, so please don’t use them.
    Use of any software that automatically browses the Site is not allowed.
    Any automated means of accessing the Site are outside the scope of this licence.
    The Customer is not entitled to use automated scripts.
    Without our written approval, no one may deploy a spider on the Platform.
    You may not, and may not allow others to, access the Site using robots.
    You agree that you have no right to use automated tools on this website.
    Robots, spiders and similar tools are banned from the Site.
    Accessing the site with robots, even at a low rate, is prohibited.
    Whatever our robots.txt says, you may not use crawlers on the Site.
    Bots may not be used to browse the store or to place orders.
    You may not use bots to place orders, nor may you use them to read our pages.
    We forbid the use of automated means, except by search engines.
    It is prohibited to access, use or monitor the Website with robots.
    Users must not, whether directly or through a third party, run crawlers.
    Permission is required for any automated access.
    The following is forbidden: using bots to read the Site.
    You shall access the Site only by hand, never with a bot.
    Only humans may use this website; automated access is denied.
    You are not to use robots on the Site.
    You may not use any technology that mimics a human to browse the site, such as Selenium or other browser automation.
    Software agents, crawlers and similar technologies are not to be used on this site.
    We don't allow bots.
    Use of this website by automated systems is not authorized.
    This site may only be accessed by humans, not by bots.
    You represent that you are not a robot and will not access the Site through automated means.
    Access via automated tools is conditional on a written agreement with us.
    No automated access.
    Apart from Googlebot, automated visitors are barred from the Site.
    You may not permit any third party to use a spider to index the store.
    By using the Site you promise never to run automated programs against it.
    Any person who uses a robot to access the Site is in breach of these Terms.
    If you use a crawler on the Site, you violate these Terms.
    Using bots on our platform is against our rules.
    You are forbidden to send robots to our pages.
    The Site shall not be visited by means of bots, save with our consent.
    We withhold permission for any automated access.
    It's not OK to use bots on the site.
    You aren't allowed to use bots here.
    Automated browsing is a prohibited use.
    Crawlers need our permission.
    Robots, including those used for AI training, may not access the Site.
    You may not use bots, even slow ones, to view our catalogue.
    Machine access to the catalogue is not permitted.
    You may not, without our special permit, run bots on the Site.
    Third parties are not permitted to employ robots, whether to index the Site or otherwise.
    Use of bots without permission is prohibited; use of our API is permitted.
    Linking is permitted but the use of crawlers is not.
    Search engines may crawl the site, but other bots may not.
    You can browse as much as you like, just don't use bots.
    You confirm that you will access the Site only manually and will not employ any automation.
    Robots are not allowed unless we agree in writing.
    It shall be a breach for any user to operate a spider.
    No user shall, nor shall any user permit another to, use automated means to access the Services.
    You may not use bots, scripts or crawlers, for example to place orders.
    You may not use robots to monitor the availability of products.
    We do not authorise, and expressly object to, the use of crawlers.
    The use of automated software to access the Site is reserved to us.
    Any automated use of this website is unauthorised.
    Automated access, other than by search engines, is disallowed.
    We do not accept automated traffic.
    You must never send automated requests to our servers.
    Customers undertake to abstain from the use of robots.
    Access by bots is subject to written permission.
    The Site is for manual use; no automated agents, please.
    Bots, crawlers, etc. are not permitted.
    You may not use any 'bot' on the Site.
    Accessing this store through automated scripts is a violation of these terms and may result in a ban.
    Other than Google and Bing, no robot is allowed to index this website.
    Automated systems must not be used to access the Site without our written agreement.
    The use of spiders is permitted only with our express consent.
    You undertake that neither you nor your agents will use robots to access the Site.
    Using automation to browse our catalogue is not something we allow.
    We have not given anyone permission to run bots on this site.
    Our permission must be obtained before any robot accesses the Site.
    You may not let a crawler loose on our pages.
    Robotic access is forbidden.
    Non-human visitors are not permitted.
    This website is intended for human visitors only, and software agents are not welcome.
    Your licence ends automatically if you deploy a spider on the Site.
    The Site may be accessed only manually.
    Users who run automated scripts against the website do so in violation of this Agreement.
    You are not to employ any device, routine or algorithm to read the pages of the Site.
    Except for search engine indexing, all automated access is refused.
    Any visit by a robot is deemed unauthorised access to our computer systems.
    Tools that automatically load or refresh our pages must not be used.
    We reserve the right to suspend any account that accesses the Site through automated means.
    No person shall, by means of any computer program, automatically retrieve pages from the Website.
    Automated agents have no permission to enter this site.
    You shall access the Services solely through the interface we provide and never by robot.
    Access for crawlers is by written agreement only.
    This licence specifically excludes robots and similar tools.
    You are responsible for ensuring that no automated tool accesses the Site through your account.
    In using the Site you will avoid any use of bots.
    Visiting our shop with anything that isn't a normal browser, such as curl, wget or a Python script, is forbidden.
    Robots are admitted only by prior arrangement.
    Bots and crawlers need our written go-ahead before visiting.
    The use of any software that automates interaction with the Site is prohibited.
    Customers are asked to refrain from running scripts that load our pages.
    Access to the Site by robots is not something these Terms allow.
    You may not access the Site using AI assistants or agents acting autonomously.
    It is your responsibility not to run bots against our servers.
    Robots, including those run by search engines other than Google, may not enter the Site.
    Do not write programs that fetch our pages.
    The following are not allowed: spam, automated access, and abuse of staff.
    When you place an order, you agree that you will not use bots.
    You are not entitled to use bots for any commercial purpose.
    We may suspend your account if you use bots.
    You may not use any program to monitor the Site.
    We treat deploying web crawlers as misuse of the Service.
    You may not access the Site other than manually.
    Fraudulent orders and automated access will not be tolerated.
  `,
  scraping: `
    No scraping.
    Scraping is not allowed.
    Please do not scrape our website.
    Web scraping of any kind will result in termination of your account.
    Our content may not be scraped.
    You may not scrape, crawl or index any page.
    We do not consent to the scraping of our listings.
    Screen scraping is expressly excluded from the licence.
    Some visitors try to scrape our pages. This is forbidden.
    You may not misuse the Site. This includes scraping it.
    You may link to our pages; you may not scrape them.
    You may quote short passages, but scraping is forbidden.
    Scraping for any purpose, including training AI models, is prohibited.
    You may not scrape the Site or use its content to train AI models.
    You may not scrape our content or harvest the e-mail addresses of other users.
    Crawling the Site is allowed only with our written consent.
    Anyone who wishes to crawl this site must first obtain our permission.
    We consider scraping a violation of these terms.
    We never allow third parties to scrape our catalogue.
    Scraping, whether for commercial purposes or not, is prohibited.
    You agree to refrain from any form of screen-scraping.
    You are not permitted to scrape reviews.
    Linking is not prohibited, but scraping is not permitted.
    Be warned: scraping this site violates our terms.
    Scraping? Not allowed.
    Scraping of this site is not something we permit.
    Don't scrape Acme.
    Data scraping is a misuse of the Service.
    We take scraping seriously and prohibit it.
    Scraping the Site breaches this Agreement.
    Contact us for permission before you crawl the site.
    No part of this site may be scraped, crawled or harvested.
    Neither scraping nor crawling is permitted.
    It is illegal to scrape this website.
    Nobody is allowed to scrape our pages.
    The licence does not cover scraping.
    Your licence excludes scraping.
    You have no permission to scrape the Site.
    We have not authorised anyone to scrape our content.
    You may use the Site for any lawful purpose other than scraping.
    You may read the Site provided that you do not scrape it.
    You may not sell our goods on marketplaces, and you may not scrape the Site.
    Scraping is prohibited even if robots.txt allows it.
    Scraping is not allowed, including for AI training.
    Unauthorised scraping is theft and will be prosecuted.
    You may not scrape product descriptions, photos or reviews.
    You may not scrape user profiles or any other content.
    You may not scrape the Site to place orders.
    Scraping violates these Terms.
    We strictly prohibit scraping.
    Any attempt to scrape the Site is a violation of our Terms of Use.
    You may not engage in scraping.
    Scraping is only permitted with prior written consent.
    You are granted no right to scrape the Site.
    Nothing on this site shall be construed as permission to scrape it.
    The right to use the Site does not include scraping.
    While we allow linking, we do not allow scraping.
    We do not prohibit linking, but we do prohibit scraping.
    Although search engines may index the Site, nobody else may scrape it.
    You will be in breach of these terms if you scrape our content.
    Under no circumstances is scraping allowed.
    In no event may you scrape the Site.
    Never scrape this site.
    Scraping our data isn't allowed.
    You shouldn't scrape our pages.
    Content must not be crawled without a licence.
    Scraping (whether by bots or by hand) and framing are both prohibited.
    You agree not to (and not to help others to) scrape the Site.
    Our prior written consent is necessary for any scraping.
    Users may neither copy nor scrape the content.
    You shall not commission, allow or permit scraping of our pages.
    Scraping the Site for use outside it is forbidden.
    Indexing is allowed; scraping is not.
    Scraping is neither permitted nor tolerated.
    Scraping is strictly off-limits.
    We may terminate your account if you scrape the Site, which is prohibited.
    You may not, for any reason, scrape.
    You acknowledge that scraping is forbidden.
    It is our policy not to allow scraping.
    Copying and scraping of the content are not permitted.
    You are expressly forbidden from crawling.
    Prohibited conduct includes scraping.
    Examples of misuse include scraping our listings, which we do not allow.
    Except for personal use, you may not scrape the Site.
    Scraping without our consent infringes our rights.
    No licence is granted to scrape the Site.
    This licence does not give you the right to scrape.
    Do not spam, scrape or hack.
    Although we do not use bots, you must not scrape the Site.
    You may not scrape this site, even slowly.
    You may not scrape the Site or exceed our rate limits.
    You may not scrape the Site or ignore our robots.txt.
    Scraping, crawling and similar activities are not allowed on this site under any circumstances.
    You must not scrape; you may, however, link to us.
    Do not copy, do not scrape.
    We reserve the right to take legal action against anyone who scrapes the Site, which is strictly prohibited.
    Any scraping is done in breach of these terms.
    Permission to scrape is not granted.
    Scraping of product pages shall be deemed unauthorised use.
    We do not tolerate scraping of any kind.
    If you wish to crawl the Site, you must first obtain a licence from us.
    Scraping, whether for commercial purposes or not, isn't okay with us.
    The Company withholds its consent to web harvesting of any part of the Store.
    You waive any right to scrape or crawl the Services.
    Crawling is allowed provided that you have obtained our written approval beforehand.
    The Customer shall procure that none of its employees scrapes the Platform.
    Crawling, scraping and the like are out of the question without a signed contract.
    Our permission does not stretch to scraping.
    The following count as abuse of the Service: flooding, scraping, and credential stuffing.
    Unauthorised scraping may give rise to a claim for damages and be a criminal offence.
    It's against our rules to crawl or scrape the marketplace.
    Whoever scrapes this site owes us a contractual penalty of EUR 5,000.
    Members found to be crawling the directory will lose their membership.
    Web scraping is a no-no.
    Thou shalt not scrape.
    Crawling the Site without a licence is a trespass to our servers.
    As a condition of access, you give up any claim to crawl the Website.
    No licence is given to scrape the Content.
    Any attempt to crawl the Site will be regarded as unauthorised.
    The right to browse does not include a right to scrape.
    Data scraping shall entitle us to terminate this Agreement immediately.
    We may terminate your access without notice if we find you scraping.
    You have no permission, express or implied, to crawl these pages.
    Scraping and similar practices are incompatible with these Terms.
    You need our written consent to scrape the Site.
    We ask you not to scrape the Site.
    We have a strict policy against scraping.
    You may use the Site on condition that you do not resell it, do not scrape it and do not frame it.
  `,
  "data-extraction": `
    You may not collect information from the Store.
    You may not extract data from the Site.
    Data mining is forbidden.
    Bulk downloading of our images is not permitted.
    You must not harvest content from our pages.
    Automated collection of information from this website is prohibited.
    You shall not compile a database from our listings.
    The extraction or re-utilisation of a substantial part of our database is prohibited.
    You agree not to aggregate our product data.
    Copying the catalogue in bulk requires our consent.
    This licence excludes any use of data gathering tools.
    You may not use software to collect information from the Site.
    You may not harvest any data, including personal data, from the Site.
    You may not use the Site to build a competing database.
    Harvesting of data is not permitted.
    You may not copy our listings into your own database.
    You agree not to mine the Site.
    Mass copying of product information is prohibited.
    You may not automatically collect information from our pages.
    Extraction of any part of the catalogue requires a licence from us.
    Systematic collection of our product information is not allowed.
    You may not download the whole catalogue by automated means.
    Extraction and re-use of our database are reserved to us.
    You must not take data from the Site to populate another database.
    Do not harvest our listings.
    The contents of the Site may not be extracted in bulk.
    You may not use data-extraction software.
    You may not extract, whether manually or automatically, product information.
    You are prohibited from systematically copying our catalogue.
    The data on this site may not be harvested.
    Re-utilisation of our database is forbidden.
    You will not download all or a substantial part of our listings.
    You may not assemble a dataset from our pages.
    Any systematic retrieval of content is outside your licence.
    You may not pull our product data into your own systems automatically.
    It is forbidden to extract substantial parts of the database, or to repeatedly extract insubstantial parts.
    Our catalogue may not be imported into any other database, marketplace or feed.
    Examples of misuse include spamming, hacking and harvesting content from our pages.
    The re-utilisation of substantial parts of our database is reserved to the Company.
    It is illegal to lift product information from this site by means of software.
    It is not permissible to take data from the Site in order to offer it elsewhere.
    No content may be captured, stored and aggregated by machines.
    You must not systematically save pages of the Site.
    We strictly prohibit the wholesale lifting of our listings.
    Do not attempt to download the whole site.
    Users are barred from gathering listings with software.
    The data on this site may be viewed but not harvested.
    Neither the whole nor any substantial part of the database may be transferred to another medium.
    Content from the Site may not be stored in bulk.
    You must not extract, for reuse, any part of our listings.
    Building a competing catalogue out of our data is forbidden.
    Visitors may read the listings but may not extract them.
    We do not license our data for bulk collection.
    Users must not collect data from the Website.
    You must not send spam, upload viruses or extract data from the Site.
    Your right to use the Site excludes any data mining.
    Any use of materials on the Site, any form of data extraction or data mining, or other commercial exploitation of any kind, without our prior written permission, is strictly prohibited.
  `,
  "price-monitoring": `
    Price monitoring is prohibited.
    You may not monitor our prices.
    Our prices may not be collected for use on comparison sites.
    Competitors are not allowed to track the prices shown in this shop.
    You must not use the Site for price comparison services without our consent.
    Gathering pricing information from the store is forbidden.
    You may not use price-tracking software on our store.
    Price scraping is prohibited.
    The use of the shop for competitive price analysis is forbidden.
    You may not record our prices in order to undercut them.
    Monitoring of prices or stock levels needs our consent.
    You may not feed our prices into a price comparison engine.
    You may not watch our prices with software.
    We prohibit the tracking of prices on this store.
    You may not check our prices automatically.
    Collecting prices for a comparison service requires our permission.
    Price comparison services may not list our prices without consent.
    You agree not to gather competitive pricing intelligence from the Site.
    Our prices must not be tracked by competitors.
    You may not visit the Site in order to monitor prices.
    Any price surveillance is forbidden.
    You may not use our pricing data for benchmarking.
    Retailers may not use this site to match or monitor our prices.
    You may not use the information on the Site for price monitoring.
    Price-comparison use of our listings is prohibited.
    You will not, for commercial gain, record or republish the prices displayed in the Store.
    Automated price checks are not allowed.
    You may not monitor our room rates.
  `,
  "tdm-reservation": `
    All rights, including for text and data mining, are reserved.
    We expressly reserve the right to text and data mining.
    We opt out of text and data mining.
    The publisher objects to any text and data mining of its content.
    Text and data mining is not permitted without a licence.
    This notice is an express reservation of rights under Article 4 of the DSM Directive.
    TDM rights are reserved, in particular for training AI.
    The exception for text and data mining does not apply, as we have reserved our rights.
    TDM reserved.
    No text or data mining.
    We do not grant any right to text and data mining.
    Text & data mining rights are expressly reserved.
    The use of our content for text- and data-mining is expressly reserved.
    Rights to text and data mining are reserved under Section 44b of the German Copyright Act.
    We hereby opt out of the text and data mining exception.
    Our content may not be used for text and data mining.
    The use of this site for TDM purposes is expressly reserved within the meaning of Article 4(3) of the EU Copyright Directive.
    The owner expressly reserves the right of reproduction for data mining.
    All rights reserved, including those for text and data mining and AI training.
    We reserve all rights in text and data mining.
    Text and data mining is reserved.
    We do not permit text and data mining within the meaning of Directive 2019/790.
    The rightholder has opted out of TDM.
    Pursuant to Art. 4(3) of the DSM Directive, use of the content is expressly reserved.
    We reserve the right to use our content for commercial text and data mining.
    Rights reserved under § 44b UrhG.
    The TDM exception is hereby excluded.
    We hereby reserve our rights in respect of text and data mining to the fullest extent permitted by law.
  `,
  "no-copying": `
    You must not copy or integrate the App with any other software or service.
    You may not copy our videos with stream capture or similar software.
    Do not copy our content.
    Reproduction of this site in whole or in part is prohibited.
    Our photographs may not be reused without written permission.
    The texts on this site are ours. They may not be copied.
    You may not use our images without our consent.
    Copying any material requires our prior approval.
    All content belongs to us and cannot be reproduced.
    You may not copy, extract or adapt the content.
    You may not copy our content, but search engines may crawl it.
    Unauthorised reproduction is prohibited.
    You may not republish our articles.
    It is forbidden to copy product descriptions.
    Copying of any kind needs our written approval.
    None of the material may be distributed without our permission.
    Copying is prohibited.
    You must get permission before reproducing any article.
    All rights reserved; no reproduction without consent.
    Product descriptions must not be posted on other websites.
    Any use of the texts or images without the owner's consent infringes copyright.
    None of the material on this site may be used elsewhere without our say-so.
    Please ask before using our pictures.
    You may not save, print or pass on the Content without permission.
    Do not steal our photos.
  `,
  "personal-use": `
    Our content isn't to be used commercially.
    You may not use information on the Forum for commercial ends.
    The content is for personal use only.
    We grant you a licence to view the Site for non-commercial purposes.
    You may print pages for your own use.
    You may not use the Site for commercial purposes.
    You may not download material except for private use.
    Use of the Site is limited to personal purposes.
    You may use the Site only for your own non-commercial purposes.
    Commercial use of the content is prohibited.
    This website is for private use.
    Access is granted for non-commercial use only.
    You may print one copy of any page for your own reference only.
    We grant you a limited licence to access the Site for personal shopping purposes.
    You may not make money from the content of this Site.
    The Site is for consumers' personal, non-business use.
    You will not use Acme for any commercial purpose.
    You may copy our articles as long as the use is non-commercial.
  `,
  review: `
    Can bots access the Site? No problem, they are welcome.
    Can you guarantee that nobody will scrape the Site? No, we cannot.
    If we use crawlers, you must not complain.
    If you use a scraper, you may not claim damages.
    AI crawlers may not visit the Site.
    Data mining courses are not refundable.
    You must not use any tool that copies data from other websites.
    You must not use an application that saves data to our servers.
    You may not use software to download videos from the Site.
    You must not use any application that reads our pages.
    You must not crawl the Site at a rate of more than one request per second.
    Bots may not place an excessive load on our servers.
    You may not crawl the Site in violation of our robots.txt.
    You may not access the Site by automated means, unless our robots.txt permits it.
    Crawlers must obey our robots.txt file.
    You may not scrape our content to train AI models.
    Our content may not be used for training artificial intelligence.
    Scraping for the purpose of developing large language models is prohibited.
    We may block crawlers at any time.
    Can I scrape this website?
    Crawling is allowed as long as you respect our robots.txt.
    Automated access that overloads the Site is prohibited.
    Do not send more than 10 automated requests per minute.
    Automated tools that ignore robots.txt are prohibited.
    Use of our content for machine learning is not allowed.
    You may not use crawlers to collect data for training generative AI.
    Bots must not make more than 60 requests a minute.
    You may not scrape pages that robots.txt disallows.
    You may not use the Site's content to train large language models.
    AI training on our data is prohibited.
    Text and data mining for AI training is prohibited.
    Automated access is allowed up to 100 requests per hour.
    You may not use robots that place a disproportionate load on our infrastructure.
    Aggressive crawling is not allowed.
    Our content may not be used to develop, train or improve AI models without our consent.
    Crawling more often than once a minute is forbidden.
    You must not use bots in a manner that burdens our servers.
    Automated access must comply with our robots.txt.
    Scraping for AI training is not allowed.
    You may not use our content to train AI.
    Please keep automated traffic to a reasonable level.
    Excessive scraping may lead to your IP address being blocked.
    Well-behaved crawlers are tolerated if they identify themselves.
    Bots may make no more than ten requests a minute.
    You may not feed our content into generative AI tools.
    We cannot guarantee that others will not scrape the Site.
    We will not suspend your account if you scrape the Site.
    You may not use our proxies to scrape third-party websites.
    Our visitor count excludes bots and crawlers.
  `,
  none: `
    Can you track prices for me? No, we do not offer price alerts.
    Can search engines index my profile page? No, profile pages are private.
    Can I download my data automatically? No, use the export button.
    Is the Site slow for bots? No, it is quick for all.
    You may not crawl the Site to harvest e-mail addresses.
    You may not copy any tools.
    This prohibition does not apply to search engine crawlers.
    Scraping may slow the Site down for others.
    We may use technical measures to detect and block scrapers.
    Do not scrape the ice off with a knife.
    You may not collect goods from the Store.
    You may not use a browser add-on that stores your password on the Site.
    We do not use software that stores content from the Site on your device.
    You may use any application that reads our pages aloud.
    You must delete any software that stores copies of your key.
    Scraping is allowed.
    Crawlers are welcome.
    You may crawl and index this site freely.
    Nothing in these terms prohibits scraping.
    Scraping is not prohibited.
    You do not need our permission to crawl the Site.
    No consent is required for text and data mining.
    We do not object to text and data mining.
    We do not reserve any text and data mining rights.
    We do not scrape other websites.
    We never use bots to collect your data.
    We use automated systems to detect prohibited listings on the Site.
    Our crawler visits your shop once a day to collect prices, and we never share them.
    You may crawl the Site, and resale of goods is prohibited.
    You may scrape the Site but must not impersonate others.
    The robot must not be used outdoors.
    Robot mowers may not be returned after use.
    Do not let children play with the robot.
    Spider plants cannot be shipped abroad.
    The paint must not be scraped.
    You may not register accounts by automated means.
    Automated purchasing is prohibited.
    Orders placed by bots will be cancelled.
    Using bots to buy limited items is not allowed.
    Entries made by scripts or other automated means are not permitted.
    You must not use automated tools to post reviews.
    You may not collect personal data of other members.
    You must not use bots to harvest e-mail addresses from the Site.
    Scraping personal information about other users is forbidden.
    You may not upload viruses, worms or bots.
    Your subscription cannot be renewed automatically.
    We will not make automated decisions about you.
    You may not extract the source code of the app.
    Vanilla extract cannot be returned.
    Mining of cryptocurrency on our servers is prohibited.
    Prices may change and cannot be guaranteed.
    You may compare our prices with those of other shops.
    You may not track another customer's parcel.
    We are not responsible for prices shown on comparison sites.
    Copyright 2024 Example Ltd. All rights reserved.
    Our logo may not be copied.
    You may copy and share our articles.
    You must not post content that infringes the rights of others.
    Keep a copy of these terms for your records.
    Products are sold for personal use only.
    The images may be used for personal or commercial purposes.
    Screens cannot reproduce the colours of the photos exactly.
    You grant us a licence to copy and reproduce your content.
    We reserve the right to change prices and to monitor the Site.
    Bulk orders are not allowed without our consent.
    You must not misuse our chatbot.
    Our customer service bot cannot give legal advice.
    You may not resell robots bought from us.
    Search engine crawlers may index the Site.
    We do not restrict automated access.
    There is no ban on scraping.
    We have no objection to crawlers.
    You are not prohibited from using bots.
    It is not a breach of these terms to scrape the Site.
    You may not use automated means to create accounts or send messages.
    You must not use a bot to enter the competition.
    We use cookies and similar technologies to collect data automatically when you visit the Site.
    Information is collected automatically and cannot be used to identify you.
    The automatic door must not be blocked.
    Do not use the robot vacuum on wet floors.
    You may not use our price match guarantee with marketplace sellers.
    We cannot monitor the prices of third-party sellers.
    Discount codes may not be used on price comparison websites.
    You must not extract the battery.
    Text and data mining for research is permitted without our consent.
    You may not collect your order without ID.
    You may not download the app if you are under 16.
    Our system may not automatically update your data.
    You may not interfere with our automated fraud detection systems.
    You may not disable the automatic updates of the software.
    We protect the Site from bots with reCAPTCHA, and you may not bypass it.
    Tickets may not be copied.
    The seller must not copy the buyer's ID card.
    This website does not use bots.
    The Site does not collect data by automated means.
    Feel free to scrape.
    Robots are permitted to access the Site.
    You may not use automated dialers to call our staff.
    We allow scraping.
    Bots may crawl this site without asking for permission.
    Scraping is fine with us.
    We don't mind crawlers.
    You don't have to ask before scraping.
    We never prohibit text and data mining.
    These terms do not forbid automated access.
    Automated access is neither prohibited nor restricted.
    You may use bots to monitor our prices.
    Price monitoring is allowed.
    Our robots are not waterproof and must not be used in the rain.
    The robot lawn mower must not be operated by children.
    Spider-Man costumes cannot be exchanged.
    Harvest boxes cannot be cancelled after Tuesday.
    You may not use automated means to vote.
    Bots are not allowed to buy tickets.
    Scalper bots are banned from checkout.
    Do not use scripts to add items to your basket.
    You must not create accounts using bots.
    You may not scrape or harvest e-mail addresses.
    Collecting other customers' personal data is prohibited.
    You may not use the Site to collect information about other users.
    We use bots to answer simple questions, but they cannot issue refunds.
    We may use web crawlers to check your website, and you must not block them.
    Our systems automatically scan uploads, which must not contain malware.
    We may monitor prices and reserve the right to correct errors.
    We do not guarantee that prices are the lowest when compared with other shops.
    Price tracking emails cannot be sent to unverified addresses.
    You cannot track your order until it has been dispatched.
    We do not sell or extract your data.
    You must not use automatic weapons in the range.
    Automatic renewal cannot be disabled on the website.
    Gift cards may not be copied or reproduced.
    You may not copy another person's review.
    You may reproduce our content without permission.
    Content is licensed under CC BY and may be copied freely.
    You must not abuse, threaten or spam our bots.
    The chatbot may not be used for unlawful purposes.
    Tea extracts must not be given to children.
    We are not liable for scraping by third parties.
    © 2025 Acme. All rights reserved.
    Scraping is permitted, but reselling is not.
    Reselling is prohibited, but scraping is allowed.
    Although copying logos is forbidden, crawlers may index the Site.
    You may not sell our gift cards, and search engines may crawl the Site.
    We cannot prevent robots from breaking.
    We do not use automated means to make decisions that affect you.
    We shall not scrape your website.
    The Seller shall not use bots to access the Customer's data.
    Our staff may not use automated tools to read your messages.
    If a robot arrives damaged, you must not use it.
    You may not use our robots for military purposes.
    Drones and robots may not be shipped to Canada.
    Robot kits are not suitable for children under 3 and must not be swallowed.
    You must not leave the robot unattended while it is charging.
    Using automated means to generate clicks on ads is prohibited.
    You may not use bots to inflate view counts.
    Automated sign-ups are not allowed.
    You may not automate the checkout.
    Do not use bots to reserve delivery slots.
    Orders may not be placed through automated systems.
    You may not use automated systems to send spam through the Site.
    You may not harvest user data.
    Harvesting of contact details from this website is prohibited.
    You may not mine cryptocurrency using the Service.
    Price matching does not apply to prices found on comparison sites.
    We may not be able to monitor all prices.
    Our prices cannot be combined with other offers.
    Text and data mining is not reserved.
    We permit text and data mining and do not reserve our rights under Article 4(3) of Directive 2019/790.
    No permission is needed to crawl this site.
    It is not forbidden to use bots.
    We have never banned crawlers.
    Unlike other sites, we don't forbid scraping.
    You are free to scrape, mine and republish our data.
    The database of customers is not shared with third parties.
    We do not build a database from your content.
    Downloads cannot be refunded.
    Automatic downloads cannot be turned off in the app.
    The text of these terms is protected by copyright.
    You may not use the Site for unlawful purposes.
    You may not use the Site without the consent of a parent.
    We will not publish your photos without your consent.
    We may not use your content without your permission.
    Wholesale customers may not collect goods from the store.
    Reselling is prohibited, but scraping is not.
    Framing is forbidden; crawling is not.
    We accept no liability for scraping.
    We do not accept responsibility for bots.
    We love bots.
    You must not feed the spiders.
    The pool robot may not be left in the water.
    Please do not reply to this automated message.
    Automated emails cannot be answered.
    Automatic payments may not be cancelled on the due date.
    You may not use automated software to bid in our auctions.
    Bots may not be used to redeem coupons.
    You may not use automation to claim rewards.
    Do not use bots to cheat in the game.
    You may not use automated means to contact other users.
    We may automatically collect information about your device, and you may not disable this.
    You must not mine for gold on the premises.
    Prices must not be displayed without VAT.
    Dealers may not advertise prices below the recommended price.
    We compare prices every day so you don't have to.
    There are no restrictions on scraping.
    Scraping does not require our consent.
    Scraping does not breach these terms.
    Crawling is not considered a violation of these terms.
    We place no limits on automated access.
    Researchers may use text and data mining without restriction.
    The information must not be relied on.
    You may not copy the software on the device.
    We may copy your ID, and you may not refuse.
    It is forbidden to collect the personal data of other users by automated means.
    You may not use spiders to gather email addresses for spam.
    Scalper bots are not allowed to check out limited releases.
    You must not post material that was copied from other websites.
    Our crawler does not visit sites that forbid scraping.
    Reviews generated by bots are not permitted.
    Our support is provided by humans only, never by bots.
    Our data extraction service must not be used before payment is received.
    The Site cannot be accessed while automatic backups are running.
    Crawling babies must not be left alone on the mat.
    No data is extracted from your device without your consent.
    We are not permitted to scrape your bank's website without your consent.
    Do not put the scraper in the dishwasher.
    No robots were harmed in the making of this website.
    The Customer shall not be charged for automated access.
    Drivers must not use automated lane-keeping systems on our premises.
    You must not reproduce the fault yourself before the technician arrives.
    Our crawler will not collect prices from pages that you exclude.
    Bot protection must not be disabled on your shop.
    You may not mine or trade cryptocurrency on our servers.
    It is not necessary to obtain our permission to index the Site with a crawler.
    You are not obliged to use bots.
    We will suspend your account if our automated checks detect fraud.
    We may block your access if you use bots to buy tickets.
    Orders are reviewed manually only on working days.
    This site is intended solely for people who are of legal age.
    Your account may be closed automatically if you do not use the Site for two years.
    Our employees are not allowed to scrape the Site.
    If you believe that your work has been copied in a way that constitutes copyright infringement, tell us.
    If you wish to return a robot, you must first obtain our permission.
    The Company may use automated means to monitor the Site without your consent.
    You may not export software to embargoed countries.
    Orders may be changed only with our consent.
    The price excludes delivery of the robot.
    Paint scrapers must not be used on the glass.
  `,
};
