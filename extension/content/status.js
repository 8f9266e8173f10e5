import { gradeOf } from "../common/grade.js";

/** @import { PageStatus } from "../common/types.js" */
/** @import { Page } from "./page.js" */

// Headings and table cells would count as very short sentences, and pull the reading grade down.
const FEWEST_WORDS_TO_GRADE = 6;

/**
 * What the popup and the toolbar button show about a page.
 * @param {Page | null} page
 * @returns {PageStatus}
 */
export function statusOf(page) {
  const blocks = page?.blocks() ?? [];
  const marks = blocks.flatMap((block) => block.marks);
  const hints = marks.filter((mark) => mark.kind === "hint").length;
  const counts = blocks
    .flatMap(({ language, help }) => (language === "en" && help.counts) || [])
    .filter(({ before }) => before.words >= FEWEST_WORDS_TO_GRADE);
  return {
    mode: page?.mode ?? "off",
    busy: page?.isBusy ?? false,
    changes: marks.length - hints,
    hints,
    grade: gradeOf(counts),
    problem: page?.problem?.code ?? null,
  };
}
