"use strict";
// Without this script a rule opens when it is the target of the address. This adds toggling, filters and buttons.
const form = document.getElementById("Filters");
const rules = [...document.querySelectorAll(".rule")];
const targets = document.body.style.getPropertyValue("--targets");
let typing = false;

function setOpen(rule, open) {
  rule.classList.toggle("open", open);
  rule.querySelector(".opener").setAttribute("aria-expanded", open);
  if (open) {
    showAnswers(rule);
  }
}

// A large graph scrolls, and what matters in it is where the search ends.
function showAnswers(part) {
  for (const answer of part.querySelectorAll(".rows .answer")) {
    const canvas = answer.closest(".canvas");
    const [box, frame] = [answer.getBoundingClientRect(), canvas.getBoundingClientRect()];
    canvas.scrollBy(box.left - frame.left - 12, box.top - frame.top - canvas.clientHeight / 2);
  }
}

function filter() {
  const { text, verdict, component, profile, target } = Object.fromEntries(new FormData(form));
  const words = text.toLowerCase().split(/\s+/);
  const cell = `.line > ${target ? `[data-column="${target}"]` : ""}[data-mark${verdict ? `="${verdict}"` : ""}]`;
  for (const rule of rules) {
    const said = rule.querySelector("th").textContent.toLowerCase();
    rule.hidden = !(
      words.every((word) => said.includes(word)) &&
      (!component || rule.closest(".component").dataset.component === component) &&
      (!profile || rule.dataset.profile === profile) &&
      rule.querySelector(cell)
    );
  }
  for (const part of document.querySelectorAll("[data-column]")) {
    part.hidden = target !== "" && part.dataset.column !== target;
  }
  document.body.style.setProperty("--targets", target ? 1 : targets);
  for (const group of document.querySelectorAll(".component")) {
    group.hidden = !group.querySelector(".rule:not([hidden])");
  }
  const shown = rules.filter((rule) => !rule.hidden).length;
  document.getElementById("Shown").value = `${shown} of ${rules.length}`;
  document.getElementById("Nothing").hidden = shown > 0;
  clearHeading();
}

// Whatever the browser scrolls to, the focus included, then stops below the sticky names of the targets.
function clearHeading() {
  const heights = [...document.querySelectorAll(".matrix thead")].map((heading) => heading.offsetHeight);
  document.documentElement.style.scrollPaddingTop = `${Math.max(0, ...heights) + 12}px`;
}

