// Search, and the comparison of two variants. The data comes as a script, because a page opened from a file cannot fetch.
"use strict";

/** @type {{index: string[][], facts: Record<string, Record<string, string>>}} */
const data = Reflect.get(window, "shinpan");
const parameters = new URLSearchParams(location.search);

/**
 * @param {string} tag
 * @param {...(Node | string)} children Strings stay text.
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {string} text @param {string} href */
const link = (text, href) => Object.assign(element("a", text), { href });

/** @param {string} text */
const say = (text) => document.getElementById("status")?.replaceChildren(text);

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase();

/** @param {HTMLInputElement} box @param {HTMLElement} results */
function search(box, results) {
  const words = folded(box.value).split(/\s+/).filter(Boolean);
  /** @param {string} text */
  const matches = (text) => words.filter((word) => folded(text).includes(word)).length;
  const found = data.index.filter((entry) => words.length > 0 && matches(entry.join(" ")) === words.length);
  found.sort((a, b) => matches(b[0]) - matches(a[0]));
  results.replaceChildren(...found.flatMap(([title, href, line]) => [element("dt", link(title, href)), element("dd", line)]));
  say(words.length ? `${found.length} found for "${box.value}".` : "Type a rule, a piece or a variant, in English, Japanese or Chinese.");
}

/** @param {string[]} ids @param {HTMLElement} table */
function compare(ids, table) {
  const [first, second] = ids.map((id) => data.facts[id]);
  const names = Object.keys({ ...first, ...second }).filter((name) => first[name] !== second[name]);
  const heading = element("tr", element("th", "Field"), ...ids.map((id) => element("th", link(id, `variants/${id}.html`))));
  const cells = (/** @type {string} */ name) => [first, second].map((facts) => element("td", facts[name] ?? "—"));
  table.replaceChildren(heading, ...names.map((name) => element("tr", element("th", element("code", name)), ...cells(name))));
  say(names.length ? `${names.length} ${names.length === 1 ? "difference" : "differences"}.` : "Their rules are the same.");
}

const [box, results, table] = ["query", "results", "differences"].map((id) => document.getElementById(id));
if (results && box instanceof HTMLInputElement) {
  box.value = parameters.get("q") ?? "";
  box.addEventListener("input", () => search(box, results));
  search(box, results);
}
if (table) {
  const choices = [...document.querySelectorAll("select")];
  const show = () => compare(choices.map((choice) => choice.value), table);
  for (const choice of choices) {
    const wanted = parameters.get(choice.id) ?? "";
    if (Object.hasOwn(data.facts, wanted)) choice.value = wanted;
    choice.addEventListener("change", () => {
      history.replaceState(null, "", `?${new URLSearchParams(choices.map(({ id, value }) => [id, value]))}`);
      show();
    });
  }
  show();
}
