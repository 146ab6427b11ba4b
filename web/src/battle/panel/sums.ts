import type { BlowView, ModifierView } from '../../api/types';
import { say, signed, t } from '../../i18n/language.svelte';

/** A blow's dice, what is added to each, the defence, and then the abilities that count otherwise. */
export function sumOf({ dice, modifiers, defence }: BlowView): string {
  const added = modifiers
    .filter((it) => it.value)
    .map((it) => `${signed(it.value)} ${say(it.label)}`);
  const sum = [t('dice', { count: dice }), ...added, t('against', { defence })].join(' ');
  return [sum, ...modifiers.filter((it) => it.dice || !it.value).map(noteOn)].join(' · ');
}

function noteOn({ label, reason, dice }: ModifierView): string {
  const args = { name: say(label), dice: signed(dice), count: Math.abs(dice) };
  return t(
    dice ? 'counts-dice' : reason === 'enemy-ability' ? 'counts-stop' : 'counts-reach',
    args,
  );
}
