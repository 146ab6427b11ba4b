import { plus, type Point } from '../table/geometry';
import { keyOf, standOf } from '../table/pieces';
import { aimsOf } from './aims';
import type { Desk } from './desk.svelte';

interface Shortcut {
  /** Physical keys, so that they work on a Russian layout too. */
  codes: string[];
  /** What the list of keys shows, and the message that explains it. */
  label: string;
  message: string;
  act(desk: Desk, event: KeyboardEvent): void;
}

const WAYS: Record<string, Point> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

function nudge({ commander, camera }: Desk, event: KeyboardEvent): void {
  const [east, north] = WAYS[event.code] ?? [0, 0];
  const { drafting, poseInHand } = commander;
  if (!poseInHand) return camera.pan([-60 * east, 60 * north]);
  const step = event.shiftKey ? 0.125 : 0.5;
  // While it snaps, the point asked for runs on, so that it can pull free again.
  const asked =
    drafting.pinned && !drafting.verdict?.refusal && !commander.deploying
      ? drafting.pointing
      : null;
  const at = plus(asked?.at ?? poseInHand.at, [east * step, north * step]);
  commander.point(at, (drafting.pinned ? drafting.pointing?.facing : null) ?? null, true);
  camera.reveal(at);
}

function nextCharge({ commander }: Desk): void {
  const [charges, shown] = [commander.mover?.charges ?? [], commander.drafting.verdict?.charge];
  const index = charges.findIndex(
    (it) => shown?.face === it.face && keyOf(shown.target) === keyOf(it.target),
  );
  const next = charges[(index + 1) % charges.length];
  if (next) commander.charge(next);
}

function nextTarget({ commander, scene }: Desk): void {
  const targets = commander.options?.targets ?? [];
  const aimed = scene.figures[aimsOf(commander.attack)[0]?.target ?? -1];
  const index = targets.findIndex((it) => aimed && keyOf(it.stand) === keyOf(standOf(aimed)));
  const next = targets[(index + 1) % targets.length];
  if (next) void commander.aim(next.aims);
}

function nextStand({ commander }: Desk): void {
  const movers = commander.options?.movers ?? [];
  const next = movers[(movers.findIndex((it) => it === commander.mover) + 1) % movers.length];
  if (next) void commander.select(commander.unit, next.stand);
}

function proceed({ commander, playback, hinting }: Desk): void {
  if (!playback.current) playback.skip();
  else if (hinting.plan) void hinting.follow();
  else if (commander.drafting.pinned) void commander.confirm();
  else if (commander.attack) void commander.roll();
  else if (commander.deploying) commander.turn(0);
}

function back(desk: Desk): void {
  if (desk.ruler) desk.toggleRuler();
  else if (desk.hinting.plan || desk.hinting.waiting) desk.hinting.dismiss();
  else
    void desk.commander.select(
      desk.commander.drafting.draft ? desk.commander.unit : (desk.now.activation?.unit ?? null),
    );
}

const key = (codes: string, label: string, message: string, act: Shortcut['act']): Shortcut => ({
  codes: codes.split(' '),
  label,
  message,
  act,
});

export const SHORTCUTS: Shortcut[] = [
  key('KeyN', 'N', 'key-unit', (desk, event) => desk.commander.cycle(event.shiftKey ? -1 : 1)),
  key('KeyS', 'S', 'key-stand', nextStand),
  key(Object.keys(WAYS).join(' '), '← ↑ ↓ →', 'key-nudge', nudge),
  key('KeyQ KeyE', 'Q E', 'key-turn', (desk, { code, shiftKey }) =>
    desk.commander.turn((code === 'KeyQ' ? -1 : 1) * (shiftKey ? 1 : 15)),
  ),
  key('KeyC', 'C', 'key-charge', nextCharge),
  key('KeyT', 'T', 'key-target', nextTarget),
  key('Enter NumpadEnter Space', 'Enter', 'key-proceed', proceed),
  key('KeyF', 'F', 'key-finish', (desk) => void desk.commander.finish()),
  key('KeyH', 'H', 'key-hint', (desk) => void desk.hinting.ask()),
  key('KeyZ', 'Z', 'key-undo', (desk) => void desk.courier.send({ type: 'undo' })),
  key('Escape', 'Esc', 'key-back', back),
  key('KeyV', 'V', 'key-threats', (desk) => (desk.threats.shown = !desk.threats.shown)),
  key('KeyM', 'M', 'key-ruler', (desk) => desk.toggleRuler()),
  key('Equal Minus NumpadAdd NumpadSubtract', '+ −', 'key-zoom', (desk, { code }) =>
    desk.camera.zoom(code === 'Equal' || code === 'NumpadAdd' ? 1.3 : 1 / 1.3),
  ),
];

/** A key that is held a moment too long must not give the next unit's order too. */
const COMMITTING = ['key-proceed', 'key-finish', 'key-undo'];

/** Runs the shortcut for a key, unless the focused control has its own use for it. */
export function press(desk: Desk, event: KeyboardEvent): void {
  const shortcut = SHORTCUTS.find(({ codes }) => codes.includes(event.code));
  const modified = event.altKey || ((event.ctrlKey || event.metaKey) && event.code !== 'KeyZ');
  const fields = 'input, select, textarea';
  const own = shortcut?.act === proceed ? `button, a, summary, ${fields}` : fields;
  const target = event.target instanceof Element ? event.target : null;
  // No field has a use for Escape, and it must leave an editor from inside one.
  const taken = shortcut?.act !== back && target?.closest(own);
  if (!shortcut || modified || taken || event.defaultPrevented) return;
  if (document.querySelector('dialog:modal')) return;
  event.preventDefault();
  if (event.repeat && COMMITTING.includes(shortcut.message)) return;
  // Enter should now confirm, not press again whatever button was used last.
  document.getElementById('table')?.focus({ preventScroll: true });
  shortcut.act(desk, event);
}
