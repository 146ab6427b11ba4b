import { PROFILE_FIELDS } from '../api/types';

/** His cost is set apart, beside its suggestion. */
export const NUMBERS = PROFILE_FIELDS.filter(
  (it) => it.holds === 'number' || it.holds === 'whole',
).filter((it) => it.key !== 'points');

export const SWITCHES = PROFILE_FIELDS.filter((it) => it.holds === 'switch');
