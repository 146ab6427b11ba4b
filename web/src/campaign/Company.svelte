<!-- @component Every man who has served, with his name to change and his deeds. -->
<script lang="ts">
  import type { Fate, JourneyView } from '../api/types';
  import { language, say } from '../i18n/language.svelte';
  import type { Text } from '../i18n/types';
  import ProfileLine from '../ui/ProfileLine.svelte';
  import type { Travel } from './travel.svelte';
  import { t } from './words';

  let { travel, view }: { travel: Travel; view: JourneyView } = $props();

  const FATES: Fate[] = ['serving', 'missing', 'dead'];
  const MOST_LETTERS = 30;

  const soldiers = $derived(travel.journey?.soldiers ?? []);
  /** A name that the player gives is the same in both languages. */
  const given = (words: string): Text => ({ en: words, ru: words });

  function rename(index: number, words: string): void {
    travel.change(({ soldiers }) => Object.assign(soldiers[index] ?? {}, { name: given(words) }));
  }
</script>

<label class="field">
  <span class="dim small">{t('campaign-company-name')}</span>
  <input
    type="text"
    maxlength={2 * MOST_LETTERS}
    bind:value={
      () => say(travel.journey?.name), (words) => travel.change((it) => (it.name = given(words)))
    }
  />
</label>
{#each FATES.filter((fate) => soldiers.some((it) => it.fate === fate)) as fate (fate)}
  <h2>{t(`fate-${fate}`)}</h2>
  <ul class="plain stack">
    {#each soldiers as soldier, index (index)}
      {const [profile, kind] = $derived(view.soldiers[index] ?? [])}
      {#if soldier.fate === fate && profile && kind}
        <li class="card stack">
          <input
            type="text"
            maxlength={MOST_LETTERS}
            aria-label={t('campaign-name-of', { kind: say(kind), number: index + 1 })}
            placeholder={say(kind)}
            bind:value={() => soldier.name[language.code], (words) => rename(index, words)}
          />
          <ProfileLine profile={{ ...profile, name: kind }} side="red" />
          <p class="small dim">
            {t('campaign-record', {
              battles: soldier.battles,
              kills: soldier.kills,
              rallies: soldier.rallies,
            })}
          </p>
        </li>
      {/if}
    {/each}
  </ul>
{/each}

<style>
  input {
    font-weight: 700;
  }

  li {
    gap: 0.3rem;
  }
</style>
