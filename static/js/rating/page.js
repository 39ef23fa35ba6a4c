// The rating page: a key stores the answer in the browser and shows the next pair at once.

import { keepForOffline } from "../offline.js";
import { newKey, Outbox, post } from "../outbox.js";
import { Hand } from "./hand.js";
import * as view from "./view.js";

const { $ } = view;
const config = $("rating").dataset;
const hand = new Hand(config.owner, draw);
const outbox = new Outbox(config.owner, { onChange: keepStocked, onRefused });

let ready = false; // Pairs from an earlier visit show only if the server is slow to send new ones.
let revisiting = null; // The token of the answered pair on show, after undo or in practice.
let shown, shownAt, hiddenAt;
let wantsHand = true, asking = false, askTimer, askTrouble = null;

function draw() {
  const { state } = hand;
  const item = ready ? (state.answered.find((entry) => entry.item === revisiting) ?? state.items[0]) : null;
  if (item && item.item !== shown?.item) {
    view.drawQuestion(item, state);
    shownAt = performance.now();
  }
  shown = item;
  const pending = outbox.entries;
  const settled = ready && !wantsHand && !asking && !pending.length;
  view.reveal("stages", item ? "pair" : settled ? state.stage : "loading");
  view.reveal("about", item?.stage);
  if (item) view.drawChoice(item, item.stage === "practice" && "score" in item);
  else $("report").hidden = $("unknown").hidden = true;
  $("code").hidden = !state.code;
  $("code-text").value = state.code ?? "";
  $("undo").disabled = !previous();
  $("forward").hidden = !(item && "score" in item);
  view.drawProgress(state);
  view.drawSaving(pending, outbox.trouble ?? askTrouble);
}

function previous() {
  const { trail } = hand;
  const place = trail.findIndex(({ item }) => item === shown?.item);
  return ready && trail[(place < 0 ? trail.length : place) - 1];
}

function send(url, body, item, note) {
  try {
    outbox.add({ url, body, label: `\u2068${item.word1}\u2069, \u2068${item.word2}\u2069: ${note}` });
    return true;
  } catch {
    view.warn(config.noStorage);
    return false;
  }
}

function rate(score) {
  const item = shown;
  if (!item) return;
  view.warn("");
  const practised = item.stage === "practice" && "score" in item;
  // The same score is sent again, since it may have been changed elsewhere.
  if (!practised) {
    const seconds = Math.round(performance.now() - shownAt) / 1000;
    const body = { item: item.item, score, key: newKey(), clock: hand.tick(), seconds };
    if (!send(config.answers, body, item, score ?? "?")) return;
    hand.answer(item, score);
    if (hand.state.items.length <= hand.state.refillAt) wantsHand = true;
    view.flash(score);
  }
  revisiting = item.stage === "practice" && !practised ? item.item : null;
  draw();
}

function onRefused(entry, message) {
  view.warn(`${entry.label}. ${message}`);
  if (entry.url === config.answers) hand.forget(entry.body.item);
  wantsHand = true;
}

// Asks for more pairs once the server has every answer, so that it knows what is left.
async function keepStocked() {
  if (!wantsHand || asking || outbox.entries.length) return draw();
  [wantsHand, asking] = [false, true];
  clearTimeout(askTimer);
  const progress = !shown;
  const { data, trouble } = await post(config.hand, { progress });
  asking = false;
  askTrouble = data?.rater === config.owner ? null : (trouble ?? "signed-out");
  if (askTrouble) {
    askTimer = setTimeout(askAgain, 4000);
    hand.state.stage = "loading";
  } else if (data.stage === "start") return location.reload();
  else {
    hand.take(data, shown);
    if (!hand.state.items.length) askTimer = setTimeout(askAgain, data.items.length ? 1000 : 60000);
    wantsHand &&= hand.state.items.length <= hand.state.refillAt;
  }
  ready = true;
  keepStocked();
}

function askAgain() {
  wantsHand = true;
  if (!document.hidden) keepStocked();
}

// The server knows of changes made under “My ratings” or on another device.
async function revisit(item) {
  revisiting = item?.item;
  view.warn("");
  draw();
  if (!item || outbox.entries.some(({ body }) => body.item === item.item)) return;
  const { clock } = hand.state;
  const asked = fetch(`${config.past}?item=${item.item}`).then((reply) => reply.json());
  const stored = (await asked.catch(() => null))?.results?.[0];
  if (!stored || clock !== hand.state.clock || revisiting !== item.item) return;
  hand.answer(item, stored.score);
  if (!stored.changeable) view.warn(config.closed);
  draw();
}

const commands = {
  undo() {
    if (previous()) revisit(previous());
  },
  forward() {
    const { trail } = hand;
    const place = trail.findIndex(({ item }) => item === revisiting);
    revisit(place < 0 ? null : trail[place + 1]);
  },
  report() {
    if (!shown) return;
    $("problem").item = shown;
    $("problem").showModal();
  },
};

for (const name in commands) $(name).addEventListener("click", commands[name]);
$("unsaved").addEventListener("toggle", draw);
for (const target of view.targets) {
  target.addEventListener("click", (event) => {
    rate(view.scoreOf(target));
    // After a tap or click, Enter must not give the same score again.
    if (event.detail) target.blur();
  });
}

addEventListener("keydown", (event) => {
  if ($("problem").open) return;
  const onPage = event.target === document.body;
  const meaning = onPage && event.key === "Enter" ? "forward" : view.meaningOf(event);
  if (meaning !== undefined || (event.repeat && event.key === "Enter")) event.preventDefault();
  if (meaning === undefined || event.repeat) return;
  if (typeof meaning === "string") commands[meaning]();
  else rate(meaning);
});

$("problem").addEventListener("submit", ({ target: form, submitter }) => {
  const { item } = $("problem");
  const text = form.elements.text.value.trim();
  if (submitter.value !== "send" || !text) return;
  if (!send(config.reports, { item: item.item, text }, item, text)) return;
  form.reset();
  $("reported").hidden = false;
  setTimeout(() => ($("reported").hidden = true), 4000);
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = performance.now();
  else {
    shownAt = performance.now() - Math.max(0, (hiddenAt ?? 0) - shownAt);
    keepStocked();
  }
});
addEventListener("online", () => askTrouble && askAgain());

setTimeout(() => {
  ready = true;
  draw();
}, navigator.onLine ? 2000 : 0);
outbox.flush();
keepForOffline(config);
