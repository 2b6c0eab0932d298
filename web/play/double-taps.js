// Makes a double tap one action. The first tap redraws the page, so the second would land on whatever took its place.

export const DOUBLE_TAP = 450; // milliseconds
const NEAR = 24; // pixels

const nameOf = (control) => control?.getAttribute("aria-label") ?? control?.textContent;

/** Guards the buttons and links in `element`. One that has `data-repeats`, such as a plus, counts every tap. */
export function guardDoubleTaps(element) {
  let first = null;
  let isMouse = false;

  function isSecond({ timeStamp, clientX, clientY, detail, target }) {
    if (!first || detail < (isMouse ? 2 : 1)) return false; // a mouse counts its clicks, and a key press has no count
    if (timeStamp - first.time > DOUBLE_TAP || Math.hypot(clientX - first.x, clientY - first.y) > NEAR) return false;
    return !(first.repeats && nameOf(target.closest("button")) === first.name);
  }

  function onClick(event) {
    const control = event.target.closest("button, a");
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail) {
      const { timeStamp: time, clientX: x, clientY: y } = event;
      first = element.contains(control) && { time, x, y, name: nameOf(control), repeats: "repeats" in control.dataset };
    }
  }

  addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"), true);
  addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault(), true); // or a box would take the focus
  addEventListener("click", onClick, true);
}
