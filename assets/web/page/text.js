// The page's own text, in English and Japanese. It follows the game's language.

/** @type {Map<string, [english: string, japanese: string]>} */
const texts = new Map();
let japanese = navigator.language.startsWith("ja");

/** @param {Record<string, [english: string, japanese: string]>} added */
export function addTexts(added) {
  for (const [key, both] of Object.entries(added)) texts.set(key, both);
}

/**
 * The text for a key, with {1}, {2} and so on filled in.
 * @param {string} key
 * @param {(string | number)[]} values
 * @returns {string}
 */
export function text(key, ...values) {
  const pattern = texts.get(key)?.[japanese ? 1 : 0] ?? key;
  return pattern.replace(/\{(\d)\}/g, (_, number) => String(values[number - 1]));
}

/**
 * Gives the element the key's text, now and whenever the language changes.
 * @param {HTMLElement} element
 * @param {string} key
 */
export function label(element, key) {
  element.dataset.text = key;
  element.textContent = text(key);
}

/** @param {string} [code] the game's language, or nothing to keep the browser's */
export function useLanguage(code) {
  japanese = code ? code.startsWith("ja") : japanese;
  document.documentElement.lang = japanese ? "ja" : "en";
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = text(element.getAttribute("data-text") ?? "");
}
