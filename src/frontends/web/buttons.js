// The document's own controls: every element that `gives` a command, the text field and a replay's bar.

/** In CSS pixels. */
const fingerWidth = 24;
/** In a list a finger may be about to scroll, so it must stay a while before it counts as holding. */
const holdMs = 350;

const controlOf = (/** @type {Event} */ { target }) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest("[data-command]") : null);
const numbersOf = (/** @type {HTMLElement} */ { dataset }) => [dataset.command, dataset.number, dataset.row].map(Number);
const placeOf = (/** @type {MouseEvent} */ event) => /** @type {const} */ ([Math.round(event.clientX), Math.round(event.clientY)]);

/** Whether a press is the second of a double tap, or was meant for a game that has just ended. */
export const isASlip = (/** @type {App} */ app, /** @type {PointerEvent} */ event) =>
  app.isASlip(controlOf(event)?.dataset.name ?? "", ...placeOf(event), fingerWidth);

/**
 * @param {App} app
 * @param {() => Page | undefined} pageNow
 * @param {() => void} update
 */
export function listenToButtons(app, pageNow, update) {
  /** The click that follows is to be passed over. */
  let isSpent = false;
  let timer = 0;
  addEventListener("pointerdown", (event) => {
    const control = controlOf(event);
    isSpent = pageNow()?.hasOneSwitch || (!!control && isASlip(app, event));
    if (!control || isSpent || event.button !== 0 || !("repeats" in control.dataset)) return;
    const [command, , row] = numbersOf(control);
    const hold = () => {
      isSpent = true;
      app.hold(command, row, `button-${event.pointerId}`);
    };
    if (row < 0) hold();
    else timer = setTimeout(hold, holdMs);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      clearTimeout(timer);
      app.release(`button-${event.pointerId}`);
      app.use(event.pointerType !== "mouse");
      if (type === "pointerup" && pageNow()?.hasOneSwitch) app.pressTheSwitch();
    });
  }
  addEventListener("click", (event) => {
    const control = controlOf(event);
    const isByPointer = event.detail > 0;
    const wasSpent = isSpent && isByPointer;
    const selection = getSelection();
    const isSelectingText = isByPointer && event.detail === 1 && !selection?.isCollapsed && control?.contains(selection?.anchorNode ?? null);
    isSpent = false;
    if (!control || wasSpent || isSelectingText) return;
    if (isByPointer) app.tapped(control.dataset.name ?? "", ...placeOf(event));
    const [command, number, row] = numbersOf(control);
    app.send(command, number, row);
    update(); // A phone shows its keyboard only for a field that gets the focus during a tap.
  });
  addEventListener("mousedown", (event) => {
    // The keys of a game must not press whichever button was clicked last. And two clicks are two presses.
    if (controlOf(event) && document.hasFocus() && (pageNow()?.kind === "board" || event.detail > 1)) event.preventDefault();
    // A field keeps the keys, wherever a click falls.
    if (document.activeElement?.matches("[data-block=field]") && event.target !== document.activeElement) event.preventDefault();
  });
  addEventListener("contextmenu", (event) => "repeats" in (controlOf(event)?.dataset ?? {}) && event.preventDefault());
  addEventListener("mousemove", (event) => {
    const row = Number(controlOf(event)?.closest("li")?.querySelector(".choice")?.closest("[data-row]")?.getAttribute("data-row") ?? -1);
    const hasMoved = event.movementX !== 0 || event.movementY !== 0;
    if (row >= 0 && hasMoved && event.buttons === 0 && !pageNow()?.hasOneSwitch) app.choose(row);
  });
  const takeValue = (/** @type {Event} */ event) => {
    const input = event.target;
    if (!(input instanceof HTMLInputElement) || (event instanceof InputEvent && event.isComposing)) return;
    if (input.type === "range") app.seek(input.valueAsNumber);
    if (input.type === "text") app.setText(input.value);
    update();
  };
  addEventListener("input", takeValue);
  addEventListener("compositionend", takeValue);
}
