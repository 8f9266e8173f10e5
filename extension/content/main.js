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
    if (command !== "status" && command !== "restore-page") page ??= new Page(await ask("loadSettings"));
    if (command === "simplify-page") page?.simplifyAll();
  } catch (error) {
    failure = error;
  }
  // Each module takes milliseconds to load, so those that draw are loaded while the server works.
  const { finishCommand } = await import("./commands.js");
  const status = await finishCommand(command, page, failure);
  if (command === "restore-page") page = null;
  return status;
}
