// The grid's geometry, its zoom, and keeping a square in sight. A square is its index in reading order.

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const SMALL_SQUARE = 30; // pixels; below this, zoom is offered
const TINY_SQUARE = 18; // pixels; below this, a finger cannot choose one square
const SIGHT_MARGIN = 12; // pixels kept clear around the square in sight

const frame = one(".frame");
const grid = one(".grid");
const squares = all(".grid > div");
const { columns, rows } = data;
const rowOf = (square) => Math.floor(square / columns);
const columnOf = (square) => square % columns;
const squareSize = () => grid.offsetWidth / columns;
const isZoomed = () => document.body.classList.contains("zoomed");

function squareAt(row, column) {
  return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : null;
}

function setZoom(zoomed) {
  document.body.classList.toggle("zoomed", zoomed);
  one("#zoom").setAttribute("aria-pressed", zoomed);
  one("#zoom").hidden = !zoomed && squareSize() >= SMALL_SQUARE;
}

// How far to scroll so that start..end lies within least..most.
function overshoot(start, end, least, most) {
  return Math.min(start - least - SIGHT_MARGIN, 0) || Math.max(end - most + SIGHT_MARGIN, 0);
}

// Scrolls the zoomed grid, then the page. The dock covers the top or the bottom of the window.
function keepInSight(square) {
  const { left, top } = frame.getBoundingClientRect();
  let box = squares[square].getBoundingClientRect();
  frame.scrollBy(
    overshoot(box.left, box.right, left, left + frame.clientWidth),
    overshoot(box.top, box.bottom, top, top + frame.clientHeight),
  );
  box = squares[square].getBoundingClientRect();
  const dock = one(".dock");
  const covered = dock?.offsetHeight ?? 0;
  const isBelow = dock && getComputedStyle(dock).position === "fixed";
  scrollBy(0, overshoot(box.top, box.bottom, isBelow ? 0 : covered, innerHeight - (isBelow ? covered : 0)));
}
