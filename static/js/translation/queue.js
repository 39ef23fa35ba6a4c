// The pairs that a translator holds. Answers leave through the outbox, so no pair waits for the network.

import { newKey, Outbox, post } from "../outbox.js";

const BATCH = 40;
export const identity = (task) => `${task.pair}.${task.source_version}`;

export class Queue {
  state = null;
  trouble = null;
  #answered = new Set();
  #skipped = [];
  #refused = [];
  #clockLead = 0;
  #lastAnswerAt = 0;
  #request = 0;
  #retry;

  constructor(settings, storage, { onChange, onRefused }) {
    Object.assign(this, { settings, storage, draw: onChange });
    this.outbox = new Outbox(settings.owner, {
      onChange: () => (this.outbox.entries.length ? this.#changed() : this.refresh()),
      onRefused: (entry, message) => {
        if (!entry.task) return;
        this.#answered.delete(identity(entry.task));
        this.#refused.push(entry.task);
        onRefused(entry.task, entry.body.answers[0], message);
      },
    });
  }

  get unsent() {
    return this.outbox.entries.filter((entry) => entry.task);
  }

  // Skipped pairs come last, the longest skipped first.
  get tasks() {
    const answered = new Set([...this.#answered, ...this.unsent.map(({ task }) => identity(task))]);
    return [...this.#refused, ...(this.state?.pairs ?? [])]
      .filter((task) => !answered.has(identity(task)))
      .sort((a, b) => this.#skipped.indexOf(a.pair) - this.#skipped.indexOf(b.pair));
  }

  get doubts() {
    const pending = new Set(this.outbox.entries.map((entry) => entry.pair));
    return (this.state?.doubts ?? []).filter(({ task }) => !pending.has(task.pair));
  }

  async refresh() {
    const request = ++this.#request;
    const { translator, queueUrl } = this.settings;
    const count = BATCH + this.#skipped.length;
    const { data, trouble = null } = await post(queueUrl, { translator, count });
    if (request !== this.#request) return;
    this.trouble = trouble;
    clearTimeout(this.#retry);
    if (data) {
      this.state = data;
      this.#clockLead = Date.parse(data.now) - Date.now();
    }
    if (!data || !data.pairs.length) this.#retry = setTimeout(() => this.refresh(), data ? 60000 : 4000);
    this.#changed();
  }

  answer(task, fields) {
    // By the server's clock, so that answers from two devices fall in the right order. A slow reply
    // sets that estimate back, which must not put a correction before what it corrects.
    this.#lastAnswerAt = Math.max(this.#lastAnswerAt + 1, Date.now() + this.#clockLead);
    const answer = {
      ...fields,
      pair: task.pair,
      source_version: task.source_version,
      token: newKey(),
      answered_at: new Date(this.#lastAnswerAt).toISOString(),
    };
    const body = { translator: this.settings.translator, answers: [answer] };
    this.outbox.add({ url: this.settings.answersUrl, body, task, pair: task.pair });
    this.#answered.add(identity(task));
    this.#skipped = this.#skipped.filter((pair) => pair !== task.pair);
    this.#forgetDoubt(task);
  }

  dismiss(task) {
    const url = `${this.settings.answersUrl}${task.pair}/dismiss/`;
    this.outbox.add({ url, body: { translator: this.settings.translator }, pair: task.pair });
    this.#forgetDoubt(task);
  }

  skip(task) {
    this.#skipped = [...this.#skipped.filter((pair) => pair !== task.pair), task.pair];
  }

  // The pairs are kept too, for a page that is opened again with no connection.
  #changed() {
    const kept = !this.state && (this.outbox.trouble ?? this.trouble) === "offline" && this.storage.read("queue");
    if (kept) [this.state, this.#answered, this.#clockLead] = [kept.state, new Set(kept.answered), kept.clockLead];
    this.draw();
    if (!this.state) return;
    const answered = this.state.pairs.map(identity).filter((name) => this.#answered.has(name));
    this.storage.write("queue", { state: this.state, answered, clockLead: this.#clockLead });
  }

  #forgetDoubt(task) {
    this.state.doubts = this.state.doubts.filter((doubt) => doubt.task.pair !== task.pair);
    this.#changed();
  }
}
