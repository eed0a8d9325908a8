const COLOURS = ["#f2a900", "#2f9bd8", "#ee5d6c", "#3bb273", "#9b6fe0", "#f07f2e", "#1fb5b0", "#df66c0"];
const stroke = one("#stroke");

let found = remembered().filter((index) => words[index]);
let anchor = null; // where the line being drawn starts
let cursor = 0;

function drawLine(line, from, to) {
  const ends = { x1: columnOf(from), y1: rowOf(from), x2: columnOf(to), y2: rowOf(to) };
  for (const [name, value] of Object.entries(ends)) line.setAttribute(name, value + 0.5);
}

function setFound(indices) {
  found = [...new Set(indices)];
  remember(found);
  one("#rings").replaceChildren();
  words.forEach(({ item }, index) => item.classList.toggle("done", found.includes(index)));
  found.forEach((index, order) => {
    const ring = one("#rings").appendChild(document.createElementNS(stroke.namespaceURI, "line"));
    drawLine(ring, words[index].squares[0], words[index].squares.at(-1));
    for (const part of [ring, words[index].item]) part.style.setProperty("--colour", COLOURS[order % COLOURS.length]);
  });
  one("#count").textContent = `${found.length} of ${words.length}`;
  showProgress(found.length / words.length, found.length === words.length);
}

function setAnchor(square) {
  anchor = square;
  stroke.classList.toggle("shown", square !== null);
  if (square !== null) drawLine(stroke, square, square);
}

// A finger wanders, so the line keeps to the nearest of the eight directions.
function snapped(square) {
  const [down, across] = [rowOf(square) - rowOf(anchor), columnOf(square) - columnOf(anchor)];
  const angle = (Math.round(Math.atan2(down, across) / (Math.PI / 4)) * Math.PI) / 4;
  const [rowStep, columnStep] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  for (let length = Math.max(Math.abs(down), Math.abs(across)); ; length--) {
    const end = squareAt(rowOf(anchor) + rowStep * length, columnOf(anchor) + columnStep * length);
    if (end !== null) return end;
  }
}

function wordTo(end) {
  return words.findIndex(({ squares: list }) => {
    const ends = [list[0], list.at(-1)];
    return end !== anchor && ends.includes(anchor) && ends.includes(end);
  });
}

function finishAt(end) {
  const index = wordTo(end);
  setAnchor(null);
  if (index >= 0) setFound([...found, index]);
}

// Ends a word that an earlier tap began, or else begins one here.
function pick(square) {
  if (anchor !== null && (square === anchor || wordTo(square) >= 0)) finishAt(square);
  else setAnchor(square);
}

function squareUnder({ clientX, clientY }) {
  const box = grid.getBoundingClientRect();
  const part = (share, count) => Math.min(count - 1, Math.max(0, Math.floor(share * count)));
  return squareAt(part((clientY - box.top) / box.height, rows), part((clientX - box.left) / box.width, columns));
}

let tapped = null; // the square of the tap before this press
let pressed = false;
grid.addEventListener("pointerdown", (event) => {
  if (event.button || !event.isPrimary) return;
  grid.setPointerCapture(event.pointerId);
  [tapped, pressed] = [anchor, true];
  setAnchor(squareUnder(event));
});
grid.addEventListener("pointermove", (event) => {
  if (pressed && event.isPrimary) drawLine(stroke, anchor, snapped(squareUnder(event)));
});
grid.addEventListener("pointerup", (event) => {
  if (!pressed || !event.isPrimary) return;
  pressed = false;
  const end = snapped(squareUnder(event));
  if (end !== anchor) return finishAt(end);
  setAnchor(tapped);
  pick(end);
});
grid.addEventListener("pointercancel", () => {
  pressed = false;
  setAnchor(null);
});
grid.addEventListener("keydown", (event) => {
  if (pressed) return;
  if (event.key in ARROWS) {
    const [down, across] = ARROWS[event.key];
    squares[cursor].classList.remove("cursor");
    cursor = squareAt(rowOf(cursor) + down, columnOf(cursor) + across) ?? cursor;
    squares[cursor].classList.add("cursor");
    if (anchor !== null) drawLine(stroke, anchor, snapped(cursor));
  } else if (event.key === "Enter" || event.key === " ") pick(cursor);
  else if (event.key === "Escape") setAnchor(null);
  else return;
  event.preventDefault();
});

const unfound = () => [...words.keys()].filter((index) => !found.includes(index));
onButtons({
  "reveal-letter": () => {
    const [index] = unfound();
    if (index === undefined) return;
    setAnchor(words[index].squares[0]);
    say(`“${words[index].item.textContent}” starts at the marked letter.`);
  },
  "reveal-word": () => setFound([...found, ...unfound().slice(0, 1)]),
  "reveal-all": () => setFound([...found, ...unfound()]),
  "clear-all": () => setFound([]),
});

squares[cursor].classList.add("cursor");
setFound(found);
