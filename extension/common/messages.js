import { Problem } from "./problem.js";

/** @import { Requests } from "../background/main.js" */

/**
 * Asks the background script, which alone talks to the server.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Parameters<Requests[Name]>[0]} [details]
 * @returns {Promise<Awaited<ReturnType<Requests[Name]>>>}
 */
export async function ask(name, details) {
  const { value, problem } = await chrome.runtime.sendMessage({ name, details });
  if (problem) throw new Problem(problem.code, problem.message);
  return value;
}
