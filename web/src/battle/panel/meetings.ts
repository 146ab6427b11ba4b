import type { Manner } from '../../api/types';

/** The message for a move that ends at an enemy. */
export const MEETINGS: Record<Manner, string> = {
  free: 'charge',
  shuffle: 'shuffle-into',
  withdrawal: 'withdraw-into',
};
