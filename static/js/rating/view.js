// Draws the rating page and reads its keys. It decides nothing.

export const $ = (id) => document.getElementById(id);
export const targets = [...document.querySelectorAll("[data-score]")];
const number = new Intl.NumberFormat(document.documentElement.lang);

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function scoreOf(target) {
  return target.dataset.score === "" ? null : Number(target.dataset.score);
}

// Shows those children of the element whose data-when is among `names`.
export function reveal(id, ...names) {
  for (const child of $(id).children) child.hidden = !names.includes(child.dataset.when);
}

export function drawQuestion(item, { questions, directions }) {
  const wording = questions[item.pos];
  const lines = [];
  for (const part of wording.question.split(/(\{[XY]\})/)) {
    const side = { "{X}": 1, "{Y}": 2 }[part];
    if (side) {
      const word = element("bdi", "", item[`word${side}`]);
      word.lang = item[`lang${side}`];
      word.dir = directions[word.lang];
      word.id = `word${side}`;
      lines.push(element("span", word.textContent.length > 18 ? "big long" : "big", ""));
      lines.at(-1).append(word);
    } else if (/[\p{L}\p{N}]/u.test(part)) lines.push(element("span", "ask", part));
    else lines.at(-1)?.append(element("span", "mark", part.trim()));
  }
  $("question").replaceChildren(...lines);
  $("low").textContent = wording.low_label;
  $("high").textContent = wording.high_label;
  for (const id of ["question", "low", "high"]) {
    Object.assign($(id), { lang: wording.language, dir: directions[wording.language] });
  }
}

export function drawChoice(item, feedback) {
  for (const target of targets) {
    const score = scoreOf(target);
    target.setAttribute("aria-pressed", score === item.score);
    target.classList.toggle("right", feedback && score !== null && item.low <= score && score <= item.high);
  }
  $("first-score").textContent = item.first_score ?? "";
  $("feedback").hidden = !feedback;
  $("report").hidden = $("unknown").hidden = feedback;
  if (!feedback) return;
  const right = item.score !== null && item.low <= item.score && item.score <= item.high;
  reveal("verdict", right ? "right" : "wrong");
  $("expected").textContent = item.low === item.high ? item.low : `${item.low}–${item.high}`;
  $("explanation").textContent = item.explanation;
}

export function drawProgress({ done, total, items }) {
  const all = Math.max(total, done + items.length);
  Object.assign($("progress"), { max: all || 1, value: done });
  $("count").textContent = all ? `${number.format(done)} / ${number.format(all)}` : "";
}

export function drawSaving(entries, trouble) {
  $("saving").dataset.state = entries.length ? "unsaved" : "saved";
  $("saving").classList.toggle("warn", Boolean(trouble));
  $("unsaved-count").textContent = entries.length;
  if ($("trouble").dataset.shown !== String(trouble)) reveal("trouble", trouble);
  $("trouble").dataset.shown = trouble;
  $("unsaved").hidden = !(trouble && entries.length);
  const listed = $("unsaved").open ? entries : [];
  $("unsaved-list").replaceChildren(...listed.map(({ label }) => element("li", "", label)));
}

export function flash(score) {
  const target = targets.find((candidate) => scoreOf(candidate) === score);
  const pressed = { offset: 0, background: "var(--accent)", color: "var(--on-accent)" };
  target.animate([pressed], { duration: 260, easing: "ease-in" });
}

export function warn(text) {
  Object.assign($("refusal"), { textContent: text, hidden: !text });
}

const scale = targets.map(scoreOf);
const COMMANDS = { Backspace: "undo", ArrowLeft: "undo", ArrowRight: "forward", "?": null };
// By position, for layouts with other letters.
const PLACES = { KeyN: null, KeyR: "report", KeyX: 10 };
const LETTERS = { n: null, r: "report", x: 10 };

// A score, null for "I don't know", the name of a command, or undefined.
export function meaningOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // A French keyboard types é on the 2, and the number pad moves the cursor with Num Lock off.
  const digit = event.key.match(/^\d$/)?.[0] ?? event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  let meaning = /^[a-z]$/i.test(event.key) ? LETTERS[event.key.toLowerCase()] : PLACES[event.code];
  if (event.key in COMMANDS) meaning = COMMANDS[event.key];
  if (digit !== undefined) meaning = digit === "0" && !scale.includes(0) ? 10 : Number(digit);
  return typeof meaning === "number" && !scale.includes(meaning) ? undefined : meaning;
}
