<!-- @component The battle that was played last, while it is unfinished. -->
<script lang="ts">
  import { keepSeat } from '../api/seats';
  import type { Listed } from '../api/types';
  import { pathTo } from '../battle/online/links';
  import { say, t } from '../i18n/language.svelte';
  import { router } from '../router.svelte';

  let { battle }: { battle: Listed } = $props();

  const { round, score } = $derived(battle.progress);

  function resume(): void {
    keepSeat(battle.id, battle.seat);
    router.go(pathTo(battle.id));
  }
</script>

<button class="primary" onclick={resume}>
  {t('continue-battle')}
  <span class="small">
    {[say(battle.title), round > 0 && `${t('round')} ${round}`, score.join(' : ')]
      .filter(Boolean)
      .join(' · ')}
  </span>
</button>

<style>
  button {
    flex-direction: column;
    gap: 0.1rem;
    padding-block: 0.7rem;
    font-size: 1.3rem;
    font-weight: 800;
    text-align: center;
    overflow-wrap: anywhere;
  }

  span {
    font-weight: 500;
  }
</style>
