import type { BattleContext } from '../context.svelte';

/**
 * The one thing that a lesson wants pressed now, which alone is gold: `unit` or `mark` on the table,
 * or a button by its `data-deed`. Null with no task to do.
 */
export function wantedPress({ now, controls }: BattleContext): string | null {
  const task = now.lesson?.task;
  if (!task) return null;
  if (task.astray) return 'rewind';
  const { pinned, draft, verdict } = controls.drafting;
  if (controls.unit !== task.unit) return pinned ? 'cancel' : 'unit';
  const next = task.button ?? 'mark';
  if (!pinned) return next;
  if (verdict?.serves) return task.staged ? 'confirm-and-attack' : 'confirm';
  // A draft of the right kind needs only more work.
  const mended = draft?.kind === 'order' ? [draft.order.order] : ['mark', 'turn'];
  return mended.includes(next) ? next : 'cancel';
}

/** Of the ring round the spot that a lesson wants pressed. */
export const MARK_RADIUS = 0.8;