// RULE/TARGET may have the target's name as the page shows it, where the id has one that is safe in a file name.
function named(fragment) {
  const id = new URLSearchParams(`id=${fragment.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("id");
  const [, rule, name] = /^([^/]*)\/(.*)/s.exec(id) ?? [];
  const target = [...form.elements.target.options].find(({ text }) => text === name);
  return document.getElementById(id) ?? document.getElementById(`${rule}/${target?.value}`);
}

// The address is the page's whole state: its query holds the filters, and its fragment the place.
function followAddress() {
  const query = new URLSearchParams(location.search);
  for (const control of form.querySelectorAll("[name]")) {
    const wanted = query.get(control.name) ?? "";
    // People write a name as the page shows it. A link made for another run may have one that this page lacks.
    const options = [...(control.options ?? [])];
    const option = options.find(({ value }) => value === wanted) ?? options.find(({ text }) => text === wanted);
    control.value = control.options ? (option?.value ?? "") : wanted;
  }
  filter();
  typing = false;
  const filtered = [...new FormData(form).values()].some(Boolean);
  const place = named(location.hash.slice(1)) ?? (filtered ? document.getElementById("Rules") : null);
  if (place?.closest("[hidden]")) {
    form.reset();
    writeAddress(location.hash, "replaceState");
  }
  if (place?.closest(".rule")) {
    setOpen(place.closest(".rule"), true);
  }
  if (place) {
    place.closest(".finding")?.setAttribute("open", "");
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
    place.scrollIntoView();
  }
}

function writeAddress(hash, step) {
  const address = new URL(location);
  address.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  address.hash = hash;
  history[step](null, "", address);
  filter();
}

// The newer clipboard interface is withheld from a page that a CI server serves without TLS.
function copy(button) {
  getSelection().selectAllChildren(button.previousElementSibling);
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  button.addEventListener("blur", () => (button.textContent = "Copy"), { once: true });
}

function toggle(opener) {
  const rule = opener.closest(".rule");
  const open = !rule.classList.contains("open");
  setOpen(rule, open);
  history.replaceState(null, "", open ? opener.hash : location.pathname + location.search);
}

document.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  const link = event.target.closest("a");
  const line = event.target.closest(".line");
  if (link?.matches(".opener") || (line && !link && getSelection().isCollapsed)) {
    event.preventDefault();
    toggle(line.querySelector(".opener"));
  } else if (/^[#?]/.test(link?.getAttribute("href"))) {
    event.preventDefault();
    history.pushState(null, "", link.href);
    followAddress();
  } else if (event.target.matches(".command button")) {
    copy(event.target);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === " " && event.target.matches(".opener")) {
    event.preventDefault();
    toggle(event.target);
  } else if (event.key === "/" && !event.target.matches("input, select")) {
    event.preventDefault();
    form.elements.text.focus();
  }
});

// In a large graph, pointing at a node picks out its edges.
document.addEventListener("pointerover", (event) => {
  const node = event.target.closest(".node")?.dataset.node;
  for (const edge of event.target.closest(".canvas")?.querySelectorAll(".edge") ?? []) {
    edge.classList.toggle("faded", node !== undefined && edge.dataset.from !== node && edge.dataset.to !== node);
  }
});

// Back undoes a choice, or all that was typed in one go.
function chosen(control) {
  const typed = control.matches("input");
  writeAddress("", typed && typing ? "replaceState" : "pushState");
  typing = typed;
}

form.addEventListener("input", ({ target }) => target.matches("input") && chosen(target));
form.addEventListener("change", ({ target }) => target.matches("select") && chosen(target));
document.querySelectorAll(".finding").forEach((finding) => finding.addEventListener("toggle", () => showAnswers(finding)));
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("popstate", followAddress);
addEventListener("resize", clearHeading);
document.documentElement.classList.add("scripted");
form.hidden = false;
rules.forEach((rule) => setOpen(rule, false));
document.querySelectorAll(".finding[open]").forEach(showAnswers);
followAddress();

// The threads of a race come as columns of text, which wrapping would jumble. As lanes they stack on a narrow screen.
for (const explanation of document.querySelectorAll(".explanation")) {
  const lines = explanation.textContent.split("\n");
  const start = lines.findIndex((line) => /^thread 1\b.* \| thread 2\b/.test(line));
  if (start < 0) {
    continue;
  }
  const bars = [...lines[start].matchAll(/\|/g)].map(({ index }) => index);
  const length = lines.slice(start).concat("").findIndex((line) => line[bars[0]] !== "|");
  const lanes = document.createElement("div");
  lanes.className = "lanes";
  for (const [i, bar] of [-2, ...bars].entries()) {
    const cells = lines.slice(start, start + length).map((line) => line.slice(bar + 2, bars[i]).trimEnd());
    lanes.appendChild(document.createElement("div")).textContent = cells.join("\n").trimEnd();
  }
  explanation.replaceChildren(lines.slice(0, start).join("\n"), lanes, lines.slice(start + length).join("\n"));
}

// A page that is opened from disk knows where its files are, even if the report has been moved.
for (const link of location.protocol === "file:" ? document.querySelectorAll("a[data-word]") : []) {
  const file = decodeURIComponent(link.pathname);
  const quoted = /^[\w@+./-]+$/.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`;
  for (const command of link.closest(".failure").querySelectorAll(".command code")) {
    command.textContent = command.textContent.replace(` ${link.dataset.word}`, () => ` ${quoted}`);
  }
}
