// The reader's decisions, kept in the browser's storage.
//
// A decision has the `name` and `label` of its entry, a `translation`, which is empty for a dismissal, and what the
// entry's translation `was` before.

const WORK_FORMAT = 1;
const DECISION_FIELDS = ["name", "label", "translation", "was"];

class Work {
  decisions = new Map();
  isKept = true;
  isSaved = true;
  #history = [];

  constructor(pageId, onChange) {
    this.key = `nametrans-${WORK_FORMAT}-${pageId}`;
    this.onChange = onChange;
    this.#load();
    addEventListener("storage", (event) => event.key === this.key && (this.#load(), onChange())); // from another tab
    addEventListener("beforeunload", (event) => this.isKept || this.isSaved || event.preventDefault());
  }

  // Takes pairs of an id and a decision, or undefined to take one back. They are undone together.
  change(pairs) {
    this.#history.push(pairs.map(([id]) => [id, this.decisions.get(id)]));
    this.#apply(pairs);
  }

  undo() {
    const pairs = this.#history.pop();
    if (pairs) this.#apply(pairs);
    return Boolean(pairs);
  }

  #apply(pairs) {
    for (const [id, decision] of pairs) {
      if (decision) this.decisions.set(id, decision);
      else this.decisions.delete(id);
    }
    this.isSaved = false;
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.decisions]));
      this.isKept = true;
    } catch {
      this.isKept = false; // the storage is full or, as in a notebook, forbidden
    }
    this.onChange();
  }

  #load() {
    const isWhole = ([, decision]) => DECISION_FIELDS.every((field) => typeof decision?.[field] === "string");
    try {
      this.decisions = new Map(JSON.parse(localStorage.getItem(this.key) ?? "[]").filter(isWhole));
    } catch {
      this.decisions = new Map();
    }
  }
}
