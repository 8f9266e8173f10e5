import { t } from "./i18n.js";

/** What starts the server, as the reader would type it in the project's folder. */
const START_COMMAND = navigator.userAgent.includes("Windows") ? "py run" : "./run";

/** Something that went wrong, in words that the reader can act on. */
export class Problem extends Error {
  /**
   * @param {string} code down, stuck, loading, refused, failed, newer, full or unexpected
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Problem) return error;
    console.error(error);
    return new Problem("unexpected", t("problemUnexpected"));
  }
}

/** @param {number} port */
export function startCommand(port) {
  const SERVERS_OWN_PORT = 8737;
  return port === SERVERS_OWN_PORT ? START_COMMAND : `${START_COMMAND} serve --port ${port}`;
}
