// The line to the game: asking for news over and over, and sending each request until it is
// answered. The game carries a request out once, however often it arrives.

/** @import {Request, View} from "./types.js" */
import { state, toast, update, word } from "./state.js";

/** Well above the game's heartbeat. A sleeping phone's connection can die without an event. */
const NEWS_PATIENCE = 8000;
const ANSWER_PATIENCE = 4000;
const RETRY_AFTER = 700;
/** A tap that old is no longer what its player wants. */
const GIVE_UP_AFTER = 15000;
const VIEW_PATIENCE = 250;

let listening = new AbortController();
let sending = Promise.resolve(true);
let onNextView = () => {};
/** @type {Map<string, Promise<boolean>>} */
const unanswered = new Map();

/**
 * @param {string} address
 * @param {number} patience In milliseconds.
 * @param {BodyInit} [body]
 * @param {AbortController} [control]
 * @returns {Promise<{status: number, answer: any} | null>} Null if the game cannot be reached.
 */
export async function call(address, patience, body, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), patience);
  try {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(address, { method, body, signal: control.signal });
    const answer = response.status === 204 ? null : await response.json();
    return { status: response.status, answer };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {(view: View) => void} take */
export async function listen(take) {
  for (let failures = 0; ; ) {
    listening = new AbortController();
    // After a failure nothing counts as seen, so that the whole view comes again at once.
    const seen = failures ? "" : (state.view?.tag ?? "");
    const news = await call(`/api/view?seen=${seen}`, NEWS_PATIENCE, undefined, listening);
    if (news && [401, 403, 410].includes(news.status)) return String(news.answer.refusal);
    if (news?.status === 200) {
      take(news.answer);
      onNextView();
    }
    failures = news && news.status < 300 ? 0 : failures + 1;
    if (state.isCutOff !== failures > 1) update({ isCutOff: failures > 1 });
    if (failures > 1) await pause(RETRY_AFTER);
  }
}

/** Drops the open question for news, which may have died while the phone slept. */
export function listenAfresh() {
  listening.abort();
}

/**
 * Requests go one after the other. A second tap on one that is still on its way adds nothing.
 * @param {Request} request
 * @returns {Promise<boolean>} Whether it was done.
 */
export function send(request) {
  const wish = JSON.stringify(request);
  const known = unanswered.get(wish);
  if (known) return known;
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const body = JSON.stringify({ id, moment: state.view?.own.moment ?? "", request });
  const ends = Date.now() + GIVE_UP_AFTER;
  sending = sending.then(() => deliver(body, ends)).finally(() => unanswered.delete(wish));
  unanswered.set(wish, sending);
  return sending;
}

/**
 * @param {string} body
 * @param {number} ends
 */
async function deliver(body, ends) {
  while (Date.now() < ends) {
    const viewed = new Promise((resolve) => {
      onNextView = () => resolve(null);
    });
    const reply = await call("/api/do", ANSWER_PATIENCE, body);
    if (reply?.answer.refusal) {
      toast(reply.answer.refusal);
      return false;
    }
    if (reply) {
      // So that what the player was doing is put away together with the change that it made.
      await Promise.race([viewed, pause(VIEW_PATIENCE)]);
      return true;
    }
    await pause(RETRY_AFTER);
  }
  toast(word("notSent"));
  return false;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
