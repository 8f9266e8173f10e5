// The way into a page. Nothing runs here until the reader asks for it.

import { ask } from "../common/messages.js";
import { Page } from "./page.js";

/** @import { Command, PageStatus } from "../common/types.js" */

/** @type {Page | null} */
let page = null;
/** @type {Promise<unknown>} */
let earlierCommands = Promise.resolve();

/**
 * Commands run one at a time, in the order they were given.
 * @param {Command} command
 * @returns {Promise<PageStatus>}
 */
export function run(command) {
  const result = earlierCommands.then(() => perform(command));
  earlierCommands = result.catch(console.error);
  return result;
}

/** @param {Command} command */
async function perform(command) {
  let failure;
  try {
    const needsPage = command !== "status" && command !== "restore-page" && !isOwnPage();
    if (needsPage) page ??= new Page(await ask("loadSettings"));
    if (command === "simplify-page" || command === "simplify-unasked") page?.simplifyAll();
  } catch (error) {
    failure = error;
  }
  // Each module takes milliseconds to load, so those that draw are loaded while the server works.
  const { finishCommand } = await import("./commands.js");
  const status = await finishCommand(command, page, failure);
  if (command === "restore-page") page = null;
  return status;
}

/** The server's try-it page shows originals beside their changes, and must go on showing them. */
function isOwnPage() {
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  return isLocal && document.querySelector('meta[name="application-name"][content="Plainly"]') !== null;
}

// The browser clears the badge when the reader leaves a page, and Back may bring the page back as it was.
addEventListener("pageshow", async ({ persisted }) => {
  if (persisted && page) ask("pageChanged", await run("status"));
});
