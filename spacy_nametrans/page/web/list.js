// The table of entries: searching, filtering and sorting it. Rows are made as they are scrolled to.

const ROWS_AT_ONCE = 60;
const FARTHEST_ROW = 400; // making more rows, only to show that of a clicked name, would delay its card
const collator = new Intl.Collator(["zh", "en"]);

const FILTERS = {
  All: () => true,
  Doubtful: (entry) => entry.answers.some((answer) => answer.doubtful && answer.view.status === "open"),
  "To review": (entry) => entry.answers.some((answer) => answer.view.status === "open"),
  Reviewed: (entry) => Boolean(entry.decision),
  Varies: (entry) => entry.answers.some((answer) => answer.view.text !== entry.answers[0].view.text),
  Searched: (entry) => entry.answers.some((answer) => answer.searched),
  "Search failed": (entry) => entry.answers.some((answer) => answer.failed),
};
const TAGGED_FILTERS = ["Varies", "Searched", "Search failed"];

const ORDERS = {
  name: { direction: 1, compare: (a, b) => collator.compare(a.entry.text, b.entry.text) },
  count: { direction: -1, compare: (a, b) => a.entry.mentions.length - b.entry.mentions.length },
  confidence: { direction: 1, compare: (a, b) => a.answer.candidates[0].percent - b.answer.candidates[0].percent },
};

