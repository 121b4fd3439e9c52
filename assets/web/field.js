// The text box that lies unseen over the game's own, for a phone's keyboard, input methods and pasting.

const field = /** @type {HTMLInputElement} */ (element("field"));
let hasFieldChanged = false;

field.oninput = () => {
  hasFieldChanged = true;
  wake();
};

/** @param {KeyboardEvent} event */
field.onkeydown = (event) => {
  if (["Enter", "Escape"].includes(event.key) && !event.isComposing) {
    takeKey(event);
  }
};

// The game shows the caret at the end.
field.onclick = field.onkeyup = () => {
  if (field.selectionStart === field.selectionEnd) {
    field.selectionStart = field.value.length;
  }
};

provided.show_field = (label, text, longest, ...place) => {
  const { left, top } = canvas.getBoundingClientRect();
  const [x, y, width, height] = place.map((pixels) => pixels / devicePixelRatio);
  Object.assign(field.style, { left: `${left + x}px`, top: `${top + y}px`, width: `${width}px`, height: `${height}px` });
  field.setAttribute("aria-label", textAt(label));
  field.maxLength = longest;
  // Setting even the same text would break off an input method.
  if (field.value !== textAt(text)) {
    field.value = textAt(text);
  }
  const isNew = field.hidden;
  field.hidden = false;
  field.focus({ preventScroll: true });
  if (isNew) {
    field.select();
  }
};

provided.hide_field = () => {
  field.hidden = true;
  element("stage").focus({ preventScroll: true });
};

provided.read_field = () => {
  if (hasFieldChanged) {
    hasFieldChanged = false;
    answer(field.value);
  }
};
