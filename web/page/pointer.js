// Makes a press go to the control that it was aimed at, though the page changes by itself and after each press.

const doubleTap = { ms: 500, pixels: 30 };

/** Settles once no control is pressed. A control that is moved or replaced during a press gets no click. */
export let released = Promise.resolve();
let release = () => {};

let isTouch = false;
/** @type {{press: MouseEvent, label: string | null} | undefined} */
let last;
let isStray = false;

addEventListener("pointerdown", ({ target, pointerType }) => {
  isTouch = pointerType === "touch";
  release();
  if (!(target instanceof Element && target.closest("button, a, summary, #switches"))) return;
  released = new Promise((resolve) => {
    release = resolve;
  });
});
// The timer lets the click come first.
for (const type of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(type, () => setTimeout(release));

/**
 * Tells whether a press is the second of a double click or tap. Safari does not count taps.
 * @param {MouseEvent} first
 * @param {MouseEvent} press
 */
function follows(first, press) {
  if (!isTouch) return press.detail > 1;
  return press.timeStamp - first.timeStamp < doubleTap.ms && Math.hypot(press.x - first.x, press.y - first.y) < doubleTap.pixels;
}

// The second half of a double tap is dropped if the first has put another control in its way.
addEventListener("mousedown", (press) => {
  const label = /** @type {Element} */ (press.target).textContent;
  isStray = last !== undefined && follows(last.press, press) && label !== last.label;
  if (isStray) press.preventDefault();
  else last = { press, label };
});

addEventListener("click", (click) => {
  if (!isStray || !click.detail) return; // a key clicks with no count
  isStray = false;
  click.preventDefault();
  click.stopPropagation();
}, { capture: true });
