// Makes elements. Text goes in as text nodes, so it never becomes markup.
import { label } from "./text.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} key of its text
 * @param {() => void} act
 */
export function makeButton(key, act) {
  const button = make("button", { type: "button", onclick: act });
  label(button, key);
  return button;
}
