// The second tap of a double tap would act on whatever the first one brought under the finger.
// It is dropped here, for the whole page. Controls that are tapped in quick runs are inside [data-rapid].

const doubleTapMilliseconds = 500;
const doubleTapPixels = 24;

/** @type {{x: number, y: number, time: number, target: Element} | undefined} */
let last;
let dropping = false;

/** @param {PointerEvent} event */
function isSecondTap({ clientX, clientY, timeStamp, target }) {
  if (!last || !(target instanceof Element)) return false;
  const soon = timeStamp - last.time < doubleTapMilliseconds;
  const near = Math.hypot(clientX - last.x, clientY - last.y) < doubleTapPixels;
  const rapid = target.closest("[data-rapid]") !== null && last.target.closest("[data-rapid]") !== null;
  const selectsText = target === last.target && target.matches("input, textarea, p");
  return soon && near && !(rapid || selectsText);
}

/** @param {MouseEvent} event */
function dropIfSecond(event) {
  const byPointer = event.detail > 0;
  if (!dropping || !byPointer) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", (event) => dropping = isSecondTap(event), true);
addEventListener("pointerup", ({ clientX, clientY, timeStamp, target }) => {
  if (!dropping && target instanceof Element) last = { x: clientX, y: clientY, time: timeStamp, target };
}, true);
addEventListener("mousedown", dropIfSecond, true);
addEventListener("click", dropIfSecond, true);

/** On a slow line, a view can arrive just before an impatient second tap. That one is dropped too. */
export function viewChanged() {
  if (last) last.time = performance.now();
}

/** Opens a view with the focus on its heading: at its top, or where it was left. */
export function arrive(scrolled = 0) {
  const main = document.querySelector("main");
  main?.scrollTo(0, scrolled);
  if (!main?.contains(document.activeElement)) main?.querySelector("h1")?.focus({ preventScroll: true });
  viewChanged();
}
