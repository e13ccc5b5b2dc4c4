// The game's Japanese font is large and nearly every phone has its own, so it is fetched only at need.

const JAPANESE = "U+3000-30FF, U+4E00-9FFF, U+FF00-FFEF";

/** Does nothing on a device that can already draw Japanese. */
export function lendJapaneseFont() {
  // With no font for them, two different letters are the same empty box.
  if (drawn("あ") !== drawn("ん")) return;
  const options = /** @type {const} */ ({ display: "swap", unicodeRange: JAPANESE });
  document.fonts.add(new FontFace("Japanese", "url(/page/japanese.otf)", options));
}

/** @param {string} letter */
function drawn(letter) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  canvas.getContext("2d")?.fillText(letter, 0, 12);
  return canvas.toDataURL();
}
