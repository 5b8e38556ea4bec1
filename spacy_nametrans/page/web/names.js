// The page of names. A decision holds for every mention, as its row in a glossary will.

const NOT_A_NAME = "NONE";
const LONGEST_TRANSLATION = 200;

// A short form's share of its full name's new translation: the same words if they are still there, else those in their
// place. "Harrison" of "William Harrison" becomes "Harison" of "Will Harison".
function shareOf(short, oldFull, newFull) {
  const [own, before, after] = [short, oldFull, newFull].map((text) => text.split(/[ ·]/));
  if (own.length >= before.length || after.length <= own.length) return newFull;
  if (own.every((word) => after.includes(word))) return short;
  const words = before[0] === own[0] ? after.slice(0, own.length) : after.slice(-own.length);
  return words.join(newFull.includes("·") ? "·" : " ");
}

// Always quoted, and with an apostrophe before what a spreadsheet would run, which `--glossary` takes off again.
function csvCell(text) {
  return `"${text.replace(/^(?=[=+\-@＝＋－＠])/, "'").replaceAll('"', '""')}"`;
}

function saveGlossary(review) {
  const overruled = new Set(review.entries.filter((entry) => !entry.decision).map((entry) => entry.id));
  // This includes names that the page no longer marks, because an earlier glossary said that they are none.
  const decisions = [...review.work.decisions].filter(([id]) => !overruled.has(id));
  const rows = decisions.map(([, one]) => [one.name, one.translation, one.translation ? one.label : NOT_A_NAME]);
  const lines = new Set(rows.map((row) => row.map(csvCell).join(",")));
  if (!lines.size) return review.say("Nothing to save yet. Approve or correct a name first.");
  const file = `${pageName()}-glossary.csv`;
  download(file, "text/csv", ["\ufeffname,translation,label", ...lines, ""].join("\r\n"));
  review.work.isSaved = true;
  review.say(`Saved ${counted(lines.size, "name")}. Next time, pass --glossary ${file}`);
}

const LABELS = { PERSON: "Person", ORG: "Organization", LOC: "Place" };

new Review({
  noun: "name",
  nothing: "No names were found.",
  kinds: LABELS,
  approve: "Approve",
  dismiss: "Not a name",
  statuses: {
    approved: "Approved",
    corrected: "Corrected",
    dismissed: "Not a name",
    followed: "Follows",
    listed: "Glossary",
  },
  save: saveGlossary,
  canRewrite: () => true,
  problem: () => "",
  tags: () => [],
  summary: (entry, answer) => answer.view.text,
  paint: (mark, entry, view) => paintMark(mark, view.className, view.text),

  refusal(entry, text) {
    if (hasHan(entry.text) && hasHan(text)) return "A Chinese name needs a translation without Chinese characters.";
    return text.length > LONGEST_TRANSLATION && `A name has at most ${LONGEST_TRANSLATION} characters.`;
  },

  // A glossary row that has changed since the decision is the newer word.
  decision(review, entry) {
    const decision = review.work.decisions.get(entry.id);
    const listed = entry.usual.listed && entry.usual.leader === undefined && entry.usual.candidates[0].text;
    return decision && listed && ![decision.was, decision.translation].includes(listed) ? undefined : decision;
  },

  view(review, entry, answer) {
    if (entry.decision) return decidedView(entry);
    const { text } = answer.candidates[0];
    const full = review.entries[answer.leader];
    if (!full?.decision?.translation) return { text, status: answer.listed ? "listed" : "open" };
    const [before, after] = [full.usual.candidates[0].text, full.decision.translation];
    return { text: entry.label === "PERSON" ? shareOf(text, before, after) : after, status: "followed" };
  },

  // "Not a name" holds for a text whatever its label, so it is said and taken back for all labels at once.
  changes(review, entry, translation) {
    const pairs = [[entry.id, decisionOn(entry, translation)]];
    for (const id of Object.keys(LABELS).map((label) => `${label} ${entry.key}`)) {
      if (id === entry.id) continue;
      if (translation === "") pairs.push([id, decisionOn(entry, "")]);
      else if (review.work.decisions.get(id)?.translation === "") pairs.push([id, undefined]);
    }
    return pairs;
  },
});
