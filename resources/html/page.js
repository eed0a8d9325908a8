const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

const grid = one(".grid");
const squares = all(".grid > div");
const columns = Number(document.body.style.getPropertyValue("--columns"));
const rows = squares.length / columns;
const words = all("li").map((item) => ({ item, squares: item.dataset.squares.split(" ").map(Number) }));
const rowOf = (square) => Math.floor(square / columns);
const columnOf = (square) => square % columns;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

function squareAt(row, column) {
  return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : null;
}

// A private window or a mail preview may forbid storage; the puzzle must still play.
function remembered() {
  try {
    const state = JSON.parse(localStorage.getItem(document.body.dataset.key));
    return Array.isArray(state) ? state : [];
  } catch {
    return [];
  }
}

function remember(state) {
  try {
    localStorage.setItem(document.body.dataset.key, JSON.stringify(state));
  } catch {}
}

let fading;
function say(message) {
  const status = one("#status");
  status.textContent = message;
  status.classList.add("shown");
  clearTimeout(fading);
  fading = setTimeout(() => status.classList.remove("shown"), 3500);
}

function showProgress(share, solved) {
  one(".meter span").style.width = `${100 * share}%`;
  if (solved && !document.body.classList.contains("solved")) say("Solved! Well done.");
  document.body.classList.toggle("solved", solved);
}

function onButtons(actions) {
  for (const [id, action] of Object.entries(actions)) one(`#${id}`).addEventListener("click", action);
}

onButtons({ print: () => window.print() });
document.addEventListener("click", ({ target }) => {
  for (const menu of all("details")) if (!menu.firstElementChild.contains(target)) menu.open = false;
});
