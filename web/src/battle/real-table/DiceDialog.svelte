<!-- @component Asks for the dice that were rolled on the real table, one at a time. -->
<script lang="ts">
  import Die, { FACES } from '../../art/Die.svelte';
  import { getBattleContext } from '../context.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { TypedDice } from './typed-dice.svelte';

  const context = getBattleContext();
  const { sender, names } = context;
  const typed = new TypedDice(sender, () => `${context.session.id} ${context.beats.length}`);
  const { faces } = $derived(typed);
  const asked = $derived(sender.diceWanted);

  function press({ code, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    if (repeat || altKey || ctrlKey || metaKey) return;
    const digit = /^(?:Digit|Numpad)([1-6])$/.exec(code)?.[1];
    if (digit) typed.type(Number(digit));
    else if (code === 'Backspace') typed.erase();
  }
</script>

<svelte:window onkeydown={press} />

{#if asked}
  <Dialog
    title={t('type-dice')}
    unsaved={faces.length > 0}
    onclose={() => (sender.diceWanted = null)}
  >
    <ol class="plain">
      {#each asked.wanted as die, index (index)}
        {const face = $derived(faces[index])}
        <li aria-current={index === faces.length ? 'step' : undefined}>
          <span class="grow">
            {#if die.for === 'blow'}
              {names.figure(die.striker)} → {names.figure(die.target)} <b>{die.needs}+</b>
            {:else if die.for === 'deed'}
              {names.figure(die.figure)}: {say(
                context.brief.lore.abilities[die.ability]?.words.name,
              )}
              <b>{die.needs}+</b>
            {:else}
              {t('die-for-round', {
                round: die.round,
                red: names.side('red'),
                blue: names.side('blue'),
              })}
            {/if}
          </span>
          {#if face}
            <span class="typed" role="img" aria-label={String(face)}>
              <Die {face} hit={die.for === 'round' || face >= die.needs} />
            </span>
          {/if}
        </li>
      {/each}
    </ol>
    <div class="faces">
      {#each FACES as face (face)}
        <button aria-label={String(face)} onclick={() => typed.type(face)}>
          <Die {face} hit />
        </button>
      {/each}
    </div>
    <button disabled={faces.length === 0} onclick={() => typed.erase()}>{t('erase-die')}</button>
  </Dialog>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.2rem;
    padding: 0.1rem 0.5rem;
    border-radius: 8px;
    overflow-wrap: anywhere;
  }

  [aria-current] {
    background: var(--bar);
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .typed {
    font-size: 1.7rem;
    line-height: 1;
  }

  .faces {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.25rem;
    background: var(--card);
  }

  .faces button {
    padding: 0.25rem 0;
    font-size: 2.6rem;
  }
</style>
