<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { addressOf, here } from '../address';
  import { recovering } from '../api/outage';
  import { problemsOf } from '../api/problem';
  import type { Problem } from '../api/types';
  import BattleScreen from '../battle/BattleScreen.svelte';
  import { Session } from '../battle/session.svelte';
  import { pathTo } from '../battle/online/links';
  import { keepOrigin, revive } from '../battle/unstored';
  import { t } from '../i18n/language.svelte';
  import Lobby from '../battle/online/Lobby.svelte';
  import { router } from '../router.svelte';
  import Problems from '../ui/Problems.svelte';
  import TopBar from '../ui/TopBar.svelte';

  let { id }: { id: string } = $props();

  const session = new Session(untrack(() => id));
  onDestroy(() => session.close());

  /** Why there is no battle to show, once it is clear that it cannot be made anew. */
  let problems = $state.raw<Problem[]>([]);

  $effect(() => {
    const { told } = session;
    const lesson = told?.now.lesson;
    if (lesson && told.brief.seats.length > 0)
      keepOrigin(session.id, { lesson: lesson.id, orders: lesson.orders });
  });

  $effect(() => {
    const { rejection } = session;
    if (!rejection) return;
    if (rejection.code !== 'no-such-battle') return void (problems = [rejection]);
    let left = false;
    recovering(revive(session.id)).then(
      (anew) => {
        if (!anew) problems = [rejection];
        else if (!left) router.go(pathTo(anew) + here().search, true);
      },
      (error: unknown) => (problems = problemsOf(error)),
    );
    return () => (left = true);
  });
</script>

<!-- A browser does not reload for a link that differs only in its secret. -->
<svelte:window onhashchange={() => location.hash.includes('=') && location.reload()} />

{#if session.told && !session.rejection}
  <Lobby {session} brief={session.told.brief}>
    <BattleScreen {session} told={session.told} />
  </Lobby>
{:else}
  <TopBar />
  <main class="message stack">
    <h1>{t(problems.length > 0 ? 'no-battle' : 'loading')}</h1>
    {#if problems.length > 0}
      <Problems {problems} />
      <a href={addressOf('/')}>{t('new-battle')}</a>
    {/if}
  </main>
{/if}
