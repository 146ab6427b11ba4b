<!-- @component A kind of figure: his portrait, his numbers and his abilities. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { BASE_RADIUS } from '../api/stands';
  import type { ProfileView, Side } from '../api/types';
  import Portrait from '../art/Portrait.svelte';
  import { inches, say, signed, t } from '../i18n/language.svelte';
  import LoreWords from './LoreWords.svelte';

  let { profile, side, children }: { profile: ProfileView; side: Side; children?: Snippet } =
    $props();

  const numbers = $derived.by(() => {
    const { speed, reach, dice, attack, defence, wounds, shot, skirmisher, base } = profile.stats;
    return [
      t('stat-melee', { dice, attack: attack ? signed(attack) : '', reach: inches(reach) }),
      shot &&
        t('stat-shot', {
          range: inches(shot.range),
          attack: shot.attack ? signed(shot.attack) : '',
        }),
      t('stat-defence', { defence }),
      t('stat-wounds', { wounds }),
      t('stat-speed', { speed: inches(speed) }),
      skirmisher && t('stat-skirmisher'),
      base > 2 * BASE_RADIUS && t('figure-large', { base: inches(base) }),
      ...profile.tags.map(say),
    ].filter(Boolean);
  });
</script>

<div class="profile">
  <span class="portrait"><Portrait look={profile.look} picture={profile.picture} {side} /></span>
  <div>
    <p><b>{say(profile.name)}</b> {@render children?.()}</p>
    <p class="dim numbers">{numbers.join(' · ')}</p>
    {#if profile.ability}<p class="ability numbers">
        <span class="dim">{t('figure-to-unit')}</span>
        {say(profile.ability)}
      </p>{/if}
    {#each profile.abilities as entry, index (index)}
      <p class="ability numbers"><LoreWords {entry} /></p>
    {/each}
  </div>
</div>

<style>
  .profile {
    display: flex;
    gap: 0.5rem;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  .portrait {
    font-size: 2.5rem;
    line-height: 1;
  }

  .numbers {
    font-size: 0.8rem;
  }

  .ability {
    color: var(--gold);
  }
</style>
