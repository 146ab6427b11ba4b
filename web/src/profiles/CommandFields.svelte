<!-- @component A profile's command ability: none, a modifier or a skill. -->
<script lang="ts">
  import type { Glossary } from '../api/types';
  import AbilityPicker from '../lore/AbilityPicker.svelte';
  import type { LoreDoc, Scope } from '../lore/scope';
  import { t } from '../lore/words';
  import type { ProfileDoc } from '../shelf/docs';
  import NumberField from '../ui/NumberField.svelte';

  type Command = ProfileDoc['command'];

  interface Props {
    command: Command;
    isCommander: boolean;
    scope: Scope;
    glossary: Glossary;
    onchange: (command: Command, made?: LoreDoc) => void;
  }

  let { command, isCommander, scope, glossary, onchange }: Props = $props();

  const MODIFIED = ['attack', 'shooting', 'defence', 'speed'] as const;

  /** Whether a skill is wanted, and has yet to be picked. */
  let seeking = $state(false);
  const kind = $derived(command?.modifier ? 'modifier' : command?.skill || seeking ? 'skill' : '');
  const givesNothing = $derived(
    command ? !command.skill && !Object.values(command.modifier ?? {}).some(Boolean) : isCommander,
  );

  function choose(choice: string): void {
    seeking = choice === 'skill';
    onchange(choice === 'modifier' ? { modifier: { attack: 1 } } : undefined);
  }

  function pick([skill]: string[], made: LoreDoc): void {
    seeking = true;
    onchange(skill ? { skill } : undefined, made);
  }
</script>

<label class="stack">
  <span class="dim small">{t('figure-command')}</span>
  <select bind:value={() => kind, choose}>
    <option value="">{t('figure-no-command')}</option>
    <option value="modifier">{t('figure-modifier')}</option>
    <option value="skill">{t('figure-skill')}</option>
  </select>
</label>
{#if command?.modifier}
  <div>
    {#each MODIFIED as key (key)}
      <NumberField
        label={t(`figure-modifier-${key}`)}
        value={command.modifier[key]}
        usual={0}
        onchange={(value) => onchange({ modifier: { ...command.modifier, [key]: value } })}
      />
    {/each}
  </div>
{:else if kind}
  <AbilityPicker
    {scope}
    {glossary}
    purpose="given"
    single
    chosen={command?.skill ? [command.skill] : []}
    onchange={pick}
  />
{/if}
{#if givesNothing}<p class="warning small" role="status">{t('figure-gives-nothing')}</p>{/if}

<style>
  label {
    gap: 0.1rem;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(6.5rem, 22%), 1fr));
    gap: 0.5rem;
  }
</style>
