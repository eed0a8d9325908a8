const KEYBOARDS = [
  ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  ["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"],
  ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"],
];
const typing = one("#typing");
const answers = squares.map((square) => square.dataset.letter);
const open = [...answers.keys()].filter((square) => answers[square]);
const alphabet = new Set(answers.filter(Boolean));
const has = (square, mark) => squares[square].classList.contains(mark);
const letterIn = (square) => squares[square].textContent;
const isRight = (square) => letterIn(square) === answers[square];
const isAcross = ({ squares: [first, second] }) => rowOf(first) === rowOf(second);
const wordsAt = (square) => words.filter((each) => each.squares.includes(square));
const firstGap = (list) => list.find((square) => !letterIn(square));

let word = words[0];
let cursor = word.squares[0];

function write(square, letter, shown = false) {
  if (has(square, "given") || (shown && isRight(square))) return;
  squares[square].textContent = letter;
  squares[square].classList.remove("wrong");
  squares[square].classList.toggle("shown", shown);
}

function changed() {
  remember(open.map((square) => [letterIn(square), has(square, "shown")]));
  for (const each of words) each.item.classList.toggle("done", each.squares.every(letterIn));
  showProgress(open.filter(letterIn).length / open.length, open.every(isRight));
}

function highlight() {
  for (const marked of all(".word, .cursor")) marked.classList.remove("word", "cursor");
  for (const marked of [word.item, ...word.squares.map((square) => squares[square])]) marked.classList.add("word");
  squares[cursor].classList.add("cursor");
  const name = `${word.item.firstChild.textContent} ${isAcross(word) ? "Across" : "Down"}`;
  one("#clue b").textContent = name;
  one("#clue span").textContent = word.item.lastChild.textContent;
  const place = `letter ${word.squares.indexOf(cursor) + 1} of ${word.squares.length}`;
  typing.setAttribute("aria-label", `${name}: ${word.item.lastChild.textContent}, ${place}, ${letterIn(cursor) || "empty"}`);
  typing.style.top = `${squares[cursor].offsetTop}px`;
  typing.style.left = `${squares[cursor].offsetLeft}px`;
}

function select(square, across = isAcross(word)) {
  const here = wordsAt(square);
  word = here.find((each) => isAcross(each) === across) ?? here[0];
  cursor = square;
  highlight();
  typing.focus({ preventScroll: true });
  squares[cursor].scrollIntoView({ block: "nearest" });
  const list = word.item.parentElement;
  list.scrollTop = word.item.offsetTop - (list.clientHeight - word.item.offsetHeight) / 2;
}

const turn = () => select(cursor, !isAcross(word));
const selectWord = (chosen) => select(firstGap(chosen.squares) ?? chosen.squares[0], isAcross(chosen));
const stepWord = (step) => selectWord(words[(words.indexOf(word) + step + words.length) % words.length]);

function move([down, across]) {
  const turns = wordsAt(cursor).length > 1 && isAcross(word) !== Boolean(across);
  for (let distance = 1; !turns; distance++) {
    const square = squareAt(rowOf(cursor) + down * distance, columnOf(cursor) + across * distance);
    if (square === null) return;
    if (answers[square]) return select(square, Boolean(across));
  }
  turn();
}

function enter(typed) {
  let letter = alphabet.has(typed) ? typed : [...typed.toUpperCase()][0];
  if (!alphabet.has(letter) && !/\p{Script=Cyrillic}/u.test(letter)) letter = letter.normalize("NFD")[0];
  if (!/\p{L}/u.test(letter)) return;
  const wasFull = open.every(letterIn);
  write(cursor, letter);
  changed();
  if (!wasFull && open.every(letterIn) && !open.every(isRight)) say("The grid is full, but something is not right.");
  select(word.squares[word.squares.indexOf(cursor) + 1] ?? cursor);
}

