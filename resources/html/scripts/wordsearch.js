// The player for word searches. Each word is a slot.

const FOUND = "+";
const COLOURS = ["#f2a900", "#2f9bd8", "#ee5d6c", "#3bb273", "#9b6fe0", "#f07f2e", "#1fb5b0", "#df66c0"];
const stroke = one("#stroke");
const words = data.words.map((each, index) => ({ ...each, item: one(`[data-word="${index}"]`) }));
const firstUnfound = () => progress.slots.filter((slot) => !progress.entry(slot)).slice(0, 1);

let cursor = 0;
let anchor = null; // the end of a word that has been tapped, and waits for the other
let pressed = null; // where a finger or the mouse went down
let hinted = null; // the word whose first letter was revealed

function drawLine(line, from, to) {
  const ends = { x1: columnOf(from), y1: rowOf(from), x2: columnOf(to), y2: rowOf(to) };
  for (const [name, value] of Object.entries(ends)) line.setAttribute(name, value + 0.5);
}

function drawStroke(from, to = from) {
  stroke.classList.toggle("shown", from !== null);
  if (from !== null) drawLine(stroke, from, to);
}

function draw() {
  const found = progress.slots.filter((slot) => progress.entry(slot));
  one("#rings").replaceChildren();
  for (const slot of found) {
    const ring = one("#rings").appendChild(document.createElementNS(stroke.namespaceURI, "line"));
    drawLine(ring, words[slot].squares[0], words[slot].squares.at(-1));
    for (const part of [ring, words[slot].item]) part.style.setProperty("--colour", COLOURS[slot % COLOURS.length]);
  }
  words.forEach(({ item }, slot) => item.classList.toggle("done", found.includes(slot)));
  one("#count").textContent = phrase("found", { count: found.length, total: words.length });
  if (found.includes(hinted)) hinted = null;
  for (const marked of all(".cursor, .hinted")) marked.classList.remove("cursor", "hinted");
  squares[cursor].classList.add("cursor");
  if (hinted !== null) squares[words[hinted].squares[0]].classList.add("hinted");
}

function setAnchor(square) {
  anchor = square;
  drawStroke(square);
}

// A finger wanders, so the line keeps to the nearest of the eight directions.
function snapped(from, square) {
  const [down, across] = [rowOf(square) - rowOf(from), columnOf(square) - columnOf(from)];
  const angle = (Math.round(Math.atan2(down, across) / (Math.PI / 4)) * Math.PI) / 4;
  const [rowStep, columnStep] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  for (let length = Math.max(Math.abs(down), Math.abs(across)); ; length--) {
    const end = squareAt(rowOf(from) + rowStep * length, columnOf(from) + columnStep * length);
    if (end !== null) return end;
  }
}

// Returns whether a word that was still to find lies between the two squares.
function tryWord(from, to) {
  const slot = words.findIndex(({ squares: list }) => {
    const ends = [list[0], list.at(-1)];
    return from !== to && ends.includes(from) && ends.includes(to);
  });
  return slot >= 0 && play([[slot, FOUND]]);
}

// Ends a word that an earlier tap began, or else begins one here. So a word's two ends find it, whatever was marked.
function pick(square) {
  setAnchor(tryWord(anchor, square) ? null : square);
}

function squareUnder({ clientX, clientY }) {
  const box = grid.getBoundingClientRect();
  const part = (share, count) => Math.min(count - 1, Math.max(0, Math.floor(share * count)));
  return squareAt(part((clientY - box.top) / box.height, rows), part((clientX - box.left) / box.width, columns));
}

grid.addEventListener("pointerdown", (event) => {
  if (event.button || !event.isPrimary) return;
  grid.setPointerCapture(event.pointerId);
  pressed = squareUnder(event);
  drawStroke(pressed);
});
grid.addEventListener("pointermove", (event) => {
  if (pressed !== null && event.isPrimary) drawStroke(pressed, snapped(pressed, squareUnder(event)));
});
grid.addEventListener("pointerup", (event) => {
  if (pressed === null || !event.isPrimary) return;
  const start = pressed;
  pressed = null;
  cursor = snapped(start, squareUnder(event));
  draw();
  if (cursor === start) return pick(start);
  tryWord(start, cursor);
  setAnchor(null);
});
// A finger that scrolls a zoomed grid keeps the end that it tapped before.
grid.addEventListener("pointercancel", () => {
  pressed = null;
  drawStroke(anchor);
});
// The cursor and the focus ring show only once the keyboard is in use.
document.addEventListener("keydown", () => grid.classList.add("by-keys"));
document.addEventListener("pointerdown", () => grid.classList.remove("by-keys"));
document.addEventListener("click", ({ target }) => target.closest(".frame, button, details") || setAnchor(null));

function moveCursor([down, across]) {
  cursor = squareAt(rowOf(cursor) + down, columnOf(cursor) + across) ?? cursor;
  rememberPlace({ cursor });
  draw();
  keepInSight(cursor);
  if (anchor !== null) drawStroke(anchor, snapped(anchor, cursor));
}

function onKey({ key }) {
  if (pressed !== null) return false;
  if (key in ARROWS) moveCursor(ARROWS[key]);
  else if (key === "Enter" || key === " ") pick(cursor);
  else if (key === "Escape" && anchor !== null) setAnchor(null);
  else return false;
  return true;
}

function revealStart() {
  [hinted = null] = firstUnfound();
  if (hinted === null) return;
  cursor = words[hinted].squares[0];
  setAnchor(cursor);
  draw();
  keepInSight(cursor);
  say("starts_here", { word: words[hinted].clue });
}

startPage({
  answers: words.map(() => FOUND),
  draw,
  onKey,
  focus: () => grid.focus({ preventScroll: true }),
  slots: { word: firstUnfound },
  actions: { "reveal-start": revealStart },
  show: (slot) => slot === undefined && keepInSight(cursor),
  resume(place) {
    if (squares[place?.cursor]) cursor = place.cursor;
  },
});
