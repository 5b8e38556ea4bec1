// The marks in the documents: how they look, and going to them and back.

// A translation above its name cannot wrap. From these widths, in ems, it follows the name instead: in a narrow column,
// and in any.
const WIDE = 17;
const WIDER = 31;
const GLOSS_SIZE = 0.7;
const FRAMES_TO_SETTLE = 10; // more would keep the reader from scrolling on
const ROOM_ABOVE = 44; // in pixels, for a name's translation and its document's heading

function widthOf(text) {
  return (text.length + (text.match(/[^\0-\u2e7f]/g)?.length ?? 0)) / 2;
}

function paintMark(mark, className, gloss) {
  const width = Math.max(widthOf(mark.textContent), GLOSS_SIZE * widthOf(gloss));
  const isCurrent = mark.classList.contains("current");
  mark.className = classes("name", className, width > WIDE && "wide", width > WIDER && "wider", isCurrent && "current");
  mark.dataset.gloss = gloss;
}

class Marks {
  #current = [];
  #bookmark = null;
  #frame = 0;

  // Gives each entry its `mentions`, each with its `marks` and `answer`, and each answer its `marks`.
  constructor(entries, onOpen) {
    for (const mark of document.querySelectorAll("main .name")) {
      const entry = entries[mark.dataset.entry];
      const answer = entry.answers[mark.dataset.answer];
      answer.marks.push(mark);
      (entry.mentions[mark.dataset.mention] ??= { answer, marks: [] }).marks.push(mark);
      mark.tabIndex = 0;
      mark.role = "button";
    }
    const open = (mark) => onOpen(entries[mark.dataset.entry], Number(mark.dataset.mention), mark);
    $("main").onclick = ({ target }) => {
      if (target.matches(".name") && getSelection().isCollapsed) open(target);
    };
    $("main").onkeydown = (event) => {
      if (!event.target.matches(".name") || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      open(event.target);
    };
    $("#back").onclick = () => this.goBack();
  }

  highlight(marks) {
    for (const mark of this.#current) mark.classList.remove("current");
    for (const mark of (this.#current = marks)) mark.classList.add("current");
  }

  // Scrolls a mark into view unless it is there. After a `jump`, there is a way back.
  reveal(mark, jump) {
    if (!mark || this.#isInView(mark)) return;
    if (jump && !this.#bookmark) {
      const block = [...document.querySelectorAll(".text")].find((one) => one.getBoundingClientRect().bottom > 0);
      this.#setBookmark({ block, top: block.getBoundingClientRect().top });
    }
    this.#scroll(mark, () => (this.#bounds().top * 3 + this.#bounds().bottom * 2) / 5);
  }

  goBack() {
    const bookmark = this.#bookmark;
    this.#setBookmark(null);
    if (bookmark) this.#scroll(bookmark.block, () => bookmark.top);
  }

  #setBookmark(bookmark) {
    this.#bookmark = bookmark;
    $("#back").hidden = !bookmark;
  }

  // Blocks get their true heights only as they come into view, so the target is held in place while they do.
  #scroll(target, top) {
    const align = (framesLeft) => {
      scrollBy(0, target.getBoundingClientRect().top - top());
      if (framesLeft) this.#frame = requestAnimationFrame(() => align(framesLeft - 1));
    };
    cancelAnimationFrame(this.#frame);
    align(FRAMES_TO_SETTLE);
  }

  // The part of the window that neither the header nor, on a phone, the card covers.
  #bounds() {
    const card = $("#card").getBoundingClientRect();
    const bottom = card.height && card.left < innerWidth / 4 ? card.top : innerHeight;
    return { top: $("header").offsetHeight, bottom };
  }

  #isInView(mark) {
    const [box, bounds] = [mark.getBoundingClientRect(), this.#bounds()];
    return box.top - ROOM_ABOVE >= bounds.top && box.bottom <= bounds.bottom;
  }
}
