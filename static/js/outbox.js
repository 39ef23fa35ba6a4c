// Work waits in the browser until the server confirms it, and is sent in order, one request each.
// Each entry has a storage key of its own, so tabs never overwrite each other. They may both send
// an entry, so the server must take a repeat as harmless.

const LONGEST_PAUSE = 8000;

export function newKey() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

// Gives {data}, {refused: message} or {trouble: "offline" | "signed-out"}.
export async function post(url, body) {
  const token = document.cookie.match(/(?:^|; )lexgrade_csrf=([^;]*)/)?.[1] ?? "";
  try {
    const reply = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": token },
      body: JSON.stringify(body),
      // A network's own sign-in page must not pass for a confirmation.
      redirect: "error",
      keepalive: true,
      signal: AbortSignal.timeout?.(20000),
    });
    if ([401, 403, 404, 409].includes(reply.status)) return { trouble: "signed-out" };
    const data = await reply.json();
    if (reply.ok) return { data };
    if (reply.status === 400) return { refused: data.detail ?? Object.values(data).join(" ") };
  } catch {
    // No connection, or no answer from the server itself.
  }
  return { trouble: "offline" };
}

export class Outbox {
  trouble = null;
  #sending = false;
  #pause = 0;
  #timer;
  #read = new Map();

  // `owner` keeps apart the people who share a browser.
  constructor(owner, { onChange, onRefused }) {
    Object.assign(this, { prefix: `outbox:${owner}:`, onChange, onRefused });
    addEventListener("online", () => this.flush());
    addEventListener("focus", () => this.flush());
    addEventListener("storage", ({ key }) => {
      if (!key?.startsWith(this.prefix)) return;
      this.onChange();
      this.#flushIn(1000);
    });
  }

  get entries() {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
    const read = (name) => this.#read.get(name) ?? JSON.parse(localStorage.getItem(name));
    this.#read = new Map(names.map((name) => [name, read(name)]));
    return [...this.#read.values()].filter(Boolean).sort((a, b) => a.order - b.order);
  }

  // `entry` has a url, a body and anything else that the page needs. Throws if storage is full.
  add(entry) {
    const id = newKey();
    const order = (this.entries.at(-1)?.order ?? 0) + 1;
    localStorage.setItem(this.prefix + id, JSON.stringify({ ...entry, id, order }));
    if (!this.trouble) queueMicrotask(() => this.flush());
  }

  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    for (let entry; (entry = this.entries[0]); ) {
      const { trouble = null, refused } = await post(entry.url, entry.body);
      this.trouble = trouble;
      if (trouble) break;
      localStorage.removeItem(this.prefix + entry.id);
      if (refused) this.onRefused(entry, refused);
      this.onChange();
    }
    this.#sending = false;
    if (!this.entries.length) this.trouble = null;
    this.#pause = this.trouble ? Math.min(LONGEST_PAUSE, this.#pause * 2 || 500) : 0;
    if (this.trouble) this.#flushIn(this.#pause);
    this.onChange();
  }

  #flushIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), milliseconds);
  }
}
