<!-- @component Some units, each as a row of small portraits. -->
<script lang="ts">
  import type { ProfileView, Side } from '../api/types';
  import Portrait from '../art/Portrait.svelte';
  import { say } from '../i18n/language.svelte';

  let { units, side }: { units: [string, ProfileView[]][]; side: Side } = $props();
</script>

<ul class="plain">
  {#each units as [name, members], index (index)}
    <li>
      <span class="small dim">{name}</span>
      <span class="faces" role="img" aria-label={members.map((it) => say(it.name)).join(', ')}>
        {#each members as member, place (place)}
          <span title={say(member.name)}>
            <Portrait look={member.look} picture={member.picture} {side} />
          </span>
        {/each}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
  }

  li {
    display: grid;
    overflow-wrap: anywhere;
  }

  .faces {
    display: flex;
    font-size: 1.9rem;
    line-height: 1;
  }
</style>
