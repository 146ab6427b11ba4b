import { PROFILE_FIELDS } from '../api/types';

/** His cost and his base are set apart, beside what is said of them. */
export const NUMBERS = PROFILE_FIELDS.filter(
  (it) => it.holds === 'number' || it.holds === 'whole',
).filter((it) => it.key !== 'points' && it.key !== 'base');

export const SWITCHES = PROFILE_FIELDS.filter((it) => it.holds === 'switch');
