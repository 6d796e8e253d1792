// Passes a canvas's pointer, wheel and key events to a lesson that listens for them.

/** What a browser scrolls for one notch, in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1];
/** Two fingers that move this many times as far apart count as one notch away from the reader. */
const PINCH_IN_A_NOTCH = 1.1;
/** These always stay the page's, so that the canvas never traps the keyboard. */
const PAGE_KEYS = /^(Tab|Escape|F\d+)$/;

/** @typedef {{listens(kind: InputKind): boolean, send(event: LessonEvent): void}} Receiver */

/** @type {WeakSet<HTMLCanvasElement>} */
const connected = new WeakSet();

/** Call it after each start, as a lesson says in `start` what it listens for. @param {HTMLCanvasElement} canvas @param {Receiver} receiver */
export function connectInput(canvas, receiver) {
  canvas.style.touchAction = receiver.listens("pointer") ? "none" : "";
  // A screen reader keeps the arrow keys for itself, except in an application.
  if (receiver.listens("key") || receiver.listens("wheel")) Object.assign(canvas, { tabIndex: 0, role: "application" });
  if (connected.has(canvas)) return;
  connected.add(canvas);
  connectPointer(canvas, receiver);
  connectKeys(canvas, receiver);
  canvas.addEventListener("wheel", (event) => {
    // Until the reader has clicked the canvas, the wheel scrolls the page past it.
    if (!receiver.listens("wheel") || document.activeElement !== canvas || isShortcut(event)) return;
    event.preventDefault();
    if (event.deltaY !== 0) receiver.send({ wheel: { steps: event.deltaY / NOTCH[event.deltaMode] } });
  }, { passive: false });
}

/** With Ctrl, Cmd or Alt, an event is the page's or the browser's. @param {MouseEvent | KeyboardEvent} event */
function isShortcut({ ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey;
}

/** @param {HTMLCanvasElement} canvas @param {Receiver} receiver */
function connectPointer(canvas, receiver) {
  /** The pointers that are down, each as it was last seen. @type {Map<number, PointerEvent>} */
  const down = new Map();
  let isDragging = false;
  /** @param {PointerAction} action @param {PointerEvent} event */
  const send = (action, { isPrimary, offsetX, offsetY }) => {
    const [x, y] = [(offsetX * canvas.width) / canvas.clientWidth, (offsetY * canvas.height) / canvas.clientHeight];
    if (isPrimary) receiver.send({ pointer: { action, x, y } });
  };
  const spread = () => {
    const [a, b] = down.values();
    return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (!receiver.listens("pointer") || event.button !== 0 || isShortcut(event)) return;
    canvas.setPointerCapture(event.pointerId);
    canvas.focus({ preventScroll: true });
    // A second finger ends the drag. Going on with it after the pinch would be a jump.
    if (down.size === 1 && isDragging) down.forEach((first) => send("up", first));
    down.set(event.pointerId, event);
    isDragging = down.size === 1;
    if (isDragging) send("down", event);
  });
  canvas.addEventListener("pointermove", (event) => {
    const before = down.size > 1 ? spread() : 0;
    if (down.has(event.pointerId)) down.set(event.pointerId, event);
    if (before) receiver.send({ wheel: { steps: Math.log(before / spread()) / Math.log(PINCH_IN_A_NOTCH) } });
    else if (isDragging || down.size === 0) send("move", event);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => down.delete(event.pointerId) && isDragging && send("up", event));
  }
}

/** @param {HTMLCanvasElement} canvas @param {Receiver} receiver */
function connectKeys(canvas, receiver) {
  /** @type {Set<string>} */
  const held = new Set();
  /** @param {string} code */
  const release = (code) => held.delete(code) && receiver.send({ key: { code, isDown: false } });
  canvas.addEventListener("keydown", (event) => {
    if (!receiver.listens("key") || isShortcut(event) || PAGE_KEYS.test(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
    held.add(event.code);
    receiver.send({ key: { code: event.code, isDown: true } });
  });
  canvas.addEventListener("keyup", ({ code }) => release(code));
  canvas.addEventListener("blur", () => held.forEach(release));
}

/** @param {Player} player @param {LessonEvent} event */
export function sendTo(player, { pointer, wheel, key }) {
  if (pointer) player.pointer(pointer.action, pointer.x, pointer.y);
  if (wheel) player.wheel(wheel.steps);
  if (key) player.key(key.code, key.isDown);
}
