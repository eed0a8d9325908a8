// The player for every kind with a letter or digit in each square.
//
// Squares with the same data-link share one entry, and a given square takes none. Typing runs along the chosen word;
// in a grid without words the cursor stays where it is. The parts of a linked answer are typed one after another.

const answers = [];
const slotOf = new Map(); // by square
const slotOfLink = new Map();
const isOpen = (square) => "letter" in squares[square].dataset;
const openSquares = [...squares.keys()].filter(isOpen);
for (const square of openSquares) {
  if (squares[square].classList.contains("given")) continue;
  const { letter, link = `#${square}` } = squares[square].dataset;
  if (!slotOfLink.has(link)) slotOfLink.set(link, answers.push(letter) - 1);
  slotOf.set(square, slotOfLink.get(link));
}

const words = data.words.map((each, index) => ({ ...each, item: one(`[data-word="${index}"]`) }));
const wordsAt = (square) => words.filter((each) => each.squares.includes(square));
const partsOf = (each) => (each.parts ? each.parts.map((place) => words[place]) : [each]);
const squaresOf = (each) => partsOf(each).flatMap((part) => part.squares);
const isAcross = ({ squares: [first, second = first] }) => rowOf(first) === rowOf(second);
const slotsOf = (list) => [...new Set(list.filter((square) => slotOf.has(square)).map((square) => slotOf.get(square)))];
const letterIn = (square) => (slotOf.has(square) ? progress.entry(slotOf.get(square)) : squares[square].dataset.letter);

let word = words[0];
let cursor = word?.squares[0] ?? [...slotOf.keys()][0];
let lastTyped = null; // a square, and what has just been typed into it
let hasChosen = false; // the first click on the square that starts out chosen must not turn the corner

function draw() {
  for (const [square, slot] of slotOf) {
    const element = squares[square];
    if (element.textContent !== progress.entry(slot)) {
      element.firstChild.textContent = progress.entry(slot);
      element.style.setProperty("--letters", progress.entry(slot).length || 1);
    }
    element.classList.toggle("revealed", progress.isRevealed(slot));
    element.classList.toggle("wrong", isMarkedWrong(slot));
  }
  for (const each of words) each.item?.classList.toggle("done", squaresOf(each).every(letterIn));
  const written = new Set(words.map((each) => each.squares.map((square) => letterIn(square) || " ").join("")));
  for (const listed of all(".bank span")) listed.classList.toggle("done", written.has(listed.textContent));
  drawCursor();
}

function drawCursor() {
  for (const marked of all(".word, .cursor, .linked")) marked.classList.remove("word", "cursor", "linked");
  for (const square of word ? squaresOf(word) : []) squares[square].classList.add("word");
  for (const [square, slot] of slotOf) if (slot === slotOf.get(cursor)) squares[square].classList.add("linked");
  squares[cursor].classList.remove("linked");
  squares[cursor].classList.add("cursor");
  word?.item?.classList.add("word");
  one("#clue b").textContent = word?.name ?? "";
  const listed = word && partsOf(word)[0].item?.querySelector("span").cloneNode(true); // with its italics
  one("#clue span").replaceChildren(...(listed?.childNodes ?? []));
  // The page and a zoomed grid both end above the dock, whose height follows the clue.
  document.body.style.setProperty("--dock", `${one(".dock").offsetHeight}px`);
  typing.setAttribute("aria-label", spokenPlace());
  typing.style.top = `${squares[cursor].offsetTop}px`;
  typing.style.left = `${squares[cursor].offsetLeft}px`;
}

function spokenPlace() {
  const entry = letterIn(cursor) || phrase("empty");
  if (!word?.name) return phrase("square_in_grid", { row: rowOf(cursor) + 1, column: columnOf(cursor) + 1, entry });
  return phrase("square_in_word", { ...word, clue: partsOf(word)[0].clue, place: word.squares.indexOf(cursor) + 1, length: word.squares.length, entry });
}

function focusGrid() {
  typing.focus({ preventScroll: true });
}

function showCursor() {
  keepInSight(cursor);
  if (!word?.item) return;
  const list = word.item.parentElement;
  list.scrollTop = word.item.offsetTop - (list.clientHeight - word.item.offsetHeight) / 2;
}

function select(square, chosen = wordThrough(square, word && isAcross(word))) {
  [cursor, word, lastTyped] = [square, chosen, null];
  rememberPlace({ cursor, word: words.indexOf(word) });
  drawCursor();
  focusGrid();
  showCursor();
}

function wordThrough(square, across) {
  const here = wordsAt(square);
  return here.find((each) => isAcross(each) === across) ?? here[0];
}

function turn() {
  select(cursor, wordsAt(cursor).find((each) => each !== word) ?? word);
}

// Solvers type the whole answer, so a word is entered at its first square even if that is filled.
function selectWord(chosen) {
  select(chosen.squares[0], chosen);
}

