import { make } from "../common/dom.js";
import { plural, t } from "../common/i18n.js";
import { ask } from "../common/messages.js";
import { activeSites, addSite, onSitesChange, removeSite, siteOf } from "../common/sites.js";
import { changeSettings, load, onStoreChange } from "../common/store.js";
import { runInTab } from "../common/tabs.js";
import { bindSettings, find, loadSettings, translatePage, watchServer } from "./page.js";

/** @import { Command, PageStatus } from "../common/types.js" */

translatePage();
const [[tab], settings] = await Promise.all([
  chrome.tabs.query({ active: true, currentWindow: true }),
  loadSettings(),
]);
let hasSelection = false;
let examplesAsked = 0;

/** @param {Command} command */
async function run(command) {
  const status = tab?.id === undefined ? null : await runInTab(tab.id, command);
  hasSelection = Boolean(status?.hasSelection);
  showStatus(status);
  return status;
}

/** @param {PageStatus | null} status null on a page where extensions can't run */
function showStatus(status) {
  const focused = document.activeElement;
  find("#cannot-run").hidden = Boolean(status);
  find("#commands").hidden = !status;
  if (!status) return;
  find("#simplify-selection").hidden = !hasSelection || status.mode === "page";
  find("#simplify-page").hidden = status.mode === "page";
  find("#retry").hidden = !status.problem || status.mode !== "page";
  find("#restore-page").hidden = status.mode === "off";
  // The button that was pressed has gone, and the keyboard must not be left with nothing.
  if (focused?.matches("#commands [hidden]")) find("#commands button:not([hidden])").focus();
  find("#result").replaceChildren(...resultOf(status));
}

/** @param {PageStatus} status */
function resultOf({ mode, busy, changes, grade, problem }) {
  if (mode === "off" || (problem && changes === 0)) return [];
  if (busy && changes === 0) return [t("working")];
  const count = make("strong", {}, plural("changes", changes));
  if (!grade) return [count];
  const figures = [grade.before.toFixed(1), grade.after.toFixed(1)];
  const seen = make("strong", { "aria-hidden": "true" }, t("gradeChange", ...figures));
  const heard = make("span", { class: "unseen" }, t("gradeSpoken", ...figures));
  return [count, make("span", {}, `${t("grade")} `, seen, heard)];
}

/** @param {string[]} names */
function showDomains(names) {
  /** @type {HTMLSelectElement} */
  const menu = find("[name=domain]");
  const chosen = menu.value || (settings?.domain ?? "general");
  const options = [...new Set([...names, chosen])].map((name) => {
    const label = (/^\w+$/.test(name) && t(`domain_${name}`)) || name;
    return make("option", { value: name }, label);
  });
  menu.replaceChildren(...options);
  menu.value = chosen;
}

async function showExample() {
  const thisExample = ++examplesAsked;
  const text = t("exampleSentence");
  const blocks = [{ text, keep: [], boundaries: [], choose: [] }];
  const replies = await ask("simplify", { blocks, known: [] }).catch(() => null);
  if (thisExample !== examplesAsked) return;
  find("#example").hidden = !replies;
  if (!replies) return;

  const parts = [make("span", { class: "unseen" }, `${t("example")}: `), ""];
  let reached = 0;
  for (const { start, end, replacement, kind } of replies[0].edits) {
    const style = kind === "split" || kind === "voice" ? "sentence" : "word";
    const [, signs, words, space] = replacement.match(/^([\s.,]*)(.*?)(\s*)$/s) ?? [];
    parts.push(
      text.slice(reached, start),
      signs,
      kind === "grammar" ? words : make("mark", { class: style }, words),
      space,
    );
    reached = end;
  }
  find("#example").replaceChildren(...parts, text.slice(reached));
}

async function showMedicalNotice() {
  const { domain, medicalNoticeSeen } = await load("settings");
  find("#medical").hidden = domain !== "medical" || medicalNoticeSeen;
}

/** @param {string} site */
async function offerAlways(site) {
  /** @type {HTMLInputElement} */
  const toggle = find("#always input");
  const follow = async () => (toggle.checked = (await activeSites()).includes(site));
  await follow();
  onSitesChange(follow);
  toggle.addEventListener("change", async () => {
    if (!toggle.checked) return removeSite(site);
    toggle.checked = await addSite(site);
  });
  find("#always").hidden = false;
}

showDomains(["general"]);
watchServer((health) => {
  if (!health) return;
  showDomains(health.domains);
  showExample();
});

if (settings) {
  bindSettings(settings);
  showMedicalNotice();
  onStoreChange(["settings"], () => Promise.all([showExample(), showMedicalNotice()]));
  for (const command of /** @type {Command[]} */ (["simplify-selection", "simplify-page", "restore-page"])) {
    find(`#${command}`).addEventListener("click", () => run(command));
  }
  find("#retry").addEventListener("click", () => run("simplify-page"));
  find("#open-options").addEventListener("click", () => chrome.runtime.openOptionsPage());
  find("#medical button").addEventListener("click", () => {
    find("[name=domain]").focus();
    changeSettings({ medicalNoticeSeen: true });
  });
  chrome.runtime.onMessage.addListener(({ name, details }, sender) => {
    if (name === "pageChanged" && sender.tab?.id === tab?.id) showStatus(details);
  });
  const site = siteOf(tab?.url);
  if ((await run("status")) && site) await offerAlways(site);
}
