<!-- @component The units of a built-in army or of one from the shelf, to pick from. -->
<script lang="ts">
  import { post } from '../../api/http';
  import { problemsOf } from '../../api/problem';
  import type { FormedArmy, FormedUnit, Side, Submission } from '../../api/types';
  import Portrait from '../../art/Portrait.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import { activeEdition } from '../../shelf/active-edition.svelte';
  import type { ArmyDoc } from '../../shelf/docs';
  import { fetchOffered } from '../../shelf/files';
  import { labelOf } from '../../shelf/names';
  import { shelfOf } from '../../shelf/shelf.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { getFreeTable } from '../free-table.svelte';

  interface Props {
    side: Side;
    id: string;
    onpick: (unit: FormedUnit) => void;
  }

  let { side, id = $bindable(), onpick }: Props = $props();

  // The dialog closes with the first change to the file.
  const into = getFreeTable().doc;

  function formed(doc: ArmyDoc): Promise<FormedArmy> {
    return post('referee/army', { doc, into, rules: activeEdition.rules } satisfies Submission);
  }
</script>

{#await fetchOffered('army') then builtIn}
  {const armies = $derived([...builtIn, ...shelfOf('army').items])}
  {const army = $derived(armies.find((it) => it.id === id) ?? armies[0])}
  <label class="row">
    <span>{t('referee-army')}</span>
    <select class="grow" bind:value={() => army?.id, (picked) => (id = picked ?? '')}>
      {#each armies as it (it.id)}<option value={it.id}>{labelOf(it.doc)}</option>{/each}
    </select>
  </label>
  <div class="stack units">
    {#if army}
      {#await formed(army.doc) then { units, errors }}
        {#if errors.length > 0}<p class="small">{t('referee-army-unfit')}</p>{/if}
        <Problems problems={errors.slice(0, 1)} />
        {#each units as unit, index (index)}
          <button onclick={() => onpick(unit)}>
            <span class="grow">{say(unit.name)}</span>
            <span class="faces">
              {#each unit.figures as { profile }, rank (rank)}
                <Portrait look={profile.look} picture={profile.picture} {side} />
              {/each}
            </span>
          </button>
        {/each}
      {:catch error}
        <Problems problems={problemsOf(error)} />
      {/await}
    {/if}
  </div>
{:catch error}
  <Problems problems={problemsOf(error)} />
{/await}

<style>
  .units {
    gap: 0.35rem;
  }

  select {
    width: 0;
  }

  button {
    padding-block: 0.2rem;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .faces {
    display: flex;
    font-size: 2.3rem;
  }
</style>
