import type { Replay } from './replay.svelte';

const ACTS: Record<string, (replay: Replay, shift: boolean) => void> = {
  ArrowLeft: (replay, shift) => (shift ? replay.roundBack() : replay.back()),
  ArrowRight: (replay, shift) => (shift ? replay.roundForward() : replay.forward()),
  PageUp: (replay) => replay.roundBack(),
  PageDown: (replay) => replay.roundForward(),
  Home: (replay) => replay.seek(0),
  End: (replay) => replay.seek(Infinity),
  Space: (replay) => replay.toggle(),
  Escape: (replay) => replay.leave(),
};

/** The table's keys that give no order, and so still work in a replay. */
const LOOKING = /^(Equal|Minus|NumpadAdd|NumpadSubtract|KeyM|KeyV|ArrowUp|ArrowDown)$/;

/** Acts on a key during a replay. Returns whether the table's own keys must leave it alone. */
export function pressInReplay(replay: Replay, event: KeyboardEvent): boolean {
  if (!replay.active || LOOKING.test(event.code)) return false;
  const act = ACTS[event.code];
  const own = event.code === 'Space' ? 'dialog, button, summary' : 'dialog';
  const taken = event.target instanceof Element && event.target.closest(own);
  if (act && !taken && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    act(replay, event.shiftKey);
  }
  return true;
}
