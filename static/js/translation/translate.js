// The translating page: which pair is shown, and what the keys do.

import { keepForOffline } from "../offline.js";
import { Drafts, isComposing } from "./drafts.js";
import { identity, Queue } from "./queue.js";
import * as view from "./view.js";

const { form, fields, words } = view;
const drafts = new Drafts(form.dataset.owner);
const queue = new Queue(form.dataset, drafts, {
  onChange: draw,
  onRefused: (task, answer, error) => drafts.write(identity(task), { ...answer, error }),
});
const given = [];
let task, place, seconds, runningSince;

function draw() {
  if (!task && queue.tasks.length) show(queue.tasks[0]);
  view.showStatus(queue, { hasTask: Boolean(task), canGoBack: place > 0 });
  view.showDoubts(queue.doubts, { onChange: revisit, onDismiss: dismiss });
}

function show(next, answer = {}, placeInGiven = given.length) {
  [task, place, seconds, runningSince] = [next, placeInGiven, 0, performance.now()];
  view.showTask(task, drafts.read(identity(task)) ?? answer, [earlier(1), earlier(2)]);
}

function revisit(...what) {
  show(...what);
  draw();
}

function moveOn() {
  task = null;
  draw();
}

// The server does not know the latest answers yet.
function earlier(side) {
  const source = task[`source${side}`].toLowerCase();
  const recent = given.flatMap((past) =>
    [1, 2].map((s) => past.task[`source${s}`].toLowerCase() === source && past.answer[`word${s}`].trim()),
  );
  return [...new Set([...task[`earlier${side}`], ...recent.filter(Boolean)])];
}

function handIn(answer) {
  const spent = seconds + (performance.now() - runningSince) / 1000;
  try {
    queue.answer(task, { ...answer, seconds: spent });
  } catch {
    return view.showError(form.dataset.storageFull);
  }
  drafts.drop(identity(task));
  const known = given.find((past) => identity(past.task) === identity(task));
  if (known) known.answer = answer;
  else given.push({ task, answer });
  moveOn();
}

function giveUp() {
  handIn({ word1: "", word2: "", untranslatable: true, note: fields.note.value });
}

function skip() {
  if (place === given.length) queue.skip(task);
  if (place + 1 < given.length) revisit(given[place + 1].task, given[place + 1].answer, place + 1);
  else moveOn();
}

function goBack() {
  const previous = (task ? place : given.length) - 1;
  if (previous >= 0) revisit(given[previous].task, given[previous].answer, previous);
}

function dismiss(doubted) {
  queue.dismiss(doubted);
  fields.word1.focus();
}

// Enter arrives here only once an input method has finished with it.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const empty = words.find((field) => !field.value.trim());
  if (empty) empty.focus();
  else if (form.reportValidity()) handIn(view.readAnswer());
});

form.addEventListener("input", () => {
  view.showTick();
  drafts.write(identity(task), view.readAnswer());
});

document.getElementById("untranslatable").addEventListener("click", giveUp);
document.getElementById("skip").addEventListener("click", skip);
document.getElementById("back").addEventListener("click", goBack);

function actionFor({ key, ctrlKey, metaKey, target }) {
  if (key === "PageUp") return goBack;
  if (key === "Escape" && queue.doubts.length) return () => dismiss(queue.doubts[0].task);
  if (!task) return null;
  if (key === "PageDown") return skip;
  if (key === "Enter" && (ctrlKey || metaKey)) {
    return words.some((field) => field.value.trim()) ? () => form.requestSubmit() : giveUp;
  }
  if (key === "Enter" && target === fields.no_single_word) return () => form.requestSubmit();
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  return step && words.includes(target) ? () => view.cycleEarlier(target, step) : null;
}

document.addEventListener("keydown", (event) => {
  if (isComposing(event)) return;
  const action = actionFor(event);
  if (action || (event.repeat && event.key === "Enter")) event.preventDefault();
  if (action && !event.repeat) action();
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) seconds += (performance.now() - runningSince) / 1000;
  runningSince = performance.now();
});

addEventListener("beforeunload", (event) => {
  if (queue.outbox.trouble) event.preventDefault();
});

queue.outbox.flush();
keepForOffline(form.dataset);