function searchable(text) {
  return text.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

class List {
  // Each has an `entry`, the `answer` that stands for it, and its `tr` once that is made. A decision changes neither
  // which rows there are nor their order, so that the reader's place stays.
  rows = [];
  #filter = "All";
  #order = "count";
  #direction = -1;
  #current = null;
  #body = $("#list tbody");

  constructor(review) {
    this.review = review;
    const kinds = Object.entries(review.mode.kinds).filter(([kind]) => review.entries.some((one) => one.kind === kind));
    $("#kind").append(new Option("All kinds", ""), ...kinds.map(([kind, words]) => new Option(words, kind)));
    $("#kind").onchange = $("#query").oninput = () => this.select();
    onEnter($("#query"), () => this.open(this.rows[0]));
    $("#filters").append(...Object.keys(FILTERS).map((name) => button("chip", "", () => this.#show(name), { name })));
    $("#approve-all").onclick = () => review.approveAll(this.#approvable());
    for (const head of document.querySelectorAll("[data-order]")) head.onclick = () => this.#sort(head.dataset.order);
    $("#list").onkeydown = (event) => this.#moveFocus(event);
    const watch = new IntersectionObserver(([end]) => end.isIntersecting && this.#fill(this.#made + ROWS_AT_ONCE), {
      root: $("#rows"),
      rootMargin: "400px",
    });
    watch.observe($("#list-end"));
  }

  get #made() {
    return this.#body.rows.length;
  }

  // Chooses and orders the rows anew.
  select() {
    const [query, kind] = [searchable($("#query").value), $("#kind").value];
    const words = (entry) => [entry.text, entry.key, entry.found, ...entry.answers.map((answer) => answer.view.text)];
    const isWeakest = this.#filter === "Doubtful" || (this.#order === "confidence" && this.#direction > 0);
    this.rows = this.review.entries
      .filter((entry) => (!kind || entry.kind === kind) && FILTERS[this.#filter](entry))
      .filter((entry) => !query || searchable(words(entry).join()).includes(query))
      .map((entry) => ({ entry, answer: isWeakest ? entry.weakest : entry.usual }))
      .sort((a, b) => this.#direction * ORDERS[this.#order].compare(a, b));
    for (const head of document.querySelectorAll("[data-order]")) {
      const order = this.#direction > 0 ? "ascending" : "descending";
      head.parentElement.ariaSort = head.dataset.order === this.#order ? order : null;
    }
    this.#body.replaceChildren();
    $("#rows").scrollTop = 0;
    $("#list-end").textContent = this.rows.length ? "" : this.review.entries.length ? "None." : this.review.mode.nothing;
    this.#fill(ROWS_AT_ONCE);
    this.#paintControls();
  }

  repaint(changed) {
    for (const row of this.rows) if (row.tr && changed.has(row.entry)) this.#paint(row);
    this.#paintControls();
  }

  // Marks the entry's row and scrolls to it.
  highlight(entry) {
    const previous = this.#rowOf(this.#current);
    this.#current = entry;
    if (previous?.tr) this.#paint(previous);
    const row = this.#rowOf(entry);
    const place = this.rows.indexOf(row);
    if (row && place < FARTHEST_ROW) this.#fill(place + 1);
    if (!row?.tr) return;
    this.#paint(row);
    const [box, view] = [row.tr.getBoundingClientRect(), $("#rows").getBoundingClientRect()];
    const above = box.top - view.top - $("#list thead").offsetHeight;
    $("#rows").scrollTop += above < 0 ? above : Math.min(above, Math.max(box.bottom - view.bottom, 0));
  }

  // The row that is `distance` rows from the current one.
  neighbour(distance) {
    const place = this.rows.indexOf(this.#rowOf(this.#current));
    return this.rows[place < 0 ? 0 : place + distance];
  }

  open(row) {
    if (!row) return;
    this.#fill(this.rows.indexOf(row) + 1);
    const mention = row.entry.mentions.findIndex((one) => one?.answer === row.answer);
    this.review.open(row.entry, Math.max(mention, 0), row.tr.querySelector("button"));
  }

  #rowOf(entry) {
    return this.rows.find((row) => row.entry === entry);
  }

  // Nothing that is doubtful or varies, and no short form, which is better left to follow its full name.
  #approvable() {
    const isPlain = (entry) => !FILTERS.Doubtful(entry) && !FILTERS.Varies(entry) && !("leader" in entry.usual);
    const isAllowed = (entry) => !this.review.mode.refusal(entry, entry.usual.view.text);
    return this.rows.filter(({ entry }) => FILTERS["To review"](entry) && isPlain(entry) && isAllowed(entry));
  }

  #show(filter) {
    this.#filter = filter;
    this.select();
  }

  #sort(order) {
    this.#direction = order === this.#order ? -this.#direction : ORDERS[order].direction;
    this.#order = order;
    this.select();
  }

  #fill(count) {
    for (const row of this.rows.slice(this.#made, count)) {
      const cells = [element("button", { type: "button" }), row.entry.mentions.length.toLocaleString("en"), ""];
      row.tr = element("tr", { onclick: () => this.open(row) }, cells.map((cell) => element("td", {}, cell)));
      this.#paint(row);
      this.#body.append(row.tr);
    }
  }

  #paint({ entry, answer, tr }) {
    const { mode } = this.review;
    const opener = tr.querySelector("button");
    const tags = [...mode.tags(entry), ...TAGGED_FILTERS.filter((name) => FILTERS[name](entry))];
    tr.className = classes(answer.view.className, entry === this.#current && "current");
    opener.tabIndex = entry === this.#current || entry === this.rows[0].entry ? 0 : -1;
    opener.replaceChildren(
      element("span", { className: "original" }, entry.text),
      ...tags.map((tag) => element("span", { className: classes("tag", tag === "Search failed" && "alarm") }, tag)),
      element("span", { className: "translation" }, mode.summary(entry, answer)),
    );
    tr.cells[2].textContent = mode.statuses[answer.view.status] ?? percent(answer.candidates[0]);
  }

  #paintControls() {
    for (const chip of $("#filters").children) {
      const count = this.review.entries.filter(FILTERS[chip.name]).length;
      const isIdle = !count || (chip.name === "To review" && count === this.review.entries.length);
      chip.replaceChildren(chip.name, element("b", {}, count.toLocaleString("en")));
      chip.ariaPressed = chip.name === this.#filter;
      chip.hidden = isIdle && chip.name !== this.#filter;
    }
    const count = this.#approvable().length;
    $("#approve-all").textContent = `${this.review.mode.approve} ${counted(count, this.review.mode.noun)}`;
    $("#approve-all").hidden = count < 2;
  }

  #moveFocus(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const from = event.target.id === "query" ? -1 : event.target.closest("tbody tr")?.sectionRowIndex;
    if (!step || from === undefined || event.isComposing) return;
    event.preventDefault();
    this.#fill(from + 2);
    (this.#body.rows[from + step]?.querySelector("button") ?? (step < 0 ? $("#query") : event.target)).focus();
  }
}
