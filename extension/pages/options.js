import { button, make } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { activeSites, onSitesChange, removeSite } from "../common/sites.js";
import { changeSettings, load, onStoreChange, update, updateKnown } from "../common/store.js";
import { bindSettings, find, loadSettings, translatePage, watchServer } from "./page.js";
import { showWordList } from "./words/list.js";

const HIGHEST_PORT = 65535;
// A port alone, or in the address that the server prints, perhaps with the full stop that follows it.
const PORT = /^(?:(?:http:\/\/)?(?:127\.0\.0\.1|localhost)?:)?(\d+)(?:\/\S*|\.)?$/i;

async function showSites() {
  const rows = (await activeSites()).map((site) => {
    const name = site.replace(/^https:\/\/|\/\*$/g, "");
    const remove = () => {
      find("#sites-title").focus();
      removeSite(site);
    };
    return make(
      "li",
      {},
      name,
      button(t("remove"), remove, { class: "quiet", "aria-label": t("removeNamed", name) }),
    );
  });
  find("#sites ul").replaceChildren(...rows);
  find("#sites .empty").hidden = rows.length > 0;
}

async function showKeys() {
  const commands = (await chrome.commands.getAll()).filter(({ name }) => !name?.startsWith("_"));
  commands.sort((a, b) => (a.shortcut ?? "").localeCompare(b.shortcut ?? ""));
  const alt = (await chrome.runtime.getPlatformInfo()).os === "mac" ? "Option" : "Alt";
  const keys = [
    ...commands.map(({ description, shortcut }) => [description, shortcut || t("keyNotSet")]),
    [t("nextChange"), t("keyDown", alt)],
    [t("previousChange"), t("keyUp", alt)],
  ];
  find("#keys").replaceChildren(
    ...keys.flatMap(([what, key]) => [make("dt", {}, what), make("dd", {}, make("kbd", {}, key))]),
  );
}

/** @param {number} port */
function bindPort(port) {
  /** @type {HTMLInputElement} */
  const field = find("#port");
  field.value = String(port);
  find("#port-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = Number(field.value.normalize("NFKC").trim().match(PORT)?.[1]);
    const isValid = typed >= 1 && typed <= HIGHEST_PORT;
    field.setAttribute("aria-invalid", String(!isValid));
    find("#port-error").textContent = isValid ? "" : t("badPort");
    if (!isValid) return;
    field.value = String(typed);
    await changeSettings({ port: typed });
  });
  onStoreChange(["settings"], async () => {
    const stored = (await load("settings")).port;
    // What the reader is typing stays.
    if (field.value === String(port)) field.value = String(stored);
    port = stored;
  });
}

/** @param {string[]} words */
function asEntries(words) {
  return words.map((word) => ({ word, meaning: "" }));
}

for (const section of [find("#known"), find("#saved")]) {
  section.append(/** @type {HTMLTemplateElement} */ (find("#word-list")).content.cloneNode(true));
}
translatePage();
showKeys();
// The keys are changed on the browser's own page, which sends no event.
addEventListener("focus", showKeys);
watchServer();
const settings = await loadSettings();

if (settings) {
  bindSettings(settings);
  bindPort(settings.port);
  showSites();
  onSitesChange(showSites);
  showWordList({
    name: "known",
    hasMeanings: false,
    load: async () => asEntries(await load("known")),
    update: (change) => updateKnown((known) => change(asEntries(known)).map(({ word }) => word)),
  });
  showWordList({
    name: "saved",
    hasMeanings: true,
    load: () => load("saved"),
    update: (change) => update("saved", change),
  });
}
