<!-- @component Plays the battle's sounds, and mutes them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n/language.svelte';
  import { recall, remember } from '../storage/memory';
  import IconButton from '../ui/IconButton.svelte';
  import { getBattleContext } from './context.svelte';
  import { play } from './sounds';

  const context = getBattleContext();

  let muted = $state(recall('sound') === 'off');

  $effect(() => {
    const { act } = context;
    if (act) untrack(() => muted || play(act));
  });

  function toggle(): void {
    muted = !muted;
    remember('sound', muted ? 'off' : 'on');
  }
</script>

<IconButton
  label={t(muted ? 'sound-on' : 'sound-off')}
  icon="M2 7.5h3L9 4v12l-4-3.5H2z{muted
    ? 'M13 7.5l5 5M18 7.5l-5 5'
    : 'M12.5 7.5a3.5 3.5 0 0 1 0 5M15 5a7 7 0 0 1 0 10'}"
  onclick={toggle}
/>
