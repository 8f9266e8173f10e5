/** @import { Command, PageStatus } from "./types.js" */

/**
 * Runs a command in a tab, loading the content modules on first use.
 * @param {number} tabId
 * @param {Command} command
 * @returns {Promise<PageStatus | null>} null on a page where extensions can't run
 */
export async function runInTab(tabId, command) {
  try {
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
  } catch {
    return null;
  }
}
