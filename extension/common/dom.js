/**
 * Makes an element. Strings become text nodes, so nothing here is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string | null | undefined | false)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {Node | string} content
 * @param {() => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function button(content, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, content);
  // A page can reach into our shadow root, and must not be able to press buttons for the reader.
  element.addEventListener("click", (event) => event.isTrusted && action());
  return element;
}
