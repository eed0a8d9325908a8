// All that the kinds of puzzle share: messages, menus, shortcuts, check, reveal, clear, undo, print and zoom.
//
// A player script ends by calling startPage() with:
//   answers       the right entry for each slot (see progress.js)
//   draw()        shows `progress` and `isMarkedWrong`
//   slots         for each scope in its menus, such as "word", a function that gives the slots meant
//   onKey(event)  returns true if it used the key
//   focus()       takes the keyboard
//   show(slot)    brings the cursor into sight, first moving it to the slot if one is given
//   resume(place) returns to what it last gave to rememberPlace(), if anything
//   actions       optional: buttons of its own, by id
//   zoomsAtStart  optional: whether a grid with tiny squares opens zoomed

const MESSAGE_MILLISECONDS = 4000;
const VIEW_KEY = `${data.key}-view`;
const SHORTCUTS = { k: "check", z: "undo", y: "redo", "Shift+z": "redo" };

let player;
let progress;
let fading;
const view = { ...readStored(VIEW_KEY) };
const wrongEntries = new Map(); // by slot, as Check last found them

const isMarkedWrong = (slot) => wrongEntries.get(slot) === progress.entry(slot);
const isFinished = () => progress.slots.every((slot) => progress.isRight(slot));

function say(name, values) {
  const status = one("#status");
  status.textContent = phrase(name, values);
  status.className = name === "solved" ? "shown good" : "shown";
  clearTimeout(fading);
  fading = setTimeout(() => status.classList.remove("shown"), MESSAGE_MILLISECONDS);
}

function rememberPlace(place) {
  view.place = place;
  writeStored(VIEW_KEY, view);
}

function redraw() {
  const { share, outcome } = progress.summary;
  player.draw();
  showMeter(share);
  document.body.dataset.outcome = outcome;
  one("#undo").disabled = !progress.state.past.length;
  one("#redo").disabled = !progress.state.future.length;
}

// The one way to change entries. Returns whether anything changed.
function play(changes) {
  const wasFull = progress.summary.share === 1;
  const changed = progress.move(changes);
  redraw();
  if (changed && isFinished()) say(progress.summary.outcome);
  else if (!wasFull && progress.summary.share === 1) say("full");
  return changed;
}

function check() {
  const wrong = progress.slots.filter((slot) => progress.entry(slot) && !progress.isRight(slot));
  for (const slot of wrong) wrongEntries.set(slot, progress.entry(slot));
  redraw();
  const { outcome } = progress.summary;
  const [single, several] = /\d/.test(progress.answers[0]) ? ["wrong_digit", "wrong_digits"] : ["wrong_letter", "wrong_letters"];
  if (wrong.length) say(wrong.length === 1 ? single : several, { count: wrong.length });
  else say({ new: "nothing_to_check", started: "right_so_far" }[outcome] ?? outcome);
}

const slotsIn = (scope) => (scope === "all" ? progress.slots : player.slots[scope]());

function reveal(scope) {
  play(slotsIn(scope).map((slot) => [slot, progress.answers[slot], true]));
}

function clear(scope) {
  if (play(slotsIn(scope).map((slot) => [slot, ""])) && scope === "all") say("cleared");
}

function afterTravel(slots) {
  one("#status").classList.remove("shown");
  redraw();
  if (slots.length === 1) player.show(slots[0]);
}

// The style sheet prints a blank puzzle unless told otherwise, so the browser's own Print is blank too.
function printPage(scope) {
  document.body.classList.toggle("print-entries", scope === "entries");
  window.print();
}

function toggleZoom() {
  view.zoomed = !isZoomed();
  writeStored(VIEW_KEY, view);
  setZoom(view.zoomed);
  player.show();
}

const ACTIONS = {
  check,
  reveal,
  clear,
  print: printPage,
  zoom: toggleZoom,
  undo: () => afterTravel(progress.undo()),
  redo: () => afterTravel(progress.redo()),
};

function closeMenus(except) {
  for (const menu of all("details")) if (menu !== except) menu.open = false;
}

// A button's id is its action, then any scope: "reveal-word".
function act(id) {
  const [name, scope] = id.split("-");
  closeMenus();
  player.focus();
  progress.load();
  if (player.actions?.[id]) player.actions[id]();
  else ACTIONS[name](scope);
}

function onClick({ target }) {
  const button = target.closest("button[id]");
  const menu = target.closest("details");
  if (button) return act(button.id);
  closeMenus(menu);
  if (menu?.open) player.focus(); // this click is about to close it
}

function onMenuKey(event, menu) {
  const choices = [...menu.querySelectorAll("button")];
  const at = choices.indexOf(document.activeElement);
  if (event.key === "ArrowDown") choices[(at + 1) % choices.length].focus();
  else if (event.key === "ArrowUp") choices.at(Math.max(at, 0) - 1).focus();
  else if (event.key === "Escape") {
    closeMenus();
    player.focus();
  } else return false;
  return true;
}

function onShortcut(event) {
  // On a Greek or Cyrillic keyboard, a shortcut goes by where its key is.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const id = SHORTCUTS[event.shiftKey ? `Shift+${letter}` : letter];
  if (!id || !document.getElementById(id)) return false;
  act(id);
  return true;
}

function usesKey(event) {
  if (event.isComposing) return false;
  if (event.metaKey || event.ctrlKey) return !event.altKey && onShortcut(event); // Ctrl with Alt is AltGr
  const menu = one("details[open]");
  if (menu && onMenuKey(event, menu)) return true;
  const pressesControl = event.target.closest("button, summary, a") && ["Enter", " ", "Tab"].includes(event.key);
  if (pressesControl || event.altKey) return false;
  if (player.onKey(event)) {
    closeMenus();
    player.focus();
    return true;
  }
  if (event.key === "Escape") one(".tools button, .tools summary").focus();
  return false;
}

function showBookLinks() {
  const index = location.hash.startsWith(FROM_INDEX) && location.hash.slice(FROM_INDEX.length);
  if (!/^[\w%.-]+$/.test(index || "")) return;
  one("#to-index").href = index;
  for (const link of all("nav [rel]")) link.hash = location.hash;
  one("nav").hidden = false;
}

function startPage(chosen) {
  player = chosen;
  progress = new Progress(player.answers);
  writeStored(PAGE_MARK, true);
  if (location.hash === ASK_PROGRESS && location.protocol === "file:" && parent !== window) {
    return parent.postMessage({ key: data.key, summary: progress.summary }, "*");
  }
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", (event) => usesKey(event) && event.preventDefault());
  addEventListener("afterprint", () => document.body.classList.remove("print-entries"));
  addEventListener("resize", () => setZoom(isZoomed()));
  onStoredChange(() => {
    progress.load();
    redraw();
  });
  showBookLinks();
  setZoom(view.zoomed ?? Boolean(player.zoomsAtStart && squareSize() < TINY_SQUARE));
  player.resume(view.place);
  redraw();
  player.focus();
  if (view.place || isZoomed()) player.show();
}
