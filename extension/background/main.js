// The background script keeps nothing in memory: the browser may end it at any time.

import { t } from "../common/i18n.js";
import { Problem } from "../common/problem.js";
import { activeSites, registerSites, siteOf } from "../common/sites.js";
import { addKnown, addSaved, changeSettings, load, onStoreChange, update } from "../common/store.js";
import { runInTab } from "../common/tabs.js";
import { closedNotices, closeNotice } from "./notices.js";
import { health, promptHealth, simplify, suggest } from "./server.js";

/** @import { Command, PageStatus } from "../common/types.js" */

/** @type {{id: Command, title: string, contexts: ("page" | "selection" | "link")[]}[]} */
const MENU = [
  { id: "simplify-selection", title: "simplifySelection", contexts: ["selection"] },
  { id: "explain-word", title: "explainWord", contexts: ["selection", "link"] },
  { id: "simplify-page", title: "simplifyPage", contexts: ["page"] },
  { id: "restore-page", title: "restorePage", contexts: ["page"] },
];

const loadSettings = () => load("settings");
const requests = {
  loadSettings,
  health,
  promptHealth,
  simplify,
  suggest,
  addKnown,
  addSaved,
  listSite,
  changeSettings,
  closedNotices,
  closeNotice,
  pageOpened,
  pageChanged,
};
/** @typedef {typeof requests} Requests */

/**
 * @param {undefined} _
 * @param {chrome.tabs.Tab} [tab]
 */
function pageOpened(_, tab) {
  return run("simplify-unasked", tab);
}

/** @param {string} site */
async function listSite(site) {
  await update("sites", (sites) => [...new Set([...sites, site])]);
  await startOnSites([site]);
}

/**
 * Listing a site and being let into it come in either order. The later one simplifies the open page.
 * @param {string[]} sites
 */
async function startOnSites(sites) {
  await registerSites();
  const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  const site = siteOf(tab?.url);
  if (site && sites.includes(site) && (await activeSites()).includes(site)) await run("simplify-page", tab);
}

/**
 * @param {PageStatus} status
 * @param {chrome.tabs.Tab} [tab]
 */
async function pageChanged({ mode, changes, problem }, tab) {
  if (!tab) return;
  const count = mode === "off" ? "" : changes > 999 ? "999+" : String(changes);
  await showBadge(problem ? "!" : count, t("name"), tab);
}

/**
 * @param {string} text
 * @param {string} title
 * @param {chrome.tabs.Tab} [tab]
 */
async function showBadge(text, title, tab) {
  const tabId = tab?.id;
  // The tab may have closed by now.
  await Promise.allSettled([
    chrome.action.setBadgeText({ tabId, text }),
    chrome.action.setBadgeBackgroundColor({ tabId, color: text === "!" ? "#a8321f" : "#0b6e62" }),
    chrome.action.setTitle({ tabId, title }),
  ]);
}

/**
 * @param {string | number} command
 * @param {chrome.tabs.Tab} [tab]
 */
async function run(command, tab) {
  if (tab?.id === undefined) return;
  const status = await runInTab(tab.id, /** @type {Command} */ (command));
  if (!status) await showBadge("!", t("cannotRun"), tab);
}

async function setUp() {
  await chrome.contextMenus.removeAll();
  for (const { id, title, contexts } of MENU) {
    chrome.contextMenus.create({ id, title: t(title), contexts: ["action", ...contexts] });
  }
  await registerSites();
}

chrome.runtime.onMessage.addListener(({ name, details }, sender, respond) => {
  /** @type {(details: any, tab?: chrome.tabs.Tab) => Promise<unknown>} */
  const handle = requests[/** @type {keyof Requests} */ (name)];
  // A page that the reader has just left may still report, and no longer speaks for its tab.
  const hasLeft = ["cached", "pending_deletion"].includes(sender.documentLifecycle ?? "");
  handle(details, hasLeft ? undefined : sender.tab).then(
    (value) => respond({ value }),
    (error) => {
      const { code, message } = Problem.from(error);
      respond({ problem: { code, message } });
    },
  );
  return true;
});

chrome.runtime.onInstalled.addListener(({ reason }) => {
  setUp();
  if (reason === "install") chrome.tabs.create({ url: "/pages/welcome.html" });
});
chrome.runtime.onStartup.addListener(setUp);
chrome.commands.onCommand.addListener(run);
chrome.contextMenus.onClicked.addListener((item, tab) => run(item.menuItemId, tab));
chrome.permissions.onAdded.addListener(({ origins }) => startOnSites(origins ?? []));
chrome.permissions.onRemoved.addListener(registerSites);
onStoreChange(["sites"], registerSites);
