/**
 * Lays a real input over the app's text field, so that the device's own keyboard, input methods and clipboard work.
 * Returns a function that brings it up to date. A phone shows its keyboard only if that is called during a tap.
 * @param {App} app
 */
export function textField(app) {
  const input = /** @type {HTMLInputElement} */ (document.querySelector("#text"));
  let composing = false;
  input.addEventListener("input", () => app.setText(input.value));
  input.addEventListener("compositionstart", () => (composing = true));
  input.addEventListener("compositionend", () => (composing = false));
  return () => {
    const field = app.field();
    const wasHidden = input.hidden;
    if (!field && !wasHidden) input.blur();
    input.hidden = !field;
    if (!field) return;
    const [left, top, width, height] = field.area.map((pixels) => `${pixels / devicePixelRatio}px`);
    Object.assign(input.style, { left, top, width, height });
    if (input.value !== field.text && (wasHidden || !composing)) input.value = field.text;
    if (!wasHidden) return;
    Object.assign(input, { inputMode: field.digitsOnly ? "numeric" : "text", ariaLabel: field.title });
    input.focus({ preventScroll: true });
    input.select();
  };
}
