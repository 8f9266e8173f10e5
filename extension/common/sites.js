// "Always on this site". A site is on when the reader both listed it and let us into it.

import { ask } from "./messages.js";
import { load, onStoreChange, update } from "./store.js";

const SCRIPT_ID = "always";

/**
 * The match pattern for a page's site, or null where there is no site to speak of.
 * @param {string | undefined} address
 */
export function siteOf(address) {
  const url = URL.parse(address ?? "");
  return url && /^https?:$/.test(url.protocol) ? `${url.protocol}//${url.hostname}/*` : null;
}

export async function activeSites() {
  const sites = await load("sites");
  const granted = await Promise.all(sites.map((site) => chrome.permissions.contains({ origins: [site] })));
  return sites.filter((_, index) => granted[index]);
}

/** @param {() => unknown} listener called whenever `activeSites` may have changed */
export function onSitesChange(listener) {
  onStoreChange(["sites"], listener);
  chrome.permissions.onAdded.addListener(() => listener());
  chrome.permissions.onRemoved.addListener(() => listener());
}

/**
 * Must be called straight from a click.
 * @param {string} site
 * @returns {Promise<boolean>} whether the reader let us in
 */
export async function addSite(site) {
  // The browser's question closes the popup, so the rest is left to the background script.
  const [, granted] = await Promise.all([
    ask("listSite", site),
    chrome.permissions.request({ origins: [site] }),
  ]);
  if (!granted) await removeSite(site);
  return granted;
}

/** @param {string} site */
export async function removeSite(site) {
  await update("sites", (sites) => sites.filter((other) => other !== site));
  const isRequired = chrome.runtime.getManifest().host_permissions?.includes(site);
  if (!isRequired) await chrome.permissions.remove({ origins: [site] });
}

/** Makes the browser run content/always.js on the active sites, and nowhere else. */
export async function registerSites() {
  await navigator.locks.request("sites", async () => {
    const matches = await activeSites();
    await chrome.scripting.unregisterContentScripts();
    if (matches.length === 0) return;
    await chrome.scripting.registerContentScripts([
      { id: SCRIPT_ID, matches, js: ["content/always.js"], runAt: "document_end" },
    ]);
  });
}
