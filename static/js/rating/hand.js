// The pairs in hand and those just answered. They live in storage, so that every tab shares them
// and a reload with no connection finds them.

// More than a hand, so that a reply which crossed an answer cannot bring its pair back.
const REMEMBERED = 200;
const EMPTY = { stage: "", items: [], answered: [], questions: {}, done: 0, total: 0, skew: 0, clock: 0 };

export class Hand {
  constructor(owner, onChange) {
    this.name = `hand:${owner}`;
    this.#load();
    addEventListener("storage", ({ key }) => {
      if (key !== this.name) return;
      this.#load();
      onChange();
    });
  }

  #load() {
    this.state = JSON.parse(localStorage.getItem(this.name)) ?? structuredClone(EMPTY);
  }

  #save() {
    try {
      localStorage.setItem(this.name, JSON.stringify(this.state));
    } catch {
      // Storage is full. The server can deal the hand again; answers are in the outbox.
    }
  }

  // What undo can reach, oldest first.
  get trail() {
    return this.state.answered.filter(({ stage }) => stage === this.state.answeredIn);
  }

  // The server's time, never the same twice, so that a correction is later than what it corrects.
  tick() {
    return (this.state.clock = Math.max(Date.now() + this.state.skew, this.state.clock + 1));
  }

  answer(item, score) {
    const { state } = this;
    const earlier = state.answered.find((entry) => entry.item === item.item);
    if (earlier) earlier.score = score;
    else {
      state.answeredIn = item.stage;
      state.answered = [...state.answered.slice(-REMEMBERED), { ...item, score }];
      state.items = state.items.filter((entry) => entry.item !== item.item);
      state.done += 1;
    }
    this.#save();
  }

  forget(token) {
    this.state.answered = this.state.answered.filter(({ item }) => item !== token);
    this.#save();
  }

  // `shown` stays in front, since the words must not change under a finger.
  take(reply, shown) {
    const { state } = this;
    const answered = new Set(state.answered.map(({ item }) => item));
    const keep = state.items.filter(({ item }) => item === shown?.item);
    const fresh = reply.items.filter(({ item }) => !answered.has(item) && item !== shown?.item);
    state.items = [...keep, ...fresh.map((item) => ({ ...item, stage: reply.stage }))];
    if (reply.progress) {
      state.done = reply.progress.answered;
      state.total = state.done + reply.progress.waiting;
    }
    const over = reply.items.length || state.answeredIn === "qualification";
    if (over && reply.stage !== state.answeredIn) state.answeredIn = "";
    Object.assign(state.questions, reply.questions);
    state.directions = { ...state.directions, ...reply.directions };
    state.refillAt = Math.floor(reply.items.length * 0.4);
    state.stage = reply.stage;
    state.code = reply.completion_code;
    state.skew = reply.clock - Date.now();
    this.#save();
  }
}
