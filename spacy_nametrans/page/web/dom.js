// Making elements. Strings become text nodes, so nothing from a document is ever read as markup.

const $ = (selector) => document.querySelector(selector);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

function button(className, text, onclick, properties = {}) {
  return element("button", { type: "button", className, onclick, ...properties }, text);
}

// Not the Enter with which an input method confirms characters. Safari tells that one only by its key code.
function onEnter(field, action) {
  field.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) action(event);
  };
}

function classes(...names) {
  return names.filter(Boolean).join(" ");
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function percent(candidate) {
  return candidate.percent ? `${candidate.percent}%` : "<1%";
}

function hasHan(text) {
  return /\p{Script=Han}/u.test(text);
}

function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type: `${type};charset=utf-8` }));
  element("a", { href, download: name }).click();
}

// The name of this page's file, after which saved files are named.
function pageName() {
  return decodeURIComponent(location.pathname).match(/([^/]+)\.html?$/i)?.[1] ?? "names";
}
