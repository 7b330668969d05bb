import { expect, it } from "vitest";
import { analyzeTerms } from "../../../../core/audit/analyze-terms.ts";

const text = (body: string) => analyzeTerms(body, { format: "text" });
const ENGLISH = "These terms govern your use of this website and all of the orders that you place.";
const RUSSIAN = "Запрещается использовать роботов для сбора данных с сайта без согласия его владельца.";

it.each([
  ["Russian", RUSSIAN],
  ["short Russian", "Парсинг сайта запрещен."],
  ["Belarusian", "Забараняецца выкарыстоўваць робатаў для збору даных з сайта."],
  ["Bulgarian", "Забранено е да се използват роботи за събиране на данни от сайта."],
  ["Portuguese", "É proibido o uso de robôs ou de qualquer sistema automatizado para acessar o site."],
  ["short Portuguese", "O scraping é proibido."],
  ["Catalan", "Queda prohibit l'ús de robots per accedir a aquest lloc sense el nostre permís."],
  ["Romanian", "Este interzisă utilizarea de roboți pentru a accesa acest site."],
  ["Dutch", "Het is niet toegestaan om robots te gebruiken op deze website."],
  ["short Dutch", "Scraping is verboden."],
  ["Swedish", "Det är förbjudet att använda robotar på denna webbplats."],
  ["Czech", "Je zakázáno používat roboty k přístupu na tyto stránky."],
  ["Slovak", "Používanie robotov na tejto stránke je zakázané."],
  ["Croatian", "Zabranjeno je koristiti robote za pristup ovoj stranici."],
  ["Hungarian", "Tilos robotokat használni a weboldalon."],
  ["Turkish", "Bu sitede robot kullanmak yasaktır."],
  ["Swahili", "Hairuhusiwi kutumia roboti kupata tovuti hii bila idhini yetu ya maandishi na makubaliano."],
  ["Greek", "Απαγορεύεται η χρήση ρομπότ σε αυτόν τον ιστότοπο."],
  ["Arabic", "يحظر استخدام الروبوتات للوصول إلى هذا الموقع."],
  ["Chinese", "禁止使用机器人访问本网站。"],
  ["Korean", "이 사이트에서 로봇을 사용하는 것은 금지됩니다."],
])("%s is unreadable", (_, body) => {
  expect(text(body)).toMatchObject({
    verdict: "unreadable",
    language: null,
    problem: { key: "terms_unknown_language" },
  });
});

it("does not take a page's English menus and footer for its text", () => {
  const links = "<p><a href='/a'>See all of the products that we have for you</a></p>".repeat(20);
  const page = `<header>${links}</header><main><p>${RUSSIAN}</p></main><footer><p>${ENGLISH}</p></footer>`;
  expect(analyzeTerms(page, { format: "html" }).verdict).toBe("unreadable");
});

it("judges each part in its own language", () => {
  const { language, clauses } = text(
    `${ENGLISH}\n\n${ENGLISH}\n\nNie wolno używać botów w Serwisie.\n\nDo not copy the content.`,
  );
  expect(language).toBe("en");
  expect(clauses).toMatchObject([
    { language: "pl", kinds: ["robots"] },
    { language: "en", kinds: ["no-copying"] },
  ]);
});

it("keeps a ban from the part that it can read", () => {
  expect(text(`${RUSSIAN}\n\n${RUSSIAN}\n\nYou may not scrape this website.`).verdict).toBe("ban");
});

it("gives no milder verdict where much is in another language", () => {
  expect(text(`${RUSSIAN}\n\nYou may not copy the content of this website.`).verdict).toBe("unreadable");
});

it("does not take a language from the letters of a name", () => {
  expect(text("Забороняється парсинг сайту François Benoît.").verdict).toBe("ban");
});

it("reads a document with one foreign line", () => {
  expect(text(`${`${ENGLISH}\n\n`.repeat(10)}${RUSSIAN}`).verdict).toBe("none");
});

it("reads Markdown that has tags in every line", () => {
  expect(text(`${ENGLISH}<br>\n\nYou may not copy the content.<br>`).verdict).toBe("restricted");
});
