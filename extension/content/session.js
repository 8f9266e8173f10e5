// From the reader's first command to "restore": ties the page to the tooltip, the notices and the settings.

import { plural, t } from "../common/i18n.js";
import { ask } from "../common/messages.js";
import { Problem, startCommand } from "../common/problem.js";
import { load, onStoreChange } from "../common/store.js";
import { draw, undraw } from "./drawing.js";
import { Glosses } from "./glosses/glosses.js";
import { removeHighlights, styleMarksIn } from "./highlights.js";
import { selectedRange, simplifyRange } from "./selection.js";
import { statusOf } from "./status.js";
import { Fields } from "./ui/fields.js";
import { Input } from "./ui/input.js";
import { Tooltip } from "./ui/tooltip.js";

/** @import { Command, PageStatus } from "../common/types.js" */
/** @import { Page } from "./page.js" */
/** @import { Notices } from "./ui/notices.js" */
/** @import { Overlay } from "./ui/overlay.js" */

const LOADING_RETRY_MS = 1500;

export class Session {
  #page;
  #overlay;
  #notices;
  #tooltip;
  #input;
  #glosses;
  #stop = new AbortController();
  #lastReport = "";
  /** @type {string | null} the problem that the reader has been told of */
  #told = null;
  #closed;
  #isUnasked = false;
  #owesResult = false;
  #hasOldSettings = false;
  /** @type {number | undefined} */
  #retryTimer;

