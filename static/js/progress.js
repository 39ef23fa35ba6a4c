// Shows how far an upload has come, and then the server's own reports (lexgrade/web/progress.py).

const POLL_MS = 400;
const QUIET_POLLS = 8;
const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });

// A panel for one request. It stays away from those that end at once.
class Panel {
  token = [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  #element = Object.assign(document.createElement("div"), { className: "working" });
  #shownAfter = performance.now() + POLL_MS / 2;
  #closed = false;

  constructor() {
    this.#element.innerHTML =
      '<label><span role="status"></span> <span></span><progress></progress></label>';
  }

  address(url) {
    const watched = new URL(url, location.href);
    watched.searchParams.set("progress", this.token);
    return watched;
  }

  show({ stage, done, total }) {
    if (this.#closed || performance.now() < this.#shownAfter) return;
    const [name, amount, bar] = this.#element.firstChild.children;
    if (!this.#element.isConnected) document.querySelector("main").append(this.#element);
    if (name.textContent !== stage) name.textContent = stage;
    const share = Math.min(done / total, 1);
    amount.textContent = total ? percent.format(share) : done ? done.toLocaleString() : "";
    if (total) bar.value = share;
    else bar.removeAttribute("value");
  }

  // A page is not told when a download arrives. Its reports just stop.
  async follow({ untilQuiet }) {
    for (let quiet = 0; !this.#closed && !(untilQuiet && quiet > QUIET_POLLS); ) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      const report = await fetch(`/progress/${this.token}`)
        .then((reply) => reply.json())
        .catch(() => null);
      quiet = report ? 0 : quiet + 1;
      if (report) this.show(report);
      else if (untilQuiet) this.#element.remove();
    }
  }

  close() {
    this.#closed = true;
    this.#element.remove();
  }
}

export function watchDownload(link) {
  const panel = new Panel();
  const plain = link.getAttribute("href");
  link.href = panel.address(plain);
  setTimeout(() => link.setAttribute("href", plain));
  panel.follow({ untilQuiet: true });
}

// Gives the page that answers the form, or goes where the server redirects and gives nothing.
export async function send(form, body, signal) {
  const {
    sending = "Sending the file…",
    failed = "That did not get through. Check your connection, and try again.",
    tooLarge,
  } = form.dataset;
  for (const { files, dataset } of form.querySelectorAll("[data-max-bytes]")) {
    if (!(files[0]?.size > dataset.maxBytes)) continue;
    const limit = (dataset.maxBytes / 2 ** 20).toLocaleString("en");
    throw new Error(tooLarge ?? `The file is over the limit of ${limit} MB.`);
  }
  const [panel, request] = [new Panel(), new XMLHttpRequest()];
  request.upload.onprogress = ({ loaded, total }) => {
    panel.show({ stage: sending, done: loaded, total });
  };
  request.upload.onload = () => panel.follow({ untilQuiet: false });
  signal?.addEventListener("abort", () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.open("POST", panel.address(form.getAttribute("action") ?? ""));
    request.send(body);
  });
  panel.close();
  if (!request.status) throw new Error(failed);
  if (request.status === 204) return location.assign(request.getResponseHeader("Location"));
  return new DOMParser().parseFromString(request.responseText, "text/html");
}

// What a page says against the form that was sent, a line for each cause.
export function objections(page) {
  const causes = [...page.querySelectorAll(".errorlist li, .notice.error :is(p, li)")];
  if (!causes.length) causes.push(page.querySelector("main h1 + p") ?? page.body);
  return causes.map((cause) => {
    const label = cause.closest(".field")?.querySelector("label, legend").textContent.trim();
    return label ? `${label}: ${cause.textContent}` : cause.textContent;
  });
}

// The form stays as it was filled in, its files too, and any objections go above it.
export async function submit(form, button) {
  const body = new FormData(form, button);
  form.querySelectorAll(".notice.error").forEach((notice) => notice.remove());
  const causes = await send(form, body).then(
    (page) => page && objections(page),
    (error) => [error.message],
  );
  if (!causes) return;
  const notice = Object.assign(document.createElement("div"), { className: "notice error" });
  const list = Object.assign(document.createElement("ul"), { className: "errorlist" });
  for (const cause of causes) list.appendChild(document.createElement("li")).textContent = cause;
  notice.role = "alert";
  notice.append(list);
  form.prepend(notice);
  notice.scrollIntoView({ block: "nearest" });
  form.ariaBusy = null;
}
