// The index of a book: which puzzles are solved.
//
// From a server, and from files in some browsers, every page shares one storage, and the index simply reads it.
// Firefox gives each file its own. There the index opens the pages out of sight, one by one, and they answer.

const ANSWER_MILLISECONDS = 3000; // a page that has been deleted never answers
const LAST_OPENED = `${data.key}-last`;
const cards = all(".puzzles a");
const answerKey = (card) => `${card.dataset.key}-answer`;
const answered = new Map();
let round = 0;

function summaryOf(card) {
  const known = readStored(card.dataset.key)?.summary ?? answered.get(card) ?? readStored(answerKey(card));
  return known ?? { share: 0, outcome: "new" };
}

function draw() {
  for (const card of cards) {
    const { share, outcome } = summaryOf(card);
    card.dataset.outcome = outcome;
    card.style.setProperty("--share", share);
    card.querySelector(".state").textContent = phrase(`state_${outcome}`, { percent: Math.floor(100 * share) });
  }
  const count = cards.filter((card) => ["solved", "helped"].includes(card.dataset.outcome)).length;
  one("#count").textContent = phrase("solved_count", { count, total: cards.length });
  showMeter(count / cards.length);
}

function ask(card) {
  return new Promise((resolve) => {
    const src = new URL(ASK_PROGRESS, card.href);
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, src });
    const finish = (answer) => {
      removeEventListener("message", onMessage);
      frame.remove();
      resolve(answer);
    };
    const onMessage = (event) => event.data?.key === card.dataset.key && finish(event.data);
    addEventListener("message", onMessage);
    setTimeout(finish, ANSWER_MILLISECONDS);
    document.body.append(frame);
  });
}

// Starts at the puzzle last opened, since that is the likeliest to have changed.
async function askEachPage() {
  const thisRound = ++round;
  const first = Number(readStored(LAST_OPENED));
  for (const card of [...cards.slice(first), ...cards.slice(0, first)]) {
    if (readStored(PAGE_MARK) || thisRound !== round) return;
    const answer = await ask(card);
    if (!answer || JSON.stringify(answer.summary) === JSON.stringify(summaryOf(card))) continue;
    answered.set(card, answer.summary);
    writeStored(answerKey(card), answer.summary);
    draw();
  }
}

function refresh(event) {
  draw();
  if (location.protocol === "file:" && event?.type !== "storage") askEachPage();
}

cards.forEach((card, index) => {
  card.hash = FROM_INDEX + (location.pathname.split("/").pop() || ".");
  card.addEventListener("click", () => writeStored(LAST_OPENED, index));
});
onStoredChange(refresh);
refresh();
