// Laying a card with the fingers: carrying it from the hand, dragging it, and twisting it.

/** @import {Draft} from "./state.js" */
/** @import {Card, Clue} from "./types.js" */
import { CARD, MAT, matInUse, reachOf } from "./mat.js";
import { focusedSeat, state, update } from "./state.js";

/** @typedef {{x: number, y: number}} Point */

/** In pixels. A finger that moves less has tapped. */
const SLACK = 8;
const DROP_MARGIN = 40;
const KEY_STEP = 20;
const TUCK = CARD.width / 2;
const KEPT_AS = "draft";
/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** @type {Map<number, Point>} */
const fingers = new Map();
let travelled = 0;

/** The cards that the one being laid comes to lie among. */
export function pile() {
  const seeker = state.view?.table?.seekers[focusedSeat()];
  return seeker && !state.draft?.isOnFreshMat ? matInUse(seeker) : [];
}

/**
 * @param {string} card
 * @param {Point} [place]
 */
export function lay(card, place = freeSpot(pile())) {
  const upright = { angle: 0, isFaceUp: true, depth: 0, isOnFreshMat: false };
  update({ draft: keptOnMat({ card, seat: focusedSeat(), ...place, ...upright }), sheet: null });
}

/** @param {Partial<Draft>} changes */
export function changeDraft(changes) {
  if (state.draft) update({ draft: keptOnMat({ ...state.draft, ...changes }) });
}

/**
 * A card that lies apart would look the same under the others, so it moves half under the newest
 * picture.
 * @param {Draft} draft
 * @param {Card} back
 * @returns {Partial<Draft>}
 */
export function slid(draft, back) {
  if (draft.depth || nextDepth(draft)) return { depth: nextDepth(draft) };
  const newestFirst = [...pile()].sort((one, other) => other.number - one.number);
  const above = newestFirst.find((clue) => clue.picture !== back.picture) ?? newestFirst[0];
  const x = above.x + (draft.x >= above.x ? TUCK : -TUCK);
  return { x, y: above.y, depth: pile().length - pile().indexOf(above) };
}

/**
 * The depth that puts it under one more of the cards that it touches, or back on top.
 * @param {Draft} draft
 */
function nextDepth(draft) {
  const reach = reachOf(draft.angle);
  const touches = (/** @type {Clue} */ clue) =>
    Math.abs(clue.x - draft.x) < reach.x + reachOf(clue.angle).x &&
    Math.abs(clue.y - draft.y) < reach.y + reachOf(clue.angle).y;
  const fromTop = [...pile()].reverse();
  return 1 + fromTop.findIndex((clue, index) => index >= draft.depth && touches(clue));
}

/**
 * Handlers for a card in the hand.
 * @param {number} position
 * @param {string} card
 * @param {() => void} tapped
 */
export function carrying(position, card, tapped) {
  return {
    onpointerdown: touch,
    ontouchmove: keepFromScrolling,
    onpointermove: (/** @type {PointerEvent} */ event) => {
      if (follow(event) && travelled > SLACK)
        update({ carried: { card: position, ...spot(event) } });
    },
    onpointerup: (/** @type {PointerEvent} */ event) => {
      const place = state.carried && placeOnMat(spot(event));
      lift(event);
      if (place) lay(card, place);
    },
    onpointercancel: lift,
    // A click with no detail comes from a keyboard or a screen reader.
    onclick: (/** @type {MouseEvent} */ event) => (travelled <= SLACK || !event.detail) && tapped(),
  };
}

