// What every page does: confirming, showing that a form is being handled, copying, refreshing.

import { submit, watchDownload } from "./progress.js";

const FILE = /[./](csv|tsv|xlsx|jsonl|txt|zip)\/?$/;

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  const question = event.submitter?.dataset.confirm;
  if (form.ariaBusy === "true" || (question && !confirm(question))) return event.preventDefault();
  if (!("download" in form.dataset)) form.ariaBusy = "true";
  if (form.enctype === "multipart/form-data" || "progress" in form.dataset) {
    event.preventDefault();
    submit(form, event.submitter);
  }
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link?.origin === location.origin && FILE.test(link.pathname)) watchDownload(link);
});

addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(field.value);
  button.textContent = "Copied";
});

// An element with an id and data-refresh="SECONDS" is fetched anew for as long as it keeps both.
// It is compared with what the server last sent, so that what the reader opened stays open.
function keepFresh(element, sent = element.cloneNode(true)) {
  setTimeout(async () => {
    let shown = element;
    if (!document.hidden) {
      const html = await fetch(location.href).then((reply) => reply.text(), () => "");
      const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(element.id);
      if (fresh && !fresh.isEqualNode(sent)) {
        sent = fresh.cloneNode(true);
        element.replaceWith((shown = fresh));
      }
    }
    if (shown.dataset.refresh) keepFresh(shown, sent);
  }, element.dataset.refresh * 1000);
}
document.querySelectorAll("[data-refresh]").forEach((element) => keepFresh(element));
