// What is typed but not yet handed in stays in this browser.

export class Drafts {
  constructor(owner) {
    this.prefix = `draft:${owner}:`;
  }

  read(name) {
    return JSON.parse(localStorage.getItem(this.prefix + name));
  }

  write(name, value) {
    try {
      localStorage.setItem(this.prefix + name, JSON.stringify(value));
    } catch {
      // Storage is full. The page says so when an answer is handed in.
    }
  }

  drop(name) {
    localStorage.removeItem(this.prefix + name);
  }
}

// Safari ends the composition before it reports the key that did so.
export const isComposing = (event) => event.isComposing || event.keyCode === 229;