function erase(backwards) {
  const stays = !backwards || (letterIn(cursor) && !has(cursor, "given"));
  const square = stays ? cursor : (word.squares[word.squares.indexOf(cursor) - 1] ?? cursor);
  write(square, "");
  changed();
  select(square);
}

function check() {
  const wrong = open.filter((square) => letterIn(square) && !isRight(square));
  for (const square of wrong) squares[square].classList.add("wrong");
  if (wrong.length) say(wrong.length === 1 ? "1 letter is wrong." : `${wrong.length} letters are wrong.`);
  else if (open.every(isRight)) say("Solved! Well done.");
  else say(open.some(letterIn) ? "All right so far." : "Fill in some letters first.");
  select(cursor);
}

function rewrite(list, reveal) {
  for (const square of list) write(square, reveal ? answers[square] : "", reveal);
  changed();
  select(cursor);
}

function buildKeyboard() {
  const known = (layout) => [...layout.join("")].filter((letter) => alphabet.has(letter)).length;
  const layout = KEYBOARDS.reduce((best, other) => (known(other) > known(best) ? other : best));
  const extras = [...alphabet].filter((letter) => !layout.join("").includes(letter)).sort();
  for (const letters of [...(extras.join("").match(/.{1,12}/gu) ?? []), ...layout]) {
    one(".keyboard").append(document.createElement("div"));
    for (const letter of letters) addKey(letter, () => enter(letter));
  }
  const key = addKey("⌫", () => erase(true));
  key.className = "delete";
  key.setAttribute("aria-label", "Delete");
}

function addKey(label, action) {
  const key = Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick: action });
  return one(".keyboard").lastChild.appendChild(key);
}

function takeTyping(event) {
  if (event.isComposing) return; // an accent that waits for its letter
  const typed = typing.value.normalize("NFC");
  typing.value = "";
  for (const letter of typed) enter(letter);
}

typing.addEventListener("input", takeTyping);
typing.addEventListener("compositionend", takeTyping);
document.addEventListener("keydown", (event) => {
  if (![typing, document.body].includes(event.target) || event.ctrlKey || event.metaKey || event.isComposing) return;
  const step = event.shiftKey ? -1 : 1;
  const actions = {
    " ": turn,
    Enter: () => stepWord(step),
    Backspace: () => erase(true),
    Delete: () => erase(false),
    Home: () => select(word.squares[0]),
    End: () => select(word.squares.at(-1)),
  };
  // Tab leaves the grid after the last clue, so that the keyboard is never trapped.
  if (event.target === typing && words[words.indexOf(word) + step]) actions.Tab = actions.Enter;
  if (event.key in ARROWS) move(ARROWS[event.key]);
  else if (event.key in actions) actions[event.key]();
  else return /^\p{L}$/u.test(event.key) && typing.focus({ preventScroll: true });
  event.preventDefault();
});

let touched = false; // the first click on the square that starts out chosen must not turn the corner
for (const square of open) {
  squares[square].addEventListener("click", () => {
    const starting = wordsAt(square).filter((each) => each.squares[0] === square);
    if (square === cursor && touched) turn();
    else select(square, starting.length === 1 && !word.squares.includes(square) ? isAcross(starting[0]) : undefined);
    touched = true;
  });
}
for (const each of words) each.item.addEventListener("click", () => selectWord(each));
onButtons({
  check,
  clue: turn,
  previous: () => stepWord(-1),
  next: () => stepWord(1),
  "reveal-letter": () => rewrite([cursor], true),
  "reveal-word": () => rewrite(word.squares, true),
  "reveal-all": () => rewrite(open, true),
  "clear-word": () => rewrite(word.squares, false),
  "clear-all": () => rewrite(open, false),
});

buildKeyboard();
new ResizeObserver(() => document.body.style.setProperty("--dock", `${one(".dock").offsetHeight}px`)).observe(one(".dock"));
remembered().forEach(([letter, shown], at) => write(open[at], letter, shown));
changed();
highlight();
typing.focus({ preventScroll: true });
