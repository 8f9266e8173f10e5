/** @import { Command, PageStatus } from "./types.js" */

// A key or a click lets us into a tab, but Chromium tells the tab's process so by another route than our
// script takes. On a busy computer the script can come first and be refused. No event says when to send it.
const NOT_LET_IN_YET = /^Cannot access contents of the page/;
const LONGEST_WAIT_MS = 2000;
const PAUSE_MS = 25;

/**
 * Runs a command in a tab, loading the content modules on first use.
 * @param {number} tabId
 * @param {Command} command
 * @returns {Promise<PageStatus | null>} null on a page where extensions can't run
 */
export async function runInTab(tabId, command) {
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += PAUSE_MS) {
    try {
      return await inject(tabId, command);
    } catch (error) {
      if (!NOT_LET_IN_YET.test(/** @type {Error} */ (error).message)) break;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
  return null;
}

/**
 * @param {number} tabId
 * @param {Command} command
 * @returns {Promise<PageStatus | null>}
 */
async function inject(tabId, command) {
  const [{ result }] = await chrome.scripting.executeScript({
    target: { tabId },
    injectImmediately: true,
    args: [command],
    func: async (name) => {
      // The browser lets us into the shell around a PDF file or a picture, where there is no text to reach.
      if (!/html/.test(document.contentType)) return null;
      return (await import(chrome.runtime.getURL("content/main.js"))).run(name);
    },
  });
  return result ?? null;
}
