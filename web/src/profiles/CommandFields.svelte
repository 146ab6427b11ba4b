<!-- @component A profile's command ability: none, a modifier or a skill. -->
<script lang="ts">
  import type { Text } from '../api/types';
  import { say, t } from '../i18n/language.svelte';
  import type { ProfileDoc } from '../shelf/docs';
  import NumberField from '../ui/NumberField.svelte';

  type Command = ProfileDoc['command'];

  interface Props {
    command: Command;
    isCommander: boolean;
    skills: [string, Text][];
    onchange: (command: Command) => void;
  }

  let { command, isCommander, skills, onchange }: Props = $props();

  const MODIFIED = ['attack', 'shooting', 'defence', 'speed'] as const;

  const givesNothing = $derived(
    command ? !command.skill && !Object.values(command.modifier ?? {}).some(Boolean) : isCommander,
  );

  function choose(choice: string): void {
    if (choice === 'modifier') onchange({ modifier: { attack: 1 } });
    else onchange(choice ? { skill: choice as string } : undefined);
  }
</script>

<label class="stack">
  <span class="dim small">{t('figure-command')}</span>
  <select bind:value={() => command?.skill ?? (command?.modifier ? 'modifier' : ''), choose}>
    <option value="">{t('figure-no-command')}</option>
    <option value="modifier">{t('figure-modifier')}</option>
    {#each skills as [skill, words] (skill)}<option value={skill}>{say(words)}</option>{/each}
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
