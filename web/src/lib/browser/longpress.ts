const DELAY = 550;
/** Pixels that a resting finger may wander. */
const SLACK = 10;

/** iOS fires no `contextmenu` for a long press. This fires one wherever the browser has not. */
export function watchLongPresses(): void {
  let timer = 0;
  let start: PointerEvent | undefined;
  /** Whether the press under way has been acted on, and so is neither a tap nor another long press. */
  let spent = false;

  const listen = <K extends keyof WindowEventMap>(
    type: K,
    handler: (event: WindowEventMap[K]) => void,
  ): void => addEventListener(type, handler, { capture: true, passive: false });
  const stop = (): void => clearTimeout(timer);

  listen("pointerdown", (event) => {
    stop();
    spent = false;
    if (event.pointerType !== "touch" || !event.isPrimary) return;
    start = event;
    const { target, clientX, clientY } = event;
    const press = new MouseEvent("contextmenu", { bubbles: true, cancelable: true, clientX, clientY });
    timer = window.setTimeout(() => {
      spent = target?.dispatchEvent(press) === false;
    }, DELAY);
  });
  listen("pointermove", ({ clientX, clientY }) => {
    if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLACK) stop();
  });
  listen("pointerup", stop);
  listen("pointercancel", stop);
  listen("contextmenu", (event) => {
    stop();
    if (!spent) return;
    event.preventDefault();
    event.stopPropagation();
  });
  listen("touchend", (event) => {
    if (spent && event.cancelable) event.preventDefault();
    spent = false;
  });
}
