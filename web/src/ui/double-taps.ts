// A press often puts something else under the finger: Move turns into End activation, a dialog
// opens or closes, the next row slides up. The second half of a double tap must not press that.

/** From the end of one press to the start of the next. */
const PAUSE_MS = 400;
const SLOP_PIXELS = { mouse: 10, finger: 40 };
const CONTROLS = 'button, a, input, select, textarea, label, summary, dialog, [role=application]';
/** These may look the same after a press and yet act on something else, so they never repeat. */
const ONCE = '.primary, [data-once]';

interface Seen {
  control: Element;
  meaning: string;
  box: DOMRect;
}

/** A press, and what was in view when it began. */
interface Press {
  at: PointerEvent;
  pressed: Seen | undefined;
  others: Seen[];
}

/** A label and its field are one control. */
function controlOf(element: Element): Element {
  return (element instanceof HTMLLabelElement && element.control) || element;
}

/** What a control says it does, less any count on it. `data-meaning` adds what words do not say. */
function meaningOf(control: Element): string {
  const words = control.getAttribute('aria-label') ?? control.textContent ?? '';
  const state = [control.getAttribute('data-meaning'), control.matches(':disabled')];
  return [words.replace(/[\d\s]/g, ''), ...state].join();
}

function see(element: Element): Seen {
  const control = controlOf(element);
  return { control, meaning: meaningOf(control), box: element.getBoundingClientRect() };
}

function under({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function begin(at: PointerEvent): Press {
  const element = under(at);
  const layer = element?.closest('dialog') ?? document;
  const others = [...layer.querySelectorAll(CONTROLS)].map(see);
  return { at, pressed: element ? see(element) : undefined, others };
}

function isNear({ at }: Press, { clientX, clientY }: PointerEvent): boolean {
  const slop = SLOP_PIXELS[at.pointerType === 'mouse' ? 'mouse' : 'finger'];
  return Math.hypot(clientX - at.clientX, clientY - at.clientY) <= slop;
}

function covers({ box }: Seen, { clientX: x, clientY: y }: MouseEvent): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** Whether an event would press what was not there to be aimed at when the first press began. */
function isUnmeant({ pressed, others }: Press, event: MouseEvent): boolean {
  const element = under(event);
  if (!element) return false;
  const { control, meaning } = see(element);
  if (control === pressed?.control) return meaning !== pressed.meaning || control.matches(ONCE);
  if (pressed && covers(pressed, event)) return true;
  return !others.some(
    (it) => it.control === control && it.meaning === meaning && covers(it, event),
  );
}

export function ignoreDoubleTaps(): void {
  /** The press under way, and the tap that it follows closely, if it does. */
  let [current, first]: (Press | null)[] = [null, null];
  let last: { press: Press; ended: number } | null = null;
  let ignoring = false;

  function down(event: PointerEvent): void {
    const quick = last && event.timeStamp - last.ended < PAUSE_MS;
    first = last && quick && isNear(last.press, event) ? last.press : null;
    ignoring = !!first && isUnmeant(first, event);
    // A third tap is judged as the second was.
    current = ignoring ? first : event.isPrimary ? begin(event) : null;
    last = null;
    if (ignoring) event.stopImmediatePropagation();
  }

  function up(event: PointerEvent): void {
    last = current && isNear(current, event) ? { press: current, ended: event.timeStamp } : null;
    if (ignoring) event.stopImmediatePropagation();
  }

  function drop(event: Event): void {
    if (!ignoring) return;
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
  }

  function click(event: MouseEvent): void {
    // A key or a script made it.
    if (event.detail === 0) return;
    // The page may have changed while the finger was down.
    ignoring ||= !!first && isUnmeant(first, event);
    first = null;
    drop(event);
  }

  addEventListener('pointerdown', down, { capture: true });
  addEventListener('pointerup', up, { capture: true });
  addEventListener('click', click, { capture: true });
  // These two give the focus, and open a list or a keyboard.
  addEventListener('mousedown', drop, { capture: true });
  addEventListener('touchend', drop, { capture: true });
}
