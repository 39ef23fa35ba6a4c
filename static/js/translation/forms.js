// The pages for one pair: single keys press their buttons, and what is typed survives.

import { Drafts, isComposing } from "./drafts.js";

const page = document.querySelector("[data-owner]");
const drafts = new Drafts(`${page.dataset.owner}:${location.pathname}`);

// A draft belongs to one state of the page, so it lapses once the server has taken it.
for (const field of page.querySelectorAll("[data-draft] :is(input[type=text], textarea)")) {
  const stamp = field.form.dataset.draft;
  const draft = drafts.read(field.name);
  if (draft?.stamp === stamp) field.value = draft.value;
  else drafts.drop(field.name);
  field.addEventListener("input", () => drafts.write(field.name, { stamp, value: field.value }));
}

page.addEventListener("submit", (event) => {
  const busy = document.querySelector("form[aria-busy=true]");
  document.getElementById("offline").hidden = navigator.onLine;
  if (busy || !navigator.onLine) event.preventDefault();
});

// Digits go by the key's place, since some layouts need Shift for them.
function keyName({ key, code }) {
  const digit = code.match(/^Digit(\d)$/)?.[1];
  const letter = /^[a-z]$/i.test(key) ? key : code.match(/^Key(\w)$/)?.[1];
  return digit ?? letter?.toLowerCase() ?? key;
}

document.addEventListener("keydown", (event) => {
  if (isComposing(event) || event.altKey) return;
  const { target, key } = event;
  const typing = target.matches("textarea, input:not([type=checkbox])");
  if (event.repeat && (key === "Enter" || !typing) && key !== "Tab" && !key.startsWith("Arrow")) {
    event.preventDefault();
  } else if (event.ctrlKey || event.metaKey) {
    if (typing && key === "Enter") target.form.requestSubmit();
  } else if (typing) {
    if (key === "Escape") target.blur();
  } else {
    const element = page.querySelector(`[data-key="${CSS.escape(keyName(event))}"]`);
    if (!element) return;
    event.preventDefault();
    const field = document.getElementById(element.dataset.for);
    field?.focus();
    if (field) field.select();
    else element.click();
  }
});
