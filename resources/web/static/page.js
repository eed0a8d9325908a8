// Saves each field as it changes, follows a running job, and takes dropped files. The server draws every page.
"use strict";

const POLL_MS = 400;
const TYPING_PAUSE_MS = 700;
const $ = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

let queue = Promise.resolve(); // requests go one at a time, so that they arrive in the order of the edits
let queued = 0;
let polling, typing;
const unsaved = new Set(); // the ids of fields that have been typed in since they were last sent

function ask(address, options) {
  queued += 1;
  queue = queue
    .then(() => fetch(address, options))
    .then(async (response) => {
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("#page");
      if (!fresh) throw new Error("refused");
      if (queued === 1 || fresh.querySelector("[role=alert]")) show(fresh);
    })
    .catch(() => showStopped())
    .finally(() => (queued -= 1));
}

function show(fresh) {
  update($("#page"), fresh);
  followJob();
}

// Changes only what differs, so that the focus, an open list and a half-made click all survive.
function update(old, fresh) {
  if (!old.tagName) return void (old.nodeValue = fresh.nodeValue);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || old.getAttribute(name) === fresh.getAttribute(name)) continue;
    if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    else old.removeAttribute(name);
  }
  const shown = { value: fresh.value, checked: fresh.checked };
  let place = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    let match = place;
    while (match && (keyOf(match) !== keyOf(child) || (!child.tagName && match !== place))) match = match.nextSibling;
    if (!match) {
      old.insertBefore(child, place);
      continue;
    }
    while (place !== match) place = removed(place);
    update(match, child);
    place = match.nextSibling;
  }
  while (place) place = removed(place);
  if (old.matches("input, select, textarea") && !unsaved.has(old.id)) {
    for (const [name, value] of Object.entries(shown)) if (old[name] !== value) old[name] = value;
  }
}

function keyOf(node) {
  return `${node.nodeName} ${node.id} ${node.className} ${node.getAttribute?.("action")?.split("?")[0]}`;
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function showStopped() {
  const banner = Object.assign(document.createElement("p"), { className: "banner fault", role: "alert" });
  banner.textContent = "Gridpress is not running, so this change was not saved. Start it again; your books are kept.";
  $("main").prepend(banner);
}

function followJob() {
  clearTimeout(polling);
  const address = $("#page").dataset.waiting;
  if (address) polling = setTimeout(() => ask(address), POLL_MS);
}

function send(form) {
  return { method: "POST", body: new URLSearchParams(new FormData(form)), keepalive: true };
}

function save(field) {
  unsaved.delete(field.id);
  ask(field.form.action, send(field.form));
}

function afterSaving(go) {
  for (const id of [...unsaved]) save(document.getElementById(id));
  queue.then(() => setTimeout(go));
}

// Text is also saved while it is typed, quietly, so that closing the tab in the middle of a clue loses nothing.
function saveQuietly() {
  for (const id of unsaved) {
    const field = document.getElementById(id);
    if (field && field.inputMode !== "decimal") fetch(field.form.action, { ...send(field.form), redirect: "manual" });
  }
}

function filterThemes(text) {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  for (const collection of all(".collection")) {
    const tiles = all(".tile", collection);
    for (const tile of tiles) tile.hidden = !words.every((word) => ` ${tile.dataset.words}`.includes(` ${word}`));
    collection.hidden = tiles.every((tile) => tile.hidden);
    collection.open = words.length > 0;
  }
}

function countThemes() {
  const count = all("[name=theme]:checked").length;
  $("#add").textContent = count ? `Add ${count} theme${count === 1 ? "" : "s"}` : "Add themes";
}

document.addEventListener("input", ({ target }) => {
  if (target.id === "find") filterThemes(target.value);
  if (target.matches("[data-live] input:not([type=checkbox]), [data-live] textarea")) {
    unsaved.add(target.id);
    clearTimeout(typing);
    typing = setTimeout(saveQuietly, TYPING_PAUSE_MS);
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "files") target.form.submit();
  if (target.name === "theme") countThemes();
  if (target.matches("[data-live] *")) save(target);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.matches("[data-live]")) {
    event.preventDefault();
    save(form.elements[0]);
  } else if (form.method === "post" && (queued || unsaved.size)) {
    event.preventDefault(); // Make must come after the setting that was just changed
    afterSaving(() => event.submitter.click());
  }
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches("[data-tick-all]")) {
    for (const box of all(".tile:not([hidden]) input", target.parentElement)) box.checked = true;
    countThemes();
  } else if (target.matches("[data-turn]")) {
    event.preventDefault();
    history.replaceState(null, "", target.href);
    ask(target.href);
  } else if (target.matches("[data-back]") && history.length > 1) {
    event.preventDefault();
    history.back();
  } else if (target.closest("a[href]") && (queued || unsaved.size) && !event.ctrlKey && !event.metaKey) {
    event.preventDefault(); // the next step must show the change that is still on its way
    const address = target.closest("a").href;
    afterSaving(() => location.assign(address));
  }
});

addEventListener("pagehide", saveQuietly);

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault(); // or the browser would leave the book for the file
  if ($("#files")) {
    $("#files").files = event.dataTransfer.files;
    $("#files").form.submit();
  }
});

followJob();
