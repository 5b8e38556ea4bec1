// The page of findings. Accepting one changes the translation; nothing else does.

const KINDS = {
  glossary: "Breaks the glossary",
  record: "Differs from the record",
  inconsistent: "Varies in the document",
  untranslated: "Left untranslated",
  missing: "Missing",
};

// A new "Ltd." at the end of a sentence shares its full stop.
function mended(review, { pieces }) {
  const change = (piece) => typeof piece === "number" && review.entries[piece].decision?.translation;
  const wording = (piece, place) => {
    if (typeof piece === "number") return change(piece) || review.entries[piece].found;
    return (change(pieces[place - 1]) || "").endsWith(".") ? piece.replace(/^\./, "") : piece;
  };
  return pieces.map(wording).join("");
}

function saveOne(review, translation) {
  const [, stem = "translation", suffix] = translation.file.match(/^(.+?)(\.[^.]*)?$/) ?? [];
  const line = suffix?.match(/\d+$/)?.[0]; // of a document in JSON Lines
  const file = `${stem}${line ? `-${line}` : ""}-mended${suffix === ".md" ? suffix : ".txt"}`;
  download(file, "text/plain", mended(review, translation));
  review.say(`Saved ${file}`);
}

function saveAll(review) {
  const { translations } = review.data;
  review.work.isSaved = true;
  if (translations.length === 1) return saveOne(review, translations[0]);
  const lines = translations.map((one) => `${JSON.stringify({ file: one.file, text: mended(review, one) })}\n`);
  const file = `${pageName()}-mended.jsonl`;
  download(file, "application/jsonl", lines.join(""));
  review.say(`Saved ${counted(lines.length, "translation")} in ${file}`);
}

function paintFinding(mark, entry, { text, status, className }) {
  if (mark.closest(".source")) return paintMark(mark, className, entry.found === null ? text : "");
  const isReplaced = status === "approved" || status === "corrected";
  mark.textContent = isReplaced ? text : entry.found;
  paintMark(mark, className, isReplaced ? entry.found : text);
}

const review = new Review({
  noun: "finding",
  nothing: "Nothing was found wrong with the names.",
  kinds: KINDS,
  approve: "Accept",
  dismiss: "Leave as it is",
  statuses: { approved: "Accepted", corrected: "Corrected", dismissed: "Left" },
  save: saveAll,
  canRewrite: (entry) => entry.found !== null,
  problem: (entry) => entry.message,
  tags: (entry) => [KINDS[entry.kind]],
  summary: ({ found }, { view }) => [found, view.text].filter(Boolean).join(" → "),
  paint: paintFinding,
  refusal: (entry) => entry.found === null && "Nothing here can be replaced. Add the name in your editor.",
  decision: (review, entry) => review.work.decisions.get(entry.id),
  view: (review, entry, answer) => decidedView(entry) ?? { text: answer.candidates[0].text, status: "open" },
  changes: (review, entry, text) => [[entry.id, decisionOn(entry, text === entry.found ? "" : text)]],
});

for (const save of document.querySelectorAll("[data-save]")) {
  save.hidden = review.data.translations.length < 2;
  save.onclick = () => saveOne(review, review.data.translations[save.dataset.save]);
}
