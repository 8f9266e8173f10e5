// The way into a page. Nothing runs here until the reader asks for it.

import { ask } from "../common/messages.js";
import { Problem } from "../common/problem.js";
import { load } from "../common/store.js";
import { selectedRange } from "./selection.js";
import { Session } from "./session.js";
import { Notices } from "./ui/notices.js";
import { Overlay } from "./ui/overlay.js";

/** @import { Command, PageStatus } from "../common/types.js" */

/** @type {PageStatus} */
const OFF = { mode: "off", busy: false, changes: 0, hints: 0, grade: null, problem: null };

const overlay = new Overlay();
const notices = new Notices(overlay);
/** @type {Session | null} */
let session = null;

/**
 * @param {Command} command
 * @returns {Promise<PageStatus>}
 */
export async function run(command) {
  try {
    if (command === "restore-page") restore();
    else if (command !== "status") {
      const settings = await load("settings");
      session ??= new Session(settings, overlay, notices);
      await session.run(command);
    }
  } catch (error) {
    notices.show("problem", Problem.from(error).message);
  }
  return { ...(session?.status() ?? OFF), hasSelection: selectedRange()?.collapsed === false };
}

function restore() {
  session?.close();
  session = null;
  notices.clear();
  overlay.remove();
  ask("pageChanged", OFF);
}
