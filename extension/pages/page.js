// What the extension's own pages have in common.

import { make } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { ask } from "../common/messages.js";
import { Problem, startCommand } from "../common/problem.js";
import { changeSettings, load } from "../common/store.js";

/** @import { Health, Settings } from "../common/types.js" */

const RECHECK_MS = 1500;
/** @type {Record<string, string>} */
const SERVER_STATES = { ready: "serverReady", loading: "serverLoading", down: "serverDown" };

/**
 * The element that a page's own HTML is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return /** @type {T} */ (element);
}

/** Gives elements the strings from _locales that their `data-text` and `data-label` name. */
export function translatePage() {
  document.documentElement.lang = t("languageCode");
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = t(element.getAttribute("data-label") ?? "");
  }
}

/**
 * Ties each control whose name is a setting to that setting.
 * @param {Settings} settings
 */
export function bindSettings(settings) {
  for (const [name, value] of Object.entries(settings)) {
    for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName(name))) {
      if (control.type === "checkbox") control.checked = Boolean(value);
      else if (control.type === "radio") control.checked = control.value === value;
      else control.value = String(value);
      control.addEventListener("change", () => {
        changeSettings({ [name]: control.type === "checkbox" ? control.checked : control.value });
      });
    }
  }
}

/**
 * Shows the server's state in #server-state and the next step in #server-help, and goes on checking
 * until the server is ready.
 * @param {(health: Health | null) => void} [onChecked]
 * @returns {() => Promise<void>} checks again now
 */
export function watchServer(onChecked) {
  /** @type {number | undefined} */
  let timer;
  let shown = "";
  let checks = 0;

  async function check() {
    clearTimeout(timer);
    const thisCheck = ++checks;
    const answer = await ask("health").catch(Problem.from);
    const problem = answer instanceof Problem ? answer : null;
    const command = problem?.code === "down" ? startCommand((await load("settings")).port) : "";
    if (thisCheck !== checks) return;
    if (problem) timer = setTimeout(check, RECHECK_MS);

    const state = problem?.code ?? "ready";
    // Writing the same news again would make a screen reader say it again.
    if (state + command !== shown) {
      shown = state + command;
      find("#server-state").dataset.state = state;
      find("#server-state").textContent = t(SERVER_STATES[state] ?? "serverProblem");
      find("#server-help").hidden = !problem;
      find("#server-help").replaceChildren(problem?.message ?? "", command && make("code", {}, command));
    }
    onChecked?.(answer instanceof Problem ? null : answer);
  }

  check();
  return check;
}

/**
 * The settings, or null if they come from a newer version. Then every control is switched off,
 * and `watchServer` says why.
 */
export async function loadSettings() {
  try {
    return await load("settings");
  } catch {
    for (const control of document.querySelectorAll("input, select, textarea, button")) {
      control.toggleAttribute("disabled", true);
    }
    return null;
  }
}
