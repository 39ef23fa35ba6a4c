// Previews an import whenever the form changes. The file stays in the form, and is sent again
// each time, so the server keeps nothing between a preview and the import.

const form = document.getElementById("import");
const input = form.elements.file;
const status = document.getElementById("import-status");
const preview = document.getElementById("preview");
let request;

async function show(body, signal) {
  const reply = await fetch(location.href, { method: "POST", body, signal });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const fresh = page.getElementById("preview");
  if (!fresh?.children.length) {
    const refusal = page.querySelector(".errorlist, .notice.error, main h1");
    status.textContent = refusal?.textContent ?? form.dataset.failed;
    return;
  }
  const focused = preview.contains(document.activeElement) && document.activeElement.id;
  preview.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus();
  status.textContent = "";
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

  const [file] = input.files;
  const tooLarge = file?.size > input.dataset.maxBytes;
  status.textContent = tooLarge ? form.dataset.tooLarge : "";
  preview.ariaBusy = null;
  if (!file || tooLarge) return;

  status.textContent = form.dataset.reading;
  preview.ariaBusy = "true";
  document.getElementById("import-button")?.setAttribute("disabled", "");
  try {
    await show(body, signal);
  } catch {
    if (signal.aborted) return;
    status.textContent = form.dataset.failed;
  }
  preview.ariaBusy = null;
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
