// Typed text, from a real keyboard, an input method or the keys that the page shows on a touch screen.

const typing = one("#typing");
const keyLabels = new Set(data.keyboard.join(""));
const takesLetters = /\p{L}/u.test(data.keyboard.join(""));

// What goes into the squares for this text, folded as the grid's own words were: one character may fill two.
function gridCharacters(text) {
  const fold = (character) => [...character.toUpperCase()].map((capital) => data.folding[capital] ?? capital).join("");
  const folded = [...text.normalize("NFC")].map((typed) => (keyLabels.has(typed) ? typed : fold(typed))).join("");
  return [...folded].filter((character) => keyLabels.has(character) || (takesLetters && /\p{L}/u.test(character)));
}

function startKeyboard(enter, erase) {
  const addKey = (label, action) => {
    const key = Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick: action });
    key.tabIndex = -1;
    return one(".keyboard").lastChild.appendChild(key);
  };
  for (const labels of data.keyboard) {
    one(".keyboard").append(document.createElement("div"));
    for (const label of labels) addKey(label, () => enter(label));
  }
  const key = addKey("⌫", erase);
  key.className = "delete";
  key.setAttribute("aria-label", phrase("delete"));

  const takeTyping = (event) => {
    if (event.isComposing) return; // an accent that waits for its letter
    const text = typing.value;
    typing.value = "";
    enter(text);
  };
  typing.addEventListener("input", takeTyping);
  typing.addEventListener("compositionend", takeTyping);
}
