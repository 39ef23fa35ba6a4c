// Draws the translating page. Its texts are in the page, in the reader's language.

const $ = (id) => document.getElementById(id);
export const form = $("answer");
export const fields = form.elements;
export const words = [fields.word1, fields.word2];

const isMultiWord = () => words.some((field) => /\S[\s_]+\S/.test(field.value));

export function readAnswer() {
  return {
    word1: fields.word1.value,
    word2: fields.word2.value,
    no_single_word: fields.no_single_word.checked,
    note: fields.note.value,
  };
}

export function showTick() {
  $("tick").hidden = !isMultiWord();
  fields.no_single_word.required = isMultiWord();
}

export function showError(message) {
  $("error").hidden = !message;
  $("error").textContent = message ?? "";
}

export function showTask(task, answer, earlier) {
  form.hidden = false;
  $("position").textContent = task.position;
  $("pos").textContent = task.pos;
  $("pos").hidden = !task.pos;
  $("scored").hidden = task.source_score === null;
  $("score").textContent = task.source_score?.toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  words.forEach((field, place) => {
    $(`source${place + 1}`).textContent = task[`source${place + 1}`];
    field.value = answer[field.name] ?? "";
    showEarlier(field, earlier[place]);
  });
  fields.no_single_word.checked = Boolean(answer.no_single_word);
  fields.note.value = answer.note ?? "";
  $("noting").open = Boolean(answer.note);
  $("was-untranslatable").hidden = !answer.untranslatable;
  showTick();
  showError(answer.error);
  $("announce").textContent = `${task.source1}, ${task.source2}`;
  fields.word1.focus();
}

function showEarlier(field, earlier) {
  const line = $(`earlier-${field.name}`);
  line.classList.toggle("unused", !earlier.length);
  const buttons = earlier.map((word) => {
    const button = $("earlier-word").content.firstElementChild.cloneNode();
    button.textContent = word;
    button.addEventListener("click", () => fill(field, word));
    return button;
  });
  line.querySelector("span").replaceChildren(...buttons);
}

export function cycleEarlier(field, step) {
  const earlier = [...$(`earlier-${field.name}`).querySelectorAll("button")].map((b) => b.textContent);
  const place = earlier.indexOf(field.value);
  if (earlier.length) fill(field, earlier.at(place < 0 ? 0 : (place + step) % earlier.length));
}

function fill(field, word) {
  field.value = word;
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function showStatus(queue, { hasTask, canGoBack }) {
  const { state, unsent } = queue;
  const trouble = queue.outbox.trouble ?? queue.trouble;
  form.hidden = !hasTask;
  $("offline").hidden = trouble !== "offline";
  $("signed-out").hidden = trouble !== "signed-out";
  $("unsent").hidden = !unsent.length;
  $("unsent-count").textContent = unsent.length;
  $("saved").hidden = unsent.length > 0 || !state;
  $("back").disabled = !canGoBack;
  $("loading").hidden = hasTask || Boolean(state && !state.waiting && !unsent.length);
  $("finished").hidden = hasTask || !$("loading").hidden;
  if (!state) return;
  $("held").hidden = !state.held_by_others;
  const open = new Set(state.pairs.map((task) => task.pair));
  const done = state.done + open.size - new Set(queue.tasks.map((task) => task.pair)).size;
  $("count").textContent = `${done} / ${state.done + state.waiting}`;
  Object.assign($("progress"), { max: state.done + state.waiting || 1, value: done });
}

let shownDoubts;

export function showDoubts(doubts, { onChange, onDismiss }) {
  // Drawing them anew would take the focus from their buttons.
  if (shownDoubts === (shownDoubts = JSON.stringify(doubts.map(({ answer }) => answer)))) return;
  const notices = doubts.map(({ task, answer }) => {
    const notice = $("doubt").content.firstElementChild.cloneNode(true);
    const texts = [task.source1, task.source2, answer.word1, answer.word2];
    notice.querySelectorAll("bdi").forEach((word, place) => (word.textContent = texts[place]));
    notice.querySelector("[data-checks]").textContent = answer.checks.join(" ");
    const [change, dismiss] = notice.querySelectorAll("button");
    change.addEventListener("click", () => onChange(task, answer));
    dismiss.addEventListener("click", () => onDismiss(task));
    return notice;
  });
  $("doubts").replaceChildren(...notices);
}
