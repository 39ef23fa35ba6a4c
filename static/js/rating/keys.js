// What a key means on the rating page: a score, null for "I don't know", or a command's name.

const COMMANDS = { Backspace: "undo", ArrowLeft: "undo", ArrowRight: "forward", "?": null };
// By position, for layouts with other letters.
const PLACES = { KeyN: null, KeyR: "report", KeyX: 10 };
const LETTERS = { n: null, r: "report", x: 10 };

export function meaningOf(event, scale) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // A French keyboard types é on the 2, and the number pad moves the cursor with Num Lock off.
  const digit = event.key.match(/^\d$/)?.[0] ?? event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  let meaning = /^[a-z]$/i.test(event.key) ? LETTERS[event.key.toLowerCase()] : PLACES[event.code];
  if (event.key in COMMANDS) meaning = COMMANDS[event.key];
  if (digit !== undefined) meaning = digit === "0" && !scale.includes(0) ? 10 : Number(digit);
  return typeof meaning === "number" && !scale.includes(meaning) ? undefined : meaning;
}
