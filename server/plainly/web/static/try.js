// The try-it page: sends the text to this server's own API, and shows both versions side by side.

/** @typedef {{start: number, end: number, original: string}} Found */
/** @typedef {Found & {meaning: string, gloss: string | null, sense: string | null}} Hint */
/** @typedef {Found & {replacement: string, kind: string, hints?: Hint[], swaps?: Edit[]}} Edit */
/** @typedef {{edits: Edit[], hints: Hint[]}} Reply */

const TYPING_PAUSE_MS = 300;
const LOADING_RETRY_MS = 1500;
const SERVER_OFF = "The Plainly server is off. Start it again with ./run (on Windows: py run).";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const form = /** @type {HTMLFormElement} */ (byId("options"));
const field = /** @type {HTMLTextAreaElement} */ (byId("text"));
let current = new AbortController();
let timer = 0;
let hasDomains = false;

/**
 * @param {string} tag
 * @param {string} textContent
 * @param {Partial<HTMLElement>} [properties]
 */
function element(tag, textContent, properties) {
  return Object.assign(document.createElement(tag), { textContent }, properties);
}

/**
 * @param {string} route
 * @param {RequestInit} request
 */
async function call(route, request) {
  const response = await fetch(`/v1/${route}`, request).catch(() => Promise.reject(new Error(SERVER_OFF)));
  const reply = await response.json();
  if (response.ok) return reply;
  if (reply.status !== "loading") throw new Error(reply.error.message);
  simplifyIn(LOADING_RETRY_MS);
  throw new Error("Plainly is still starting. Please wait. The first time can take a few minutes.");
}

/** @param {AbortSignal} signal */
async function listDomains(signal) {
  /** @type {{domains: string[]}} */
  const { domains } = await call("health", { signal });
  const others = domains.filter((name) => name !== "general");
  form.domain.append(...others.map((name) => new Option(name[0].toUpperCase() + name.slice(1), name)));
  hasDomains = true;
}

async function simplify() {
  current.abort();
  const { signal } = (current = new AbortController());
  // Even parts are paragraphs, and odd ones the empty lines between them.
  const parts = field.value.split(/(\n\s*\n)/);
  const body = JSON.stringify({
    blocks: parts.filter((_, at) => at % 2 === 0).map((text) => ({ text })),
    level: form.level.value,
    domain: form.domain.value,
    words: form.words.checked,
    split: form.split.checked,
  });
  byId("medical").hidden = form.domain.value !== "medical";
  byId("status").textContent = "Working…";
  let problem = "";
  try {
    if (!hasDomains) await listDomains(signal);
    const headers = { "Content-Type": "application/json" };
    const { blocks, grade } = await call("simplify", { method: "POST", headers, body, signal });
    show(parts, blocks, field.value.trim() ? grade : null);
  } catch (error) {
    if (signal.aborted) return;
    problem = /** @type {Error} */ (error).message;
    show([], [], null);
  }
  byId("problem").hidden = !problem;
  if (byId("problem").textContent !== problem) byId("problem").textContent = problem;
}

/**
 * @param {string[]} parts
 * @param {Reply[]} replies
 * @param {{before: number | null, after: number | null} | null} grade
 */
function show(parts, replies, grade) {
  const easy = document.createDocumentFragment();
  parts.forEach((text, at) => easy.append(...(at % 2 ? [text] : marked(text, replies[at / 2], new Set()))));
  byId("easy").replaceChildren(easy);
  for (const side of /** @type {const} */ (["before", "after"])) {
    const figure = grade?.[side] ?? null;
    byId(`grade-${side}`).textContent =
      figure === null ? "" : `Reading grade ${Math.max(0, figure).toFixed(1)}`;
  }
  const edits = replies.flatMap(({ edits }) => edits);
  const swaps = edits
    .flatMap((edit) => edit.swaps ?? edit)
    .filter(({ kind }) => kind === "word" || kind === "phrase");
  const hints = replies.flatMap((reply) => [
    ...unmoved(reply),
    ...reply.edits.flatMap(({ hints }) => hints ?? []),
  ]);
  list(
    "changes",
    swaps.map(({ original, replacement }) => [original, `→ ${replacement}`]),
  );
  list(
    "meanings",
    hints.map(({ original, meaning }) => [original, meaning]),
  );
  byId("status").textContent = grade
    ? `Words changed: ${swaps.length}. Words explained: ${hints.length}.`
    : "";
}

/** @param {Reply} reply */
function unmoved({ edits, hints }) {
  return hints.filter((hint) => !edits.some((edit) => edit.start < hint.end && hint.start < edit.end));
}

/**
 * The simplified paragraph, with its changes and hard words marked.
 * @param {string} text
 * @param {Reply} reply
 * @param {Set<string | null>} glossed the senses that have had their gloss
 * @returns {(Node | string)[]}
 */
function marked(text, reply, glossed) {
  const points = [...text]; // the server counts code points
  const nodes = [];
  let reached = 0;
  for (const found of [...reply.edits, ...unmoved(reply)].sort(
    (a, b) => a.start - b.start || a.end - b.end,
  )) {
    nodes.push(
      points.slice(reached, found.start).join(""),
      ...("meaning" in found ? [explained(found, glossed)] : changed(found, glossed)),
    );
    reached = found.end;
  }
  return [...nodes, points.slice(reached).join("")];
}

/**
 * @param {Hint} hint
 * @param {Set<string | null>} glossed
 */
function explained({ original, meaning, gloss, sense }, glossed) {
  const mark = element("mark", original, { className: "explained", title: meaning });
  if (!gloss || glossed.has(sense ?? gloss)) return mark;
  glossed.add(sense ?? gloss);
  // The style sheet draws the gloss, which keeps it out of copied text.
  const [ruby, label] = [element("ruby", ""), element("rt", "")];
  label.dataset.gloss = gloss;
  ruby.append(mark, label);
  return ruby;
}

/**
 * @param {Edit} edit
 * @param {Set<string | null>} glossed
 */
function changed({ kind, original, replacement, hints = [], swaps = [] }, glossed) {
  const [, signs, words, space] = replacement.match(/^([\s.,]*)(.*?)(\s*)$/s) ?? [];
  if (kind === "grammar" || !words) return [replacement];
  const className = kind === "split" || kind === "voice" ? "split" : "changed";
  const mark = element("mark", "", { className, title: `Original: ${original}` });
  /** @type {<T extends Found>(found: T) => T} */
  const inWords = (found) => ({ ...found, start: found.start - signs.length, end: found.end - signs.length });
  mark.append(...marked(words, { edits: swaps.map(inWords), hints: hints.map(inWords) }, glossed));
  return [signs, mark, space];
}

/**
 * @param {string} id
 * @param {string[][]} pairs
 */
function list(id, pairs) {
  const distinct = [...new Map(pairs.map((pair) => [pair.join().toLowerCase(), pair])).values()];
  byId(id).hidden = distinct.length === 0;
  byId(id)
    .querySelector("dl")
    ?.replaceChildren(...distinct.flatMap(([term, said]) => [element("dt", term), element("dd", said)]));
}

/** @param {number} delay */
function simplifyIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(simplify, delay);
}

field.addEventListener("input", () => simplifyIn(TYPING_PAUSE_MS));
form.addEventListener("change", () => simplifyIn(0));
simplify();
