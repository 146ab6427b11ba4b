import type { FigureView } from '../api/types';
import type { Act } from './display';
import { isOnTable } from './pieces';

/** What a beat does to a figure, beyond moving him. */
export type Happening = 'hurt' | 'healed' | 'slain' | 'thrown' | 'abandoned' | 'caught' | 'gone';

/** Read off the table before the beat and after it. */
export function happeningTo({ before, beat }: Act, now: FigureView): Happening | undefined {
  const was = before.figures[now.id];
  if (!was || !isOnTable(was)) return undefined;
  if (now.status === 'dead') return 'slain';
  if (now.status === 'fled') return 'gone';
  if (now.status !== was.status) return now.status === 'fugitive' ? 'abandoned' : 'caught';
  if (now.wounds !== was.wounds) return now.wounds < was.wounds ? 'hurt' : 'healed';
  return beat.airborne && beat.line?.rule === 'H10' ? 'thrown' : undefined;
}
