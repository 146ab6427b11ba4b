import type { Mark } from '../../table/marks';
import { plans } from '../advice/marks';
import type { BattleContext } from '../context.svelte';
import { deed } from '../deeds/marks';
import { auras } from '../lore/auras';
import { zones } from '../mission/zones';
import { arcsInFocus, blows, correction, draft, leashes, reach } from './drafts';
import { flags, flights, melees, ruler, stands, threats, told } from './standing';

/** From the bottom up. */
const LAYERS = [
  zones,
  auras,
  flags,
  reach,
  arcsInFocus,
  leashes,
  threats,
  melees,
  flights,
  stands,
  plans,
  draft,
  blows,
  deed,
  correction,
  told,
  ruler,
];

/** All the marks of a battle. A drag works out anew only the layers that it changes. */
export function marksOf(context: BattleContext): () => Mark[] {
  const layers = LAYERS.map((layer) => {
    const marks = $derived(layer(context));
    return () => marks;
  });
  const all = $derived(layers.flatMap((it) => it()));
  return () => all;
}
