import { plus } from '../table/geometry';
import { focusTable, WAYS } from '../table/keys';
import { keyOf, standOf } from '../table/pieces';
import { preference } from '../table/preference.svelte';
import { aimsOf } from './aims';
import type { BattleContext } from './context.svelte';
import { nextDeed, nextDeedTarget } from './deeds/choosing';

interface Shortcut {
  /** Physical keys, so that they work on a Russian layout too. */
  codes: string[];
  /** What the list of keys shows, and the message that explains it. */
  label: string;
  message: string;
  act(context: BattleContext, event: KeyboardEvent): void;
}

function nudge({ controls, camera }: BattleContext, event: KeyboardEvent): void {
  const [right, up] = WAYS[event.code] ?? [0, 0];
  const { drafting, poseInHand } = controls;
  if (!poseInHand) return camera.pan([-60 * right, 60 * up]);
  const [east, north] = camera.wayOf([right, up]);
  const step = event.shiftKey ? 0.125 : 0.5;
  // While it snaps, the point asked for runs on, so that it can pull free again.
  const asked =
    drafting.pinned && !drafting.verdict?.refusal && !controls.placing ? drafting.pointing : null;
  const at = plus(asked?.at ?? poseInHand.at, [east * step, north * step]);
  controls.point(at, (drafting.pinned ? drafting.pointing?.facing : null) ?? null, true);
  camera.reveal(at);
}

function nextCharge({ controls }: BattleContext): void {
  const [charges, shown] = [controls.mover?.charges ?? [], controls.drafting.verdict?.charge];
  const index = charges.findIndex(
    (it) => shown?.face === it.face && keyOf(shown.target) === keyOf(it.target),
  );
  const next = charges[(index + 1) % charges.length];
  if (next) controls.charge(next);
}

function nextTarget({ controls, scene }: BattleContext): void {
  if (controls.deed) return nextDeedTarget(controls);
  const targets = controls.options?.targets ?? [];
  const aimed = scene.figures[aimsOf(controls.attack)[0]?.target ?? -1];
  const index = targets.findIndex((it) => aimed && keyOf(it.stand) === keyOf(standOf(aimed)));
  const next = targets[(index + 1) % targets.length];
  if (next) void controls.aim(next.aims);
}

function nextStand({ controls }: BattleContext): void {
  const movers = controls.options?.movers ?? [];
  const next = movers[(movers.findIndex((it) => it === controls.mover) + 1) % movers.length];
  if (next) void controls.select(controls.unit, next.stand);
}

function proceed({ controls, playback, hinting }: BattleContext): void {
  if (!playback.current) playback.skip();
  else if (hinting.plan) void hinting.follow();
  else if (controls.drafting.pinned) void controls.confirm();
  else if (controls.attack) void controls.roll();
  else if (controls.placing) controls.turn(0);
}

function back(context: BattleContext): void {
  context.hand.pressed = null;
  if (context.ruler) context.toggleRuler();
  else if (context.hinting.plan || context.hinting.waiting) context.hinting.dismiss();
  else
    void context.controls.select(
      context.controls.drafting.draft
        ? context.controls.unit
        : (context.now.activation?.unit ?? null),
    );
}

const key = (codes: string, label: string, message: string, act: Shortcut['act']): Shortcut => ({
  codes: codes.split(' '),
  label,
  message,
  act,
});

export const SHORTCUTS: Shortcut[] = [
  key('KeyN', 'N', 'key-unit', (context, event) => context.controls.cycle(event.shiftKey ? -1 : 1)),
  key('KeyS', 'S', 'key-stand', nextStand),
  key(Object.keys(WAYS).join(' '), '← ↑ ↓ →', 'key-nudge', nudge),
  key('KeyQ KeyE', 'Q E', 'key-turn', (context, { code, shiftKey }) =>
    context.controls.turn((code === 'KeyQ' ? -1 : 1) * (shiftKey ? 1 : 15)),
  ),
  key('KeyC', 'C', 'key-charge', nextCharge),
  key('KeyD', 'D', 'key-deed', (context) => nextDeed(context.controls)),
  key('KeyT', 'T', 'key-target', nextTarget),
  key('Enter NumpadEnter Space', 'Enter', 'key-proceed', proceed),
  key('KeyF', 'F', 'key-finish', (context) => void context.controls.finish()),
  key('KeyH', 'H', 'key-hint', (context) => void context.hinting.ask()),
  key('KeyZ', 'Z', 'key-undo', (context) => void context.sender.send({ type: 'undo' })),
  key('Escape', 'Esc', 'key-back', back),
  key('KeyV', 'V', 'key-threats', (context) => (context.threats.shown = !context.threats.shown)),
  key('KeyM', 'M', 'key-ruler', (context) => context.toggleRuler()),
  key('Equal Minus NumpadAdd NumpadSubtract', '+ −', 'key-zoom', (context, { code }) =>
    context.camera.zoom(code === 'Equal' || code === 'NumpadAdd' ? 1.3 : 1 / 1.3),
  ),
  key('Digit3', '3', 'view-solid', () => preference.toggle()),
  key('Digit1', '1', 'view-own-side', (context) => context.camera.lookFromOwnSide()),
  key('Digit2', '2', 'view-down', (context) => context.camera.lookDown()),
  key('KeyJ KeyL', 'J L', 'key-orbit', (context, { code }) =>
    context.camera.orbit(code === 'KeyJ' ? 15 : -15, 0),
  ),
  key('KeyI KeyK', 'I K', 'key-tilt', (context, { code }) =>
    context.camera.orbit(0, code === 'KeyK' ? 7 : -7),
  ),
];

/** A key that is held a moment too long must not give the next unit's order too. */
const COMMITTING = ['key-proceed', 'key-finish', 'key-undo'];

/** Runs the shortcut for a key, unless the focused control has its own use for it. */
export function press(context: BattleContext, event: KeyboardEvent): void {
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
  focusTable();
  shortcut.act(context, event);
}
