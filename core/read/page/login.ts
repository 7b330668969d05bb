import type { Element } from "domhandler";
import { elements, keyword, titleOf } from "./outline.ts";
import type { HtmlPage, Sign } from "./page.ts";
import { contentIsUnder, regionOf } from "./regions.ts";
import { isScriptShell } from "./script-shell.ts";
import { isInHidden, visibleText } from "./visible-text.ts";
import { addressOf, fold, phrases, saysOnly } from "./words.ts";

const LOGIN = phrases("login");
const ABOUT_LOGINS = phrases("manual", "product", "articles");
const LOGIN_HOST = /^(?:login|signin|auth|sso|accounts?)\./;
const LOGIN_QUERY = /[?&](?:controller=authentication|route=account(?:\/|%2F)login|(?:action|view|main_page)=login)\b/i;
const ADDRESS_WORDS = /\b(?:wp|user|users|customer|account|member|members|admin|portal|form)\b/g;
const ACCOUNT_NAME = /mail|user|login|identif|phone|\btel\b|account/i;

/** The most text beside the form on a page that calls itself a login, and on one that does not. */
const BESIDE_NAMED_FORM = 2500;
const BESIDE_UNNAMED_FORM = 200;

/** The sign that the page shows a login or a store password in place of its content. */
export function detectLoginWall(page: HtmlPage): Sign | null {
  const inputs = elements(page, "input");
  if (inputs.some((input) => keyword(input, "value") === "storefront_password")) {
    return { name: "store-password", text: "storefront_password" };
  }
  const atLogin = isLoginAddress(page.url);
  const passwords = inputs.filter((input) => keyword(input, "type") === "password");
  if (passwords.length > 0 && isPasswordWall(page, passwords, atLogin)) {
    return { name: "login", text: '<input type="password">' };
  }
  if (!atLogin) return null;
  // Some logins ask for the name first, or offer only buttons of other providers.
  const fields = inputs.filter((input) => isField(input) && regionOf(page, input) === "content");
  const asksForName = fields.length === 1 && fields.every(isNameField);
  // "Anmeldung" also heads a form to join a course.
  const isLogin = asksForName || (hasLoginHeading(page) && fields.every(isNameField));
  const isWall = isScriptShell(page) || (isLogin && hasLittleContent(page, BESIDE_UNNAMED_FORM * 3));
  return isWall ? { name: "login", text: page.url } : null;
}

function isField(input: Element): boolean {
  return !["hidden", "submit", "button", "checkbox", "search"].includes(keyword(input, "type"));
}

function isNameField({ attribs }: Element): boolean {
  return ACCOUNT_NAME.test(`${attribs.type} ${attribs.name} ${attribs.id} ${attribs.autocomplete}`);
}

function isPasswordWall(page: HtmlPage, passwords: Element[], atLogin: boolean): boolean {
  if (atLogin) return hasLittleContent(page, BESIDE_NAMED_FORM);
  const isShown = passwords.slice(0, 10).some((input) => regionOf(page, input) === "content" && !isInHidden(input));
  if (hasLoginHeading(page)) return hasLittleContent(page, isShown ? BESIDE_NAMED_FORM : BESIDE_UNNAMED_FORM);
  if (!isShown) return false;
  const contentLinks = elements(page, "a").filter((link) => regionOf(page, link) === "content");
  return contentLinks.length <= 12 && hasLittleContent(page, BESIDE_UNNAMED_FORM);
}

function isLoginAddress(url: string): boolean {
  const { hostname, search, segments } = addressOf(url);
  if (LOGIN_QUERY.test(search) || (LOGIN_HOST.test(hostname) && hostname.split(".").length > 2)) return true;
  if (segments.some((segment) => ABOUT_LOGINS.test(segment))) return false;
  return segments.some(
    (segment) => segment === "password" || saysOnly(LOGIN, segment.replace(ADDRESS_WORDS, "").trim()),
  );
}

function hasLoginHeading(page: HtmlPage): boolean {
  const headings = elements(page, "h1")
    .slice(0, 3)
    .map((heading) => visibleText(heading));
  return [titleOf(page), ...headings].some((heading) => LOGIN.test(fold(heading)));
}

function hasLittleContent(page: HtmlPage, length: number): boolean {
  // ASP.NET wraps a whole page in one form, so only a short form is left out.
  const isShortForm = (element: Element): boolean =>
    element.name === "form" && visibleText(element, { limit: 2000 }).length < 500;
  return contentIsUnder(length, page, isShortForm);
}
