// Ties the documents, the list and the card to the reader's decisions. A `mode` (names.js, findings.js) says what the
// entries are and what deciding on one means.

const MESSAGE_SECONDS = 7;
const NOT_KEPT = "This browser cannot keep your work here. Save it before you leave.";

// Where documents differ: the first answer whose translation has the most confidence behind it, and the least sure one.
function rankedAnswers(answers) {
  const best = (answer) => answer.candidates[0];
  const totals = new Map();
  for (const answer of answers) {
    totals.set(best(answer).text, (totals.get(best(answer).text) ?? 0) + answer.marks.length * best(answer).percent);
  }
  return {
    usual: answers.reduce((a, b) => (totals.get(best(b).text) > totals.get(best(a).text) ? b : a)),
    weakest: answers.reduce((a, b) => (best(b).percent < best(a).percent ? b : a)),
  };
}

class Review {
  // What the card shows, and what opened it.
  entry = null;
  mention = 0;
  #opener = null;
  #messageTimer = null;

  constructor(mode) {
    this.mode = mode;
    this.data = JSON.parse($("#data").textContent);
    this.entries = this.data.entries;
    for (const entry of this.entries) {
      Object.assign(entry, { id: `${entry.label} ${entry.key}`, mentions: [] });
      for (const answer of entry.answers) answer.marks = [];
    }
    this.marks = new Marks(this.entries, (...opened) => this.open(...opened));
    for (const entry of this.entries) Object.assign(entry, rankedAnswers(entry.answers));
    this.work = new Work(this.data.id, () => this.#refresh());
    this.list = new List(this);
    this.#refresh();
    this.list.select();
    $("#save").onclick = () => mode.save(this);
    $("#show-list").onclick = () => this.#showList(!document.body.classList.contains("listing"));
    addEventListener("keydown", (event) => this.#press(event));
    document.body.classList.add("ready");
  }

  get answer() {
    return this.entry.mentions[this.mention]?.answer ?? this.entry.usual;
  }

  open(entry, mention, opener) {
    [this.entry, this.mention, this.#opener] = [entry, mention, opener];
    this.#showList(false);
    this.list.highlight(entry);
    this.#paintCard();
    $("#card").focus({ preventScroll: true });
    this.list.highlight(entry); // again, as the card has taken some of the list's room
    const marks = entry.mentions[mention]?.marks ?? [];
    this.marks.highlight(marks);
    this.marks.reveal(marks.at(-1), !marks.includes(opener));
  }

  close() {
    if (!this.entry) return;
    this.entry = null;
    this.#paintCard();
    this.marks.highlight([]);
    this.#opener.focus({ preventScroll: true });
  }

  stepRow(distance) {
    this.list.open(this.list.neighbour(distance));
  }

  stepMention(distance) {
    const count = this.entry.mentions.length;
    const mention = (this.mention + distance + count) % count;
    if (count) this.open(this.entry, mention, this.#opener);
  }

  decide(typed) {
    const text = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
    const refusal = text ? this.mode.refusal(this.entry, text) : "Type a translation.";
    if (refusal) $("#refusal").textContent = refusal;
    else this.#change(this.mode.changes(this, this.entry, text), `${this.entry.text} → ${text}`);
  }

  dismiss() {
    this.#change(this.mode.changes(this, this.entry, ""), `${this.entry.text}: ${this.mode.dismiss.toLowerCase()}`);
  }

  reset() {
    this.#change(this.mode.changes(this, this.entry, null), `${this.entry.text} is as it was`);
  }

  approveAll(rows) {
    const pairs = rows.flatMap(({ entry, answer }) => this.mode.changes(this, entry, answer.view.text));
    this.#change(pairs, `${this.mode.statuses.approved} ${counted(rows.length, this.mode.noun)}`);
  }

  undo() {
    this.say(this.work.undo() ? "Undone" : "Nothing to undo");
  }

  say(...content) {
    $("#message").replaceChildren(...content);
    clearTimeout(this.#messageTimer);
    this.#messageTimer = setTimeout(() => $("#message").replaceChildren(), MESSAGE_SECONDS * 1000);
  }

  #change(pairs, description) {
    this.work.change(pairs);
    const text = this.work.isKept ? description : `${description}. ${NOT_KEPT}`;
    this.say(element("span", {}, text), button("link", "Undo", () => this.undo()));
  }

  // Works out each answer's `view` (its text, status and classes), and repaints what has changed.
  #refresh() {
    const changed = new Set();
    for (const entry of this.entries) entry.decision = this.mode.decision(this, entry);
    for (const entry of this.entries) {
      for (const answer of entry.answers) {
        const { text, status } = this.mode.view(this, entry, answer);
        if (text === answer.view?.text && status === answer.view?.status) continue;
        const flags = ["searched", "failed", status === "open" && "doubtful"].filter((flag) => answer[flag]);
        answer.view = { text, status, className: classes(entry.kind, status, ...flags) };
        for (const mark of answer.marks) this.mode.paint(mark, entry, answer.view);
        changed.add(entry);
      }
    }
    this.list.repaint(changed);
    this.#paintProgress();
    if (this.entry) this.#paintCard();
  }

  #paintProgress() {
    const [done, all] = [this.entries.filter(FILTERS.Reviewed).length, counted(this.entries.length, this.mode.noun)];
    $("#progress").textContent = done ? `${done.toLocaleString("en")} of ${all} reviewed` : all;
    $("#show-list").textContent = all;
  }

  #paintCard() {
    const card = $("#card");
    const hadFocus = card.contains(document.activeElement);
    card.hidden = !this.entry;
    card.className = this.entry ? this.answer.view.className : "";
    card.replaceChildren(...(this.entry ? cardContent(this) : []));
    if (hadFocus) card.focus({ preventScroll: true });
  }

  // On a phone, the list takes the place of the documents.
  #showList(isShown) {
    document.body.classList.toggle("listing", isShown);
    $("#show-list").ariaExpanded = isShown;
  }

  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || $("#help:popover-open")) return;
    const isTyping = event.target.matches("input, textarea, select");
    const action = event.key === "Escape" ? () => this.#escape(event.target) : this.#keys()[event.key.toLowerCase()];
    if (!action || (isTyping && event.key !== "Escape")) return;
    event.preventDefault();
    action();
  }

  #escape(focused) {
    if (focused.id === "correction") this.#paintCard();
    else if (document.body.classList.contains("listing")) this.#showList(false);
    else if (focused.id === "query") focused.blur();
    else this.close();
  }

  #keys() {
    const always = {
      j: () => this.stepRow(1),
      k: () => this.stepRow(-1),
      u: () => this.undo(),
      b: () => this.marks.goBack(),
      "/": () => (this.#showList($("#show-list").checkVisibility()), $("#query").select()),
      "?": () => $("#help").showPopover(),
    };
    if (!this.entry) return always;
    const choices = this.answer.candidates.map((found, place) => [place + 1, () => this.decide(found.text)]);
    return {
      ...always,
      ...Object.fromEntries(choices),
      n: () => this.stepMention(1),
      p: () => this.stepMention(-1),
      a: () => this.decide($("#correction")?.value ?? this.answer.view.text),
      e: () => ($("#correction")?.focus(), $("#correction")?.select()),
      x: () => this.dismiss(),
    };
  }
}

function decisionOn(entry, translation) {
  const was = entry.usual.candidates[0].text;
  return translation === null ? undefined : { name: entry.text, label: entry.label, translation, was };
}

function decidedView(entry) {
  if (!entry.decision) return null;
  const { translation: text } = entry.decision;
  const isSuggested = entry.answers.some((answer) => answer.candidates[0].text === text);
  return { text, status: !text ? "dismissed" : isSuggested ? "approved" : "corrected" };
}