function stepWord(step) {
  if (words.length) selectWord(words.at((words.indexOf(word) + step) % words.length));
}

// Lines of text run on into each other, and their squares need not line up.
function moveInLines(down, across) {
  if (across) return select(openSquares[openSquares.indexOf(cursor) + across] ?? cursor);
  const distance = (square) => Math.abs(rowOf(square) - rowOf(cursor)) * columns + Math.abs(columnOf(square) - columnOf(cursor));
  const onward = openSquares.filter((square) => (rowOf(square) - rowOf(cursor)) * down > 0);
  select(onward.sort((first, second) => distance(first) - distance(second))[0] ?? cursor);
}

function move([down, across]) {
  if (data.row_gap) return moveInLines(down, across);
  if (wordsAt(cursor).length > 1 && isAcross(word) !== Boolean(across)) return turn();
  for (let distance = 1; ; distance++) {
    const square = squareAt(rowOf(cursor) + down * distance, columnOf(cursor) + across * distance);
    if (square === null) return;
    if (isOpen(square)) return select(square, wordThrough(square, Boolean(across)));
  }
}

// The square one step on or back in the whole answer, and the word that it is in.
function neighbour(step) {
  const places = word ? partsOf(word).flatMap((part) => part.squares.map((square) => [square, part])) : [];
  return places[places.findIndex(([square, part]) => square === cursor && part === word) + step] ?? [cursor, word];
}

const write = (square, entry) => play(slotsOf([square]).map((slot) => [slot, entry]));
const answerAt = (square) => squares[square].dataset.letter;

// A rebus or a Dutch IJ is typed straight through: its square takes letters for as long as they are right.
const goesOn = ({ square, typed }, character) => answerAt(square).replace("Ĳ", "IJ").startsWith(typed + character);

function enter(text) {
  for (const character of gridCharacters(text)) {
    const isMore = lastTyped && goesOn(lastTyped, character);
    const [square, typed] = isMore ? [lastTyped.square, lastTyped.typed + character] : [cursor, character];
    write(square, answerAt(square) === "Ĳ" && ["IJ", "Y"].includes(typed) ? "Ĳ" : typed);
    if (!isMore) select(...neighbour(1));
    lastTyped = { square, typed };
  }
}

function erase(backwards) {
  const stays = !backwards || (slotOf.has(cursor) && letterIn(cursor));
  const place = stays ? [cursor, word] : neighbour(-1);
  write(place[0], "");
  select(...place);
}

function onKey(event) {
  const step = event.shiftKey ? -1 : 1;
  const keys = {
    " ": turn,
    Enter: () => stepWord(step),
    Backspace: () => erase(true),
    Delete: () => erase(false),
    Home: () => word && select(word.squares[0], word),
    End: () => word && select(word.squares.at(-1), word),
  };
  // Tab leaves the grid after the last clue, so that the keyboard is never trapped.
  if (event.target === typing && words[words.indexOf(word) + step]) keys.Tab = keys.Enter;
  if (event.key in ARROWS) move(ARROWS[event.key]);
  else if (event.key in keys) keys[event.key]();
  else if (event.target !== typing && /^[\p{L}\p{N}]$/u.test(event.key)) enter(event.key);
  else return false;
  return true;
}

function onSquareClick(square) {
  const starting = wordsAt(square).filter((each) => each.squares[0] === square);
  if (square === cursor && hasChosen) turn();
  else if (starting.length === 1 && !word?.squares.includes(square)) select(square, starting[0]);
  else select(square);
  hasChosen = true;
}

for (const square of openSquares) squares[square].addEventListener("click", () => onSquareClick(square));
for (const each of words) each.item?.addEventListener("click", () => selectWord(each));
// A clue inside the grid leads to its answer, which starts beside it or under it.
for (const clue of all("[data-arrow]")) {
  const { arrow } = clue.dataset;
  const square = [...squares].indexOf(clue.closest("div"));
  const start = square + (arrow.startsWith("right") ? 1 : data.columns);
  clue.addEventListener("click", () => selectWord(wordThrough(start, arrow.endsWith("right"))));
}
one("#clue").addEventListener("click", turn);
startKeyboard(enter, () => erase(true));

startPage({
  answers,
  draw,
  onKey,
  focus: focusGrid,
  zoomsAtStart: true,
  slots: { square: () => slotsOf([cursor]), word: () => slotsOf(word ? squaresOf(word) : [cursor]) },
  actions: { previous: () => stepWord(-1), next: () => stepWord(1) },
  show(slot) {
    if (slot === undefined || slot === slotOf.get(cursor)) showCursor();
    else select(openSquares.find((square) => slotOf.get(square) === slot));
  },
  resume(place) {
    if (!openSquares.includes(place?.cursor)) return;
    cursor = place.cursor;
    word = wordsAt(cursor).find((each) => each === words[place.word]) ?? wordsAt(cursor)[0];
  },
});
