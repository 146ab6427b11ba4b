<!-- @component Profiles that the other player has made, with all that is needed to judge them. -->
<script lang="ts">
  import type { ProfileView, Side } from '../../api/types';
  import { t } from '../../ui/sharing-words';
  import ProfileLine from '../../ui/ProfileLine.svelte';

  /** Each may come with how many figures have it. */
  let { figures, side }: { figures: [ProfileView, number?][]; side: Side } = $props();
</script>

<ul class="plain stack">
  {#each figures as [profile, count], index (index)}
    <li>
      <ProfileLine {profile} {side}>
        {#if count}× {count}{/if}
        · {t('terms-role', { role: profile.stats.role })} ·
        <b class="cost">{t('points', { count: profile.stats.points })}</b>
      </ProfileLine>
    </li>
  {/each}
</ul>

<style>
  li {
    overflow-wrap: anywhere;
  }

  .cost {
    color: var(--gold);
  }
</style>
