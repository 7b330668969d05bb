import browser, { type DeclarativeNetRequest } from "webextension-polyfill";
import { FetchDeclined, FetchFailed } from "../../core/evidence/failure.ts";
import type { Reply, SendInit } from "../../core/evidence/send.ts";
import { Offline } from "./offline.ts";
import { type Answer, type Ending, watchRequest } from "./watch-request.ts";

/** Headers that a browser adds and a crawler does not send. */
const BROWSER_HEADERS = [
  "accept-language",
  "origin",
  "sec-ch-ua",
  "sec-ch-ua-mobile",
  "sec-ch-ua-platform",
  "sec-fetch-dest",
  "sec-fetch-mode",
  "sec-fetch-site",
  "sec-fetch-storage-access",
];

const OFFLINE = /ERR_INTERNET_DISCONNECTED|NS_ERROR_OFFLINE/;
/** The browser or another extension stopped the request, so the site is not to blame. */
const KEPT_OUT = /ERR_BLOCKED_BY_|ERR_UNSAFE_PORT|NS_ERROR_ABORT|NS_ERROR_PORT_ACCESS_NOT_ALLOWED/;

let lastRuleId = 0;

/** Sends one request with the given User-Agent and nothing of the user's: no cookies, cache or language. */
export async function sendAsCrawler(url: string, init: SendInit): Promise<{ body: Reply["body"]; answer: Answer }> {
  const id = ++lastRuleId;
  // A fragment never leaves the browser, and tells this request from any other to the same address.
  const fragment = `#wouldread-${id}`;
  const watch = watchRequest(fragment);
  try {
    const addRules = [headerRule(id, fragment, init.headers["user-agent"] ?? "")];
    await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: [id], addRules });
    const response = await fetch(url + fragment, { ...init, cache: "no-store" }).catch((error: unknown) => {
      if (init.signal.aborted) throw error;
      return null;
    });
    const outcome = await watch.outcome();
    if (response && outcome && "status" in outcome) return { body: response.body, answer: outcome };
    await response?.body?.cancel();
    return { body: null, answer: answerBehind(outcome) };
  } finally {
    watch.stop();
    // The rule fits no other request, so the next one need not wait.
    void browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: [id] });
  }
}

/** Throws the failure, unless it stands for a status that `fetch` will not hand over. */
function answerBehind(outcome: Ending): Answer {
  if (outcome && "status" in outcome) throw new FetchFailed("");
  if (!outcome || KEPT_OUT.test(outcome.error)) throw new FetchDeclined("no-permission");
  if (OFFLINE.test(outcome.error)) throw new Offline();
  if (outcome.error.includes("ERR_UNEXPECTED_PROXY_AUTH")) return { status: 407, headers: [], ip: undefined };
  throw new FetchFailed(outcome.error);
}

/** Chromium ignores a User-Agent given to `fetch`. */
function headerRule(id: number, fragment: string, userAgent: string): DeclarativeNetRequest.Rule {
  return {
    id,
    condition: { urlFilter: `${fragment}|`, initiatorDomains: [location.hostname] },
    action: {
      type: "modifyHeaders",
      requestHeaders: [
        { header: "user-agent", operation: "set", value: userAgent },
        ...BROWSER_HEADERS.map((header) => ({ header, operation: "remove" as const })),
      ],
    },
  };
}
