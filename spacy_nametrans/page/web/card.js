// The card of one entry: what to decide, the candidates, and the reasons for each.

function cardContent(review) {
  const { entry, answer, mode } = review;
  const problem = mode.problem(entry);
  return [
    element(
      "div",
      { className: "top" },
      cardHead(review),
      problem && element("p", { className: "problem" }, problem),
      decisionForm(review),
    ),
    element("ol", { className: "candidates" }, answer.candidates.map((found) => candidateItem(review, found))),
  ];
}

function cardHead(review) {
  const { entry, mention, mode } = review;
  const step = (text, ariaLabel, distance) => button("icon", text, () => review.stepMention(distance), { ariaLabel });
  const count = entry.mentions.length;
  const steps = [step("‹", "Previous mention", -1), `${mention + 1} of ${count}`, step("›", "Next mention", 1)];
  return element(
    "div",
    { className: "head" },
    element("h2", { id: "card-name" }, entry.text, " ", element("small", {}, mode.kinds[entry.kind])),
    count > 1 && element("span", { className: "stepper" }, steps),
    button("icon", "×", () => review.close(), { ariaLabel: "Close" }),
  );
}

function decisionForm(review) {
  const { entry, answer, mode } = review;
  const value = answer.view.text || answer.candidates[0].text;
  const field = element("textarea", { id: "correction", rows: 1, value, ariaLabel: "Translation", spellcheck: false });
  const isDecided = entry.decision?.translation === value;
  const submit = element("button", { className: "button primary" });
  const showAction = () => {
    const isUnchanged = field.value === value;
    submit.textContent = !isUnchanged ? "Use this" : isDecided ? `✓ ${mode.statuses[answer.view.status]}` : mode.approve;
    submit.disabled = isUnchanged && isDecided;
  };
  const onsubmit = (event) => {
    event.preventDefault();
    review.decide(field.value);
  };
  showAction();
  field.oninput = showAction;
  onEnter(field, onsubmit);
  const isDismissed = answer.view.status === "dismissed";
  const actions = [
    mode.canRewrite(entry) && submit,
    button("button", isDismissed ? `✓ ${mode.dismiss}` : mode.dismiss, () => review.dismiss(), { disabled: isDismissed }),
    entry.decision && button("link", "Reset", () => review.reset()),
    button("link next", "Next →", () => review.stepRow(1), { disabled: !review.list.neighbour(1) }),
  ];
  return element(
    "form",
    { onsubmit },
    mode.canRewrite(entry) && field,
    element("p", { id: "refusal", role: "alert" }),
    element("div", { className: "actions" }, actions),
  );
}

function candidateItem(review, found) {
  const isChosen = found.text === review.answer.view.text;
  const text = [element("strong", {}, found.text), element("span", {}, percent(found))];
  const properties = { ariaPressed: isChosen, disabled: !review.mode.canRewrite(review.entry) };
  const how = found.reasons.length
    ? element("details", { open: isChosen }, element("summary", {}, found.how), found.reasons.map(reason))
    : element("p", { className: "how" }, found.how);
  return element("li", {}, button("choice", text, () => review.decide(found.text), properties), how);
}

function reason({ text, quote, steps, cite, url }) {
  if (steps) return stepList(steps);
  const source = url ? element("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, cite) : cite;
  if (!quote) return element("p", {}, text, source && " ", source);
  const pieces = quote.map((piece, place) => (place % 2 ? element("mark", {}, piece) : piece));
  return element("blockquote", {}, pieces, element("cite", {}, source));
}

function stepList(steps) {
  const item = ([role, source, target, parts]) => {
    const pair = [source || "(added)", element("i", {}, " → "), target || "(left out)"];
    const line = element("div", {}, element("span", {}, pair), element("small", {}, role));
    return element("li", {}, line, parts.length && stepList(parts));
  };
  return element("ul", { className: "steps" }, steps.map(item));
}
