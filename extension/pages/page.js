// What the extension's own pages have in common.

import { make } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { ask } from "../common/messages.js";
import { Problem, startCommand } from "../common/problem.js";
import { changeSettings, load, onStoreChange } from "../common/store.js";

/** @import { Health, Settings } from "../common/types.js" */

const RECHECK_MS = 1500;
/** @type {Record<string, string>} */
const SERVER_STATES = {
  ready: "serverReady",
  loading: "serverLoading",
  down: "serverDown",
  stuck: "serverStuck",
};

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
 * Ties each control whose name is a setting to that setting, wherever it is changed.
 * @param {Settings} settings
 */
export function bindSettings(settings) {
  showSettings(settings);
  onStoreChange(["settings"], async () => {
    const stored = await load("settings");
    showSettings(stored, settings);
    settings = stored;
  });
  for (const control of Object.keys(settings).flatMap(controlsNamed)) {
    control.addEventListener("change", () => {
      changeSettings({ [control.name]: control.type === "checkbox" ? control.checked : control.value });
    });
  }
}

/**
 * @param {Settings} settings
 * @param {Record<string, unknown>} [earlier] these stay as they are shown, as the reader may just have changed one
 */
function showSettings(settings, earlier = {}) {
  for (const [name, value] of Object.entries(settings)) {
    if (value === earlier[name]) continue;
    for (const control of controlsNamed(name)) {
      if (control.type === "checkbox") control.checked = Boolean(value);
      else if (control.type === "radio") control.checked = control.value === value;
      else control.value = String(value);
    }
  }
}

/** @param {string} name */
function controlsNamed(name) {
  return /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(name)]);
}

/**
 * Shows the server's state in #server-state and the next step in #server-help, and keeps them true for as
 * long as the page is in view.
 * @param {(health: Health | null) => void} [onChange]
 */
export function watchServer(onChange) {
  /** @type {number | undefined} */
  let timer;
  let shown = "";
  let checks = 0;

  async function check() {
    clearTimeout(timer);
    const thisCheck = ++checks;
    const answer = await ask("promptHealth").catch(Problem.from);
    const settings = await load("settings").catch(() => null);
    if (thisCheck !== checks) return;
    if (!document.hidden) timer = setTimeout(check, RECHECK_MS);

    // Writing the same news again would make a screen reader say it again.
    const news = JSON.stringify([answer, settings?.port]);
    if (news === shown) return;
    shown = news;
    showServer(answer instanceof Problem ? answer : null, settings?.port);
    onChange?.(answer instanceof Problem ? null : answer);
  }

  document.addEventListener("visibilitychange", () => document.hidden || check());
  onStoreChange(["settings"], check);
  check();
}

/**
 * @param {Problem | null} problem
 * @param {number} [port]
 */
function showServer(problem, port) {
  const state = problem?.code ?? "ready";
  const command = state === "down" && port ? make("code", {}, startCommand(port)) : "";
  find("#server-state").dataset.state = state;
  find("#server-state").textContent = t(SERVER_STATES[state] ?? "serverProblem");
  find("#server-help").hidden = !problem;
  find("#server-help").replaceChildren(problem?.message ?? "", command);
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
