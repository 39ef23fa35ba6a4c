// Previews an import whenever the form changes. The file stays in the form, and is sent again
// each time, so the server keeps nothing between a preview and the import.

import { objections, send } from "./progress.js";

const form = document.getElementById("import");
const input = form.elements.file;
const status = document.getElementById("import-status");
const preview = document.getElementById("preview");
let request;

function show(page) {
  const fresh = page.getElementById("preview");
  if (!fresh?.children.length) {
    status.textContent = objections(page).join(" ");
    return;
  }
  const focused = preview.contains(document.activeElement) && document.activeElement.id;
  preview.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus();
}

async function refresh(changed) {
  request?.abort();
  const { signal } = (request = new AbortController());
  // Choices made for one file, or for one reading of its first row, do not hold for another.
  if (changed === input) preview.replaceChildren();
  const body = new FormData(form);
  if (changed.name === "has_header") body.delete("role");
  body.set("preview", "1");
  body.set("changed", changed.id);

  form.querySelector(":scope > .notice")?.remove();
  status.textContent = "";
  preview.ariaBusy = null;
  if (!input.files.length) return;

  preview.ariaBusy = "true";
  document.getElementById("import-button")?.setAttribute("disabled", "");
  try {
    const page = await send(form, body, signal);
    if (page) show(page);
  } catch (error) {
    if (signal.aborted) return;
    status.textContent = error.message;
  }
  preview.ariaBusy = null;
  // On a phone, the answer is below the screen.
  if (changed === input) status.scrollIntoView({ block: "center" });
}

form.addEventListener("change", (event) => refresh(event.target));
// Picking the same file again, after mending it, must count as a change.
input.addEventListener("click", () => {
  input.value = "";
  refresh(input);
});
// Enter in a text field must not import what has not been previewed.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.type !== "text" || event.isComposing) return;
  event.preventDefault();
  refresh(event.target);
});