  /**
   * @param {Page} page
   * @param {Overlay} overlay
   * @param {Notices} notices
   * @param {string[]} closed the problems whose notice the reader has closed on another page
   */
  constructor(page, overlay, notices, closed) {
    const { signal } = this.#stop;
    this.#overlay = overlay;
    this.#notices = notices;
    this.#closed = closed;
    // A live region must be on the page before it has anything to say.
    overlay.attach();
    // The browser then styles the whole page again, which is best done while the server works.
    styleMarksIn(document);
    this.#page = page;
    this.#tooltip = new Tooltip(overlay, {
      changed: (block) => this.#atReadersWord(() => this.#page.askAgain([block])),
      undo: ({ block, spans }) => this.#atReadersWord(() => this.#page.undo(block, spans)),
      step: (direction) => this.#input.step(direction),
      failed: (problem) => this.#tell(problem),
    });
    this.#input = new Input(this.#page, this.#tooltip, overlay, signal);
    this.#glosses = new Glosses(page, signal);
    const fields = new Fields(page, () => notices.show("field", t("ourWordsInField")));
    /** @type {WeakSet<Document>} */
    const documents = new WeakSet();
    /** @param {Document} owner */
    const listenTo = (owner) => {
      if (documents.has(owner)) return;
      documents.add(owner);
      this.#input.listenTo(owner);
      this.#glosses.listenTo(owner);
      fields.listenTo(owner, signal);
    };
    listenTo(document);
    page.showIn({
      draw: (block) => {
        draw(block);
        this.#glosses.noteChange(block);
      },
      undraw: (block) => {
        undraw(block);
        this.#glosses.noteChange(block);
      },
      progressed: () => this.#progressed(),
      foundDocument: listenTo,
    });
    signal.addEventListener(
      "abort",
      onStoreChange(["settings", "known"], () => this.#followSettings()),
    );
    const catchUp = () => (this.#hasOldSettings ? this.#followSettings() : page.goOn());
    document.addEventListener("visibilitychange", catchUp, { signal });
    document.addEventListener("fullscreenchange", () => overlay.attach(), { signal });
  }

  /** @param {Command} command */
  async run(command) {
    const range = selectedRange();
    this.#notices.dismiss("result");
    this.#isUnasked = command === "simplify-unasked";
    if (!this.#isUnasked) this.#forgetWhatWasTold();
    if (command === "simplify-page" || this.#isUnasked) {
      this.#page.retry();
    } else if (command === "explain-word") {
      if (!(await this.#input.explain())) this.#notices.flash("result", t("selectWordFirst"));
      return;
    } else if (!range || range.collapsed) {
      return this.#notices.flash("result", t("selectTextFirst"));
    } else if (!(await simplifyRange(this.#page, range))) {
      return this.#notices.flash("result", t("cannotChangeText"));
    }
    this.#owesResult = true;
    this.#progressed();
  }

  async close() {
    this.#stop.abort();
    clearTimeout(this.#retryTimer);
    this.#tooltip.close();
    await Promise.all([this.#page.close(), this.#glosses.close()]);
    removeHighlights();
  }

  /**
   * A problem is told once, but again whenever it stands in the way of something the reader just asked for.
   * @template T
   * @param {() => T} action
   */
  #atReadersWord(action) {
    this.#forgetWhatWasTold();
    return action();
  }

  #forgetWhatWasTold() {
    this.#told = null;
    this.#closed = [];
  }

  async #followSettings() {
    // Hidden tabs catch up when they are next looked at, so they don't keep the server from the visible one.
    this.#hasOldSettings = document.hidden;
    if (document.hidden) return;
    try {
      this.#page.settings = await load("settings");
      if (!this.#stop.signal.aborted) this.#page.askAgain();
    } catch (error) {
      this.#tell(Problem.from(error));
    }
  }

  #progressed() {
    if (this.#stop.signal.aborted) return;
    const status = statusOf(this.#page);
    this.#glosses.update();
    this.#input.pageChanged();
    this.#showMedicalNotice(status);
    if (this.#page.problem) this.#stopped(this.#page.problem);
    else if (!status.busy || this.#page.isReadingAhead) this.#finished(status);

    const report = JSON.stringify(status);
    if (report === this.#lastReport) return;
    this.#lastReport = report;
    ask("pageChanged", status);
  }

  /** @param {Problem} problem */
  #stopped(problem) {
    clearTimeout(this.#retryTimer);
    if (problem.code === "loading") this.#retryTimer = setTimeout(() => this.#page.retry(), LOADING_RETRY_MS);
    if (this.#told === problem.code || this.#closed.includes(problem.code)) return;
    this.#told = problem.code;
    this.#tell(problem, true);
  }

  /**
   * @param {Problem} problem
   * @param {boolean} [canRetry]
   */
  #tell({ code, message }, canRetry = false) {
    if (this.#stop.signal.aborted) return;
    const retry = { label: t("tryAgain"), run: () => this.#atReadersWord(() => this.#page.retry()) };
    this.#notices.show("problem", message, {
      command: code === "down" ? startCommand(this.#page.settings.port) : undefined,
      action: canRetry && code !== "loading" ? retry : undefined,
      closed: () => ask("closeNotice", code),
    });
  }

  /** @param {PageStatus} status */
  #finished({ changes, hints, busy }) {
    if (this.#told !== null || this.#owesResult) this.#notices.dismiss("problem");
    this.#told = null;
    if (changes + hints > 0) this.#closed = [];
    if (!this.#owesResult || (busy && changes + hints === 0)) return;
    this.#owesResult = false;
    if (changes + hints > 0)
      this.#overlay.announce(`${plural("changes", changes)}, ${plural("hints", hints)}. ${t("keysHelp")}`);
    else if (!this.#isUnasked)
      this.#notices.flash("result", t(this.#page.hasSkipped ? "problemFailed" : "nothingHard"));
  }

  /** @param {PageStatus} status */
  #showMedicalNotice({ changes, hints }) {
    const { domain, medicalNoticeSeen } = this.#page.settings;
    if (domain !== "medical" || medicalNoticeSeen) return this.#notices.dismiss("medical");
    if (changes + hints === 0 || this.#notices.has("medical")) return;
    const seen = () => ask("changeSettings", { medicalNoticeSeen: true });
    this.#notices.show("medical", t("medicalNotice"), {
      action: { label: t("understood"), run: seen },
      closed: seen,
    });
  }
}
