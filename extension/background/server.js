// The one module that talks to the outside: the Plainly server on this computer.

import { t } from "../common/i18n.js";
import { Problem } from "../common/problem.js";
import { load } from "../common/store.js";
import { forgetClosedNotices } from "./notices.js";
import { cutIntoParts, fromWire, joinParts, offsetsIn, toWire } from "./wire.js";

/** @import { BlockReply, BlockRequest, Health, Overrides, Span, Suggestion } from "../common/types.js" */

const PATIENCE_MS = 28_000;
// A working server says how it is at once, even while it simplifies.
const STATE_PATIENCE_MS = 4000;
const CHARACTERS_A_REQUEST = 6000;

/**
 * @param {number} port
 * @param {string} route
 * @param {Record<string, unknown>} [body]
 * @returns {Promise<any>}
 */
async function call(port, route, body, patience = PATIENCE_MS) {
  /** @type {RequestInit} */
  const request = {
    credentials: "omit",
    cache: "no-store",
    redirect: "error",
    signal: AbortSignal.timeout(patience),
    ...(body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    }),
  };
  let response, reply;
  try {
    response = await fetch(`http://127.0.0.1:${port}/v1/${route}`, request);
    reply = await response.json();
  } catch {
    if (request.signal?.aborted) throw new Problem("stuck", t("problemStuck"));
    if (response?.status !== 500) throw new Problem("down", t("problemDown"));
  }
  if (response.ok) return reply;
  // A server that has been running since before an update may not know `about`.
  if (reply?.error?.code === "unknown_field" && body?.about !== undefined)
    return call(port, route, { ...body, about: undefined }, patience);
  if (reply?.status === "loading") throw new Problem("loading", t("problemLoading"));
  if (response.status >= 500) throw new Problem("failed", t("problemFailed"));
  throw new Problem("refused", t("problemRefused", reply?.error?.message ?? response.status));
}

async function readerSettings() {
  const [{ port, level, domain, words, split }, known] = await Promise.all([load("settings"), load("known")]);
  return { port, options: { level, domain, words, split, known } };
}

export function health() {
  return healthWithin(PATIENCE_MS);
}

/** Like `health`, for a reader who is looking at the server's state. */
export function promptHealth() {
  return healthWithin(STATE_PATIENCE_MS);
}

/**
 * @param {number} patience
 * @returns {Promise<Health>}
 */
async function healthWithin(patience) {
  const reply = await call((await load("settings")).port, "health", undefined, patience);
  // Another program may have the port.
  if (reply?.status !== "ready" || !Array.isArray(reply.domains)) throw new Problem("down", t("problemDown"));
  return reply;
}

/**
 * @param {{blocks: BlockRequest[]} & Overrides} details
 * @returns {Promise<BlockReply[]>}
 */
export async function simplify({ blocks, ...overrides }) {
  const { port, options } = await readerSettings();
  const parts = blocks.flatMap((block, index) => cutIntoParts(block).map((part) => ({ ...part, index })));
  /** @type {{start: number, reply: BlockReply}[][]} */
  const answered = blocks.map(() => []);
  while (parts.length > 0) {
    let size = 0;
    const overflow = parts.findIndex((part) => (size += part.text.length) > CHARACTERS_A_REQUEST);
    const sent = parts.splice(0, overflow < 0 ? parts.length : overflow);
    const reply = await call(port, "simplify", { blocks: sent.map(toWire), ...options, ...overrides });
    sent.forEach(({ index, start, text }, at) => {
      answered[index].push({ start, reply: fromWire(text, reply.blocks[at]) });
    });
  }
  forgetClosedNotices();
  return answered.map(joinParts);
}

/**
 * @param {{text: string, language: string, about: string} & Span} details
 * @returns {Promise<Suggestion>}
 */
export async function suggest(details) {
  const { port, options } = await readerSettings();
  const { toPoints, toUnits } = offsetsIn(details.text);
  const reply = await call(port, "suggest", { ...options, ...toPoints(details) });
  const { meaning, gloss, sense, start, end } = reply;
  const explained = typeof start === "number" ? toUnits({ start, end }) : null;
  // The reply's `candidates` may change the meaning, and go no further. An older server has no `offers`.
  return { offers: reply.offers ?? (reply.choice ? [reply.choice] : []), meaning, gloss, sense, explained };
}
