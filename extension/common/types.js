// The shapes that the parts of the extension pass to each other. Offsets count UTF-16 units;
// only background/wire.js sees the server's code points.

/** @typedef {{start: number, end: number}} Span */
/** @typedef {Span & {text: string}} Choice */
/**
 * `hints` and `swaps` have their offsets in `replacement`.
 * @typedef {Span & {
 *   original: string, replacement: string, group: number, alternatives?: string[],
 *   kind: "word" | "phrase" | "split" | "voice" | "grammar", hints?: Hint[], swaps?: Edit[]
 * }} Edit
 */
/** @typedef {{gloss?: string | null, sense?: string | null}} Glossed */
/** @typedef {Span & Glossed & {original: string, meaning: string}} Hint */
/** @typedef {{sentences: number, words: number, syllables: number}} Counts */
/** @typedef {{text: string, keep: Span[], boundaries: number[], choose: Choice[]}} BlockRequest */
/** @typedef {{edits: Edit[], hints: Hint[], counts?: {before: Counts, after: Counts}}} BlockReply */
/** @typedef {{language?: string, words?: boolean, split?: boolean, known?: string[], about?: string}} Overrides */
/**
 * `explained` may be a whole idiom around the word that was asked about.
 * @typedef {Glossed & {offers: string[], meaning: string | null, explained: Span | null}} Suggestion
 */
/** @typedef {{version: string, domains: string[], languages: string[]}} Health */

/**
 * @typedef {object} Settings
 * @property {string} level
 * @property {boolean} words
 * @property {boolean} split
 * @property {string} domain
 * @property {"replace" | "point"} display
 * @property {"above" | "after" | "point"} glosses
 * @property {boolean} replaceOtherLanguages
 * @property {boolean} medicalNoticeSeen
 * @property {number} port
 */
/** @typedef {{word: string, meaning: string}} SavedWord */
/** @typedef {{settings: Settings, known: string[], saved: SavedWord[], sites: string[]}} Stored */

/**
 * "simplify-unasked" is "simplify-page" on a site where it starts by itself.
 * @typedef {"simplify-selection" | "simplify-page" | "simplify-unasked" | "restore-page" | "explain-word" | "status"} Command
 */
/**
 * @typedef {object} PageStatus
 * @property {"off" | "selection" | "page"} mode
 * @property {boolean} busy
 * @property {number} changes
 * @property {number} hints
 * @property {{before: number, after: number} | null} grade
 * @property {string | null} problem the code of what stopped the work
 * @property {boolean} [hasSelection]
 */

export {};
