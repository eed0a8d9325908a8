// What the puzzle pages and the index share: the writer's data, its phrases, and the browser's storage.

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const data = JSON.parse(one("#data").textContent);
const phrase = (name, values) => data.phrases[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);

// A private window or a mail preview may forbid storage, and it may be full; the puzzle must still play.
function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function writeStored(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function onStoredChange(refresh) {
  addEventListener("storage", refresh);
  addEventListener("focus", refresh);
  addEventListener("pageshow", (event) => event.persisted && refresh()); // Back shows a page that was asleep
}

function showMeter(share) {
  one(".meter span").style.width = `${100 * share}%`;
}

// The index opens a puzzle's page at this address to ask how far it is solved. See index.js.
const ASK_PROGRESS = "#progress";
// Every puzzle's page stores this. An index that can see it shares their storage, and need not ask.
const PAGE_MARK = "gridpress-page";
// The index names itself in its links, so a page that is passed on alone shows no link that leads nowhere.
const FROM_INDEX = "#from=";
