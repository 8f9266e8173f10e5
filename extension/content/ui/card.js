// What the tooltip shows for a mark.

import { button, make } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { overlaps } from "../../common/spans.js";
import { OBJECT_SIGN } from "../passages.js";
import { sentencesAround } from "../segments.js";
import { iconButton } from "./icons.js";
import { localVoice, speak } from "./speech.js";

/** @import { Mark } from "../marks.js" */

/**
 * @typedef {object} Actions
 * @property {(word: string) => void} choose
 * @property {() => void} undo
 * @property {() => void} know
 * @property {() => void} save
 * @property {(direction: 1 | -1) => void} step
 * @property {() => void} close
 */
/** @typedef {{isLookingUp: boolean, isSaved: boolean}} CardState */

const CAPTIONS = {
  word: "originalWord",
  sentence: "originalSentence",
  offer: "hardWord",
  hint: "hardWord",
  asked: "askedWord",
};

/** @param {Mark} mark */
function originalText(mark) {
  const { text } = mark.block.passage;
  const sentences = mark.kind === "sentence" && sentencesAround(text, mark);
  const original = sentences ? text.slice(sentences.start, sentences.end) : mark.original;
  return original.replaceAll(OBJECT_SIGN, "…").trim();
}

/** @param {Mark} mark */
function choicesLabel(mark) {
  return t(mark.areSimilar ? "similar" : "easier");
}

/** @param {Mark} mark its gloss, unless the card says the same in another place */
function glossToShow({ gloss, meaning, choices }) {
  return [meaning, ...choices].some((said) => said?.toLowerCase() === gloss?.toLowerCase()) ? null : gloss;
}

/**
 * What goes on the back of a saved word's card.
 * @param {Mark} mark
 */
export function meaningToSave({ easy, choices, meaning }) {
  const word = easy ?? choices.at(0);
  if (!word || !meaning) return word ?? meaning ?? "";
  const isSaidAlready = meaning
    .toLowerCase()
    .split(/[,;.]| or /)
    .some((part) => part.trim().replace(/^(to|an?|the) /, "") === word.toLowerCase());
  return isSaidAlready ? meaning : `${word} – ${meaning}`;
}

/**
 * The card in words, for a screen reader.
 * @param {Mark} mark
 */
export function describe(mark) {
  const easy = mark.easy && `${choicesLabel(mark)}: ${mark.easy}`;
  const parts = [`${t(CAPTIONS[mark.kind])}: ${originalText(mark)}`, easy, glossToShow(mark), mark.meaning];
  return parts.flatMap((part) => part?.replace(/\.$/, "") ?? []).join(". ");
}

/**
 * @param {Mark} mark
 * @param {CardState} state
 * @param {Actions} actions
 */
export function buildCard(mark, { isLookingUp, isSaved }, actions) {
  const { kind, block } = mark;
  const lang = block.language;
  const original = originalText(mark);
  const voice = localVoice(lang);
  const gloss = glossToShow(mark);
  const isWord = kind !== "sentence";
  const isEmpty = kind === "asked" && !mark.meaning && mark.choices.length === 0;
  /** @param {string} key @param {() => void} action */
  const action = (key, action) => button(t(key), action, { "data-key": key });
  const save = button(t(isSaved ? "savedWord" : "saveWord"), actions.save, { "data-key": "save" });
  if (isSaved) save.setAttribute("aria-disabled", "true");

  return [
    make(
      "div",
      { class: "top" },
      make("span", { class: `caption ${kind}` }, t(CAPTIONS[kind])),
      iconButton("previous", t("previousChange"), () => actions.step(-1)),
      iconButton("next", t("nextChange"), () => actions.step(1)),
      iconButton("close", t("close"), actions.close),
    ),
    make(
      "div",
      { class: "subject" },
      make("p", { class: isWord ? "original large" : "original", lang }, original),
      voice && iconButton("speak", t("readAloud"), () => speak(original, voice)),
    ),
    gloss && make("p", { class: "gloss" }, gloss),
    mark.meaning && make("p", { class: "meaning" }, mark.meaning),
    isEmpty && make("p", { class: "meaning faint" }, t(isLookingUp ? "lookingUp" : "noHelp")),
    buildChoices(mark, actions),
    make(
      "div",
      { class: "actions" },
      (kind === "word" || kind === "sentence") && mark.spans.length > 0 && action("undo", actions.undo),
      isWord && kind !== "asked" && action("knowWord", actions.know),
      isWord && save,
    ),
  ].filter((part) => typeof part === "object" && part !== null);
}

/**
 * @param {Mark} mark
 * @param {Actions} actions
 */
function buildChoices(mark, actions) {
  if (mark.choices.length === 0) return null;
  const { passage, language } = mark.block;
  const isFixed =
    mark.shownAt || passage.pieces.some((piece) => piece.guard !== "plain" && overlaps(piece, mark));
  const chips = mark.choices.map((word) => {
    if (isFixed) return make("span", { class: "chip", lang: language }, word);
    const isInText = mark.kind === "word" && word.toLowerCase() === mark.easy?.toLowerCase();
    const attributes = {
      class: "chip",
      lang: language,
      "aria-pressed": String(isInText),
      "data-key": `chip ${word}`,
    };
    return button(word, () => actions.choose(word), attributes);
  });
  const label = choicesLabel(mark);
  return make(
    "div",
    { class: "choices", role: "group", "aria-label": label },
    make("span", { class: "faint" }, label),
    ...chips,
  );
}