/** Handlers for the mat, while a card lies on it. The fingers may be anywhere on the mat. */
export const steering = {
  onpointerdown: touch,
  ontouchmove: keepFromScrolling,
  onpointermove: (/** @type {PointerEvent} */ event) => {
    const before = [...fingers.values()].slice(0, 2);
    const { draft } = state;
    if (!follow(event) || !draft) return;
    const after = [...fingers.values()].slice(0, 2);
    const units = MAT.width / clothBox().width;
    changeDraft({
      x: draft.x + (middle(after).x - middle(before).x) * units,
      y: draft.y + (middle(after).y - middle(before).y) * units,
      angle: draft.angle + bearing(after) - bearing(before),
    });
  },
  onpointerup: (/** @type {PointerEvent} */ event) => {
    const isTap = fingers.size === 1 && travelled <= SLACK;
    lift(event);
    if (isTap) changeDraft(placeOnMat(spot(event)) ?? {});
  },
  onpointercancel: lift,
  onkeydown: (/** @type {KeyboardEvent} */ event) => {
    const [way, draft] = [ARROWS[event.key], state.draft];
    if (!way || !draft) return;
    event.preventDefault();
    changeDraft({ x: draft.x + way.x * KEY_STEP, y: draft.y + way.y * KEY_STEP });
  },
};

/** So that a reload does not lose a card that is half laid. */
export function keepDraft() {
  try {
    sessionStorage.setItem(KEPT_AS, JSON.stringify(state.draft));
  } catch {
    // A browser may forbid storage. The card then goes back to the hand on a reload.
  }
}

/** @returns {Draft | null} */
export function keptDraft() {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT_AS) ?? "null");
  } catch {
    return null;
  }
}

/** @param {PointerEvent} event */
function touch(event) {
  // A finger whose element went away was never lifted.
  if (event.isPrimary) fingers.clear();
  travelled = event.isPrimary ? 0 : Infinity;
  fingers.set(event.pointerId, spot(event));
  /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
}

/**
 * Chromium takes a quick drag for a fling even where nothing scrolls, and the next tap for its end.
 * @param {TouchEvent} event
 */
function keepFromScrolling(event) {
  if (travelled > SLACK && event.cancelable) event.preventDefault();
}

/**
 * False for a mouse that only passes over.
 * @param {PointerEvent} event
 */
function follow(event) {
  const last = fingers.get(event.pointerId);
  if (!last) return false;
  travelled += Math.hypot(event.clientX - last.x, event.clientY - last.y);
  fingers.set(event.pointerId, spot(event));
  return true;
}

/** @param {PointerEvent} event */
function lift(event) {
  fingers.delete(event.pointerId);
  if (state.carried) update({ carried: null });
}

/** @param {PointerEvent} event */
function spot(event) {
  return { x: event.clientX, y: event.clientY };
}

function clothBox() {
  return document.querySelector("main .cloth")?.getBoundingClientRect() ?? new DOMRect();
}

/**
 * Null for a point on the screen that is well off the mat.
 * @param {Point} point
 */
function placeOnMat({ x, y }) {
  const box = clothBox();
  const off = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
  const units = MAT.width / box.width;
  return off > DROP_MARGIN ? null : { x: (x - box.left) * units, y: (y - box.top) * units };
}

/** @param {Point[]} points One or two. */
function middle([first, second = first]) {
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
}

/** @param {Point[]} points One or two. */
function bearing([first, second = first]) {
  return (Math.atan2(second.y - first.y, second.x - first.x) * 180) / Math.PI;
}

/** @param {Draft} draft */
function keptOnMat(draft) {
  const angle = ((draft.angle % 360) + 360) % 360;
  const reach = reachOf(angle);
  const x = Math.min(Math.max(draft.x, reach.x), MAT.width - reach.x);
  return { ...draft, angle, x, y: Math.min(Math.max(draft.y, reach.y), MAT.height - reach.y) };
}

/**
 * The first place from the left that is clear of other cards, or else the clearest.
 * @param {Clue[]} clues
 */
export function freeSpot(clues) {
  let best = { x: 0, y: 0, room: -1 };
  for (const y of [250, 150, 350]) {
    for (let x = 140; x <= 880; x += 20) {
      const distances = clues.map((clue) => Math.hypot(clue.x - x, clue.y - y));
      const room = Math.min(1.2 * CARD.width, ...distances);
      if (room > best.room) best = { x, y, room };
    }
  }
  return { x: best.x, y: best.y };
}
