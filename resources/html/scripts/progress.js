// The solver's entries, with undo, kept in the browser's storage.
//
// A slot is one thing to answer: a square, a set of linked squares, or a word to find. A move is a list of changes,
// each [slot, entry, isRevealed]. Every move starts from what is stored, so two tabs never undo each other's work.

const MOVES_KEPT = 100; // a whole book's progress must fit in the 5 MB that browsers allow
const MOSTLY = 0.5; // with more than this share revealed, a puzzle does not count as solved

class Progress {
  #isStored = true;

  constructor(answers) {
    this.answers = answers;
    this.slots = [...answers.keys()];
    this.state = { entries: answers.map(() => ""), revealed: [], past: [], future: [] };
    this.load();
  }

  load() {
    const stored = this.#isStored && readStored(data.key);
    const isWhole = stored && ["entries", "revealed", "past", "future"].every((part) => Array.isArray(stored[part]));
    if (isWhole && stored.entries.length === this.answers.length) this.state = stored;
  }

  entry(slot) {
    return this.state.entries[slot];
  }

  isRight(slot) {
    return this.entry(slot) === this.answers[slot];
  }

  isRevealed(slot) {
    return this.state.revealed.includes(slot);
  }

  get summary() {
    const share = this.slots.filter((slot) => this.entry(slot)).length / this.slots.length;
    const revealed = this.state.revealed.length / this.slots.length;
    if (!this.slots.every((slot) => this.isRight(slot))) return { share, outcome: share ? "started" : "new" };
    return { share, outcome: revealed > MOSTLY ? "revealed" : revealed ? "helped" : "solved" };
  }

  // Returns whether anything changed. An entry that is already there stays as it is, revealed or not.
  move(changes) {
    this.load();
    const needed = changes.filter(([slot, entry]) => entry !== this.entry(slot));
    if (!needed.length) return false;
    this.state.past = [...this.state.past, this.#apply(needed)].slice(-MOVES_KEPT);
    this.state.future = [];
    this.#save();
    return true;
  }

  undo() {
    return this.#travel("past", "future");
  }

  redo() {
    return this.#travel("future", "past");
  }

  // Returns the slots that changed.
  #travel(from, to) {
    this.load();
    const changes = this.state[from].pop();
    if (!changes) return [];
    this.state[to].push(this.#apply(changes));
    this.#save();
    return changes.map(([slot]) => slot);
  }

  // Returns the changes that take these back.
  #apply(changes) {
    const revealed = new Set(this.state.revealed);
    const before = changes.map(([slot]) => [slot, this.entry(slot), revealed.has(slot)]);
    for (const [slot, entry, isRevealed] of changes) {
      this.state.entries[slot] = entry;
      if (isRevealed) revealed.add(slot);
      else revealed.delete(slot);
    }
    this.state.revealed = [...revealed];
    return before;
  }

  #save() {
    this.#isStored = writeStored(data.key, { ...this.state, summary: this.summary });
  }
}
