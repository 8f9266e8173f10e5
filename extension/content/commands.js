// The part of a command that the reader sees.

import { t } from "../common/i18n.js";
import { ask } from "../common/messages.js";
import { Problem } from "../common/problem.js";
import { selectedRange } from "./selection.js";
import { Session } from "./session.js";
import { statusOf } from "./status.js";
import { Notices } from "./ui/notices.js";
import { Overlay } from "./ui/overlay.js";

/** @import { Command, PageStatus } from "../common/types.js" */
/** @import { Page } from "./page.js" */

const overlay = new Overlay();
const notices = new Notices(overlay);
/** @type {Session | null} */
let session = null;

/**
 * @param {Command} command
 * @param {Page | null} page
 * @param {unknown} failure why there is no page
 * @returns {Promise<PageStatus>}
 */
export async function finishCommand(command, page, failure) {
  if (failure) {
    const { code, message } = Problem.from(failure);
    const isClosed = command === "simplify-unasked" && (await ask("closedNotices")).includes(code);
    if (!isClosed) notices.show("problem", message, { closed: () => ask("closeNotice", code) });
  } else if (command === "restore-page") {
    await session?.close();
    session = page = null;
    notices.clear();
    overlay.remove();
    ask("pageChanged", statusOf(null));
  } else if (page && command !== "status") {
    const closed = command === "simplify-unasked" && !session ? await ask("closedNotices") : [];
    session ??= new Session(page, overlay, notices, closed);
    await session.run(command);
  } else if (command !== "status" && command !== "simplify-unasked") {
    notices.flash("result", t("ownPage"));
  }
  return { ...statusOf(page), hasSelection: selectedRange()?.collapsed === false };
}
