<!-- @component For the server's owner: a new link to a seat whose link was lost. -->
<script lang="ts">
  import { issueSeat } from '../../api/http';
  import { problemsOf } from '../../api/problem';
  import { ofSide, SIDES } from '../../api/sides';
  import type { Problem, Registered, Side } from '../../api/types';
  import { say } from '../../i18n/language.svelte';
  import { t } from '../../ui/sharing-words';
  import Problems from '../../ui/Problems.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { sideName } from '../naming';
  import { pathTo } from './links';

  let { battle }: { battle: Pick<Registered, 'id' | 'sides' | 'people' | 'players' | 'held'> } =
    $props();

  /** At one screen, one seat plays both sides. */
  const shared = $derived(battle.players.every((player) => player === 'person'));
  const seats = $derived(SIDES.filter((side) => ofSide(battle.held, side)).slice(shared ? 1 : 0));
  let issued = $state.raw<{ side: Side; path: string } | null>(null);
  let busy = $state(false);
  let problems = $state<Problem[]>([]);

  function nameOf(side: Side): string {
    const name = sideName(battle, side);
    const player = ofSide(battle.players, side);
    if (shared) return battle.sides.map(say).join(', ');
    if (!battle.players.includes('guest')) return name;
    return t(player === 'guest' ? 'seat-of-guest' : 'seat-of-host', { name });
  }

  async function issue(side: Side): Promise<void> {
    [busy, problems] = [true, []];
    try {
      const { id, seat } = await issueSeat(battle.id, side);
      issued = { side, path: pathTo(id, 'seat', seat) };
    } catch (error) {
      problems = problemsOf(error);
    }
    busy = false;
  }
</script>

{#if issued}
  <p class="small">{t('seat-issued', { name: nameOf(issued.side) })}</p>
  <ShareLink label={t('seat-new-link')} path={issued.path} />
{:else}
  <p class="small">{t('lost-seat-about')}</p>
  {#each seats as side (side)}
    <button disabled={busy} onclick={() => issue(side)}>
      {t('seat-issue', { name: nameOf(side) })}
    </button>
  {/each}
  <Problems {problems} />
{/if}

<style>
  p,
  button {
    overflow-wrap: anywhere;
  }
</style>
