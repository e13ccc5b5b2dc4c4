// Starts the page, takes in each view, and picks the screen that draws it.

/** @import {Own, View} from "./types.js" */
import { draw, h } from "./dom.js";
import { lendJapaneseFont } from "./fonts.js";
import { guidingScreen } from "./guiding.js";
import { hidingScreen, lookScreen } from "./hiding.js";
import { houseScreen, huntScreen } from "./hunt.js";
import { codeScreen, joinScreen, lobbyScreen, waitingScreen } from "./joining.js";
import { keepDraft, keptDraft } from "./laying.js";
import { call, listen, listenAfresh, pause } from "./link.js";
import { resultScreen } from "./result.js";
import { sheet } from "./sheets.js";
import { onChange, show, state, toast, update, word } from "./state.js";

const PATIENCE = 5000;
/** Sheets that make sense on any screen. The others close when the screen changes. */
const LASTING_SHEETS = ["menu", "rename"];
let hasSheet = false;

function redraw() {
  const { view, needsCode } = state;
  const over = view && !needsCode ? sheet(view) : null;
  const screen = needsCode ? codeScreen(needsCode, join) : view && screenFor(view);
  const notice = state.isCutOff ? word("reconnecting") : state.toast;
  const page = h(
    "body",
    {},
    h(".page", { inert: over ? "" : null }, screen),
    over,
    h(".notices", { role: "alert" }, notice && h("p.toast", {}, notice)),
  );
  draw(document.body, page.children);
  if (over && !hasSheet) document.querySelector("dialog")?.focus();
  hasSheet = Boolean(over);
  if (view) keepDraft();
}

/** @param {View} view */
function screenFor({ own, table }) {
  if (own.join) return joinScreen(own, own.join);
  if (own.lobby) return lobbyScreen(own, own.lobby);
  if (!table) return waitingScreen(own);
  if (own.hiding) return hidingScreen(own, table, own.hiding);
  if (own.guiding) return guidingScreen(own, table, own.guiding);
  if (own.result) return resultScreen(own, table, own.result);
  if (own.screen === "look") return lookScreen(own, table);
  return own.screen === "house" ? houseScreen(own, table) : huntScreen(own, table);
}

/** @param {View} view */
function take(view) {
  const before = state.view?.own;
  const { own } = view;
  const isCalledNow = own.isCalled && !before?.isCalled;
  if (before?.screen !== own.screen) {
    Object.assign(state, { focus: null, isEnlarging: false, pickedEgg: null, lines: [] });
    if (!LASTING_SHEETS.includes(state.sheet?.kind ?? "")) state.sheet = null;
  }
  if (isCalledNow && own.screen === "hunt" && state.sheet?.kind !== "rename") state.sheet = null;
  if (isCalledNow && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
  if (isCalledNow || (before?.focus !== own.focus && !dealsFreely(own))) state.focus = null;
  if (before && own.notice.words && own.notice.number !== before.notice.number) {
    toast(own.notice.words);
  }
  const draft = before ? state.draft : keptDraft();
  const isInHand = own.guiding?.hand.some((card) => card.id === draft?.card);
  const isForSeeker = draft && view.table?.seekers[draft.seat]?.isHome === false;
  update({ view, needsCode: null, draft: isInHand && isForSeeker ? draft : null });
}

/**
 * A Hider who has picked a Seeker for the next card keeps that choice while the others move.
 * @param {Own} own
 */
function dealsFreely(own) {
  return own.guiding?.seekers[state.focus ?? -1]?.whyNoClue === null;
}

/** @param {string} code */
async function join(code) {
  const reply = await call("/api/join", PATIENCE, JSON.stringify({ code }));
  if (reply?.status === 200) await play(word("needsCookies"));
  else update({ code: "", needsCode: reply?.answer.refusal ?? word("reconnecting") });
}

/**
 * Until the game no longer knows this phone.
 * @param {string} [ifUnknown] What to say if it never did.
 */
async function play(ifUnknown) {
  const reason = await listen(take);
  const needsCode = (!state.view && ifUnknown) || reason;
  update({ view: null, sheet: null, code: "", isCutOff: false, needsCode });
}

async function start() {
  let reply = await call("/api/words", PATIENCE);
  while (reply?.status !== 200) {
    await pause(1000);
    reply = await call("/api/words", PATIENCE);
  }
  state.words = reply.answer.words;
  document.documentElement.lang = reply.answer.language;
  document.title = word("title");
  const code = location.pathname.slice(1);
  await (code ? join(code) : play());
}

lendJapaneseFont();
onChange(redraw);
document.addEventListener("visibilitychange", () => document.hidden || listenAfresh());
addEventListener("online", listenAfresh);
addEventListener("keydown", (event) => event.key === "Escape" && show(null));
// An iPhone would zoom the page when two fingers twist a card.
addEventListener("gesturestart", (event) => state.draft && event.preventDefault());
start();
