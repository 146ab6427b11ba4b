import type { Side } from '../../../api/types';
import type { Material } from '../../../art/palette';

/** Deeper than the flat table's, whose light and shade are painted on. */
export const PLASTIC: Record<Material, string> = {
  red: '#e0281a',
  blue: '#1668e0',
  steel: '#bcc6d0',
  iron: '#4a5361',
  gold: '#ffc21a',
  ivory: '#f8f3e4',
  leather: '#b0702f',
  ginger: '#e8741a',
  skin: '#f2bb8c',
  moss: '#2e7d32',
  hide: '#7fa372',
  lime: '#a4d02c',
  fur: '#6b3b1c',
  pelt: '#8d949e',
  violet: '#8b3fd6',
};

export const [DARK, WOOD, FLAME] = ['#22252c', '#7d4a22', '#ff8a1f'];

/** A stand is darker than the tunics on it. */
export const STAND: Record<Side, string> = { red: '#a81812', blue: '#0f429c' };
