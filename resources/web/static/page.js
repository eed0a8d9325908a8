// Saves each field as it changes, follows a running job, and takes dropped files. The server draws every page.
"use strict";

const POLL_MS = 400;
const TYPING_PAUSE_MS = 700;
const $ = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

let queue = Promise.resolve(); // requests go one at a time, so that they arrive in the order of the edits
let queued = 0;
let polling, typing;
let isPressed = false; // a page that is redrawn between press and release would lose the click
const unsaved = new Set(); // the ids of fields that have been typed in since they were last sent

function ask(address, options) {
  queued += 1;
  queue = queue
    .then(() => fetch(address, options))
    .then(async (response) => {
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("#page");
      while (isPressed) await new Promise((resume) => setTimeout(resume, 50));
      if (!fresh) throw new Error("refused");
      if (queued === 1 || fresh.querySelector("[role=alert]")) show(fresh);
    })
    .catch(() => showStopped())
    .finally(() => (queued -= 1));
}

function show(fresh) {
  const focused = document.activeElement;
  const typed = new Map([...unsaved].map((id) => [id, document.getElementById(id)?.value]));
  const caret = [focused.selectionStart, focused.selectionEnd];
  for (const details of all("details[open]")) fresh.querySelector(`#${details.id}`)?.setAttribute("open", "");
  $("#page").replaceWith(fresh);
  for (const [id, value] of typed) if (document.getElementById(id)) document.getElementById(id).value = value;
  const again = focused.id && document.getElementById(focused.id);
  if (again) again.focus({ preventScroll: true });
  if (again && typeof caret[0] === "number") again.setSelectionRange(...caret);
  followJob();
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
  if (target.matches("[data-live] select, [data-live] [type=checkbox]")) save(target);
});

// Not "change", which a field that has been redrawn while it was typed in would never send.
document.addEventListener("focusout", ({ target }) => {
  if (unsaved.has(target.id)) setTimeout(() => target.isConnected && unsaved.has(target.id) && save(target));
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.matches("[data-live]")) {
    event.preventDefault();
    save(form.elements[0]);
  } else if (form.method === "post" && (queued || unsaved.size)) {
    event.preventDefault(); // Make must come after the setting that was just changed
    const again = () => (document.getElementById(event.submitter.id) ?? event.submitter).click();
    setTimeout(() => queue.then(() => setTimeout(again)));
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
    setTimeout(() => queue.then(() => location.assign(address)));
  }
});

document.addEventListener("pointerdown", ({ target }) => (isPressed = !target.matches("select")));
for (const name of ["pointerup", "pointercancel"]) document.addEventListener(name, () => (isPressed = false));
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
