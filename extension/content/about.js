// What the page is about. It helps the server to choose between the senses of a word.

import { readPassages } from "./passages.js";

const MOST_CHARACTERS = 500;
const MOST_HEADINGS = 20;

/** The title and the first headings, as the page wrote them. */
export function aboutPage() {
  const headings = document
    .querySelectorAll("h1, h2, h3")
    .values()
    .filter((heading) => heading.checkVisibility())
    .take(MOST_HEADINGS)
    .flatMap((heading) => readPassages(heading, 0))
    .map(({ text }) => text);
  const lines = new Set([document.title, ...headings].filter(Boolean));
  return [...[...lines].join("\n")].slice(0, MOST_CHARACTERS).join("");
}
