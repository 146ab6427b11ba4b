<!-- @component The lab's own report, as it is in a saved file. -->
<script lang="ts">
  import '../../../crates/report/src/report.css';
  import { addressOf } from '../address';
  import type { Rule, Text } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import { lookup } from '../rules/lookup.svelte';
  import type { Study } from './study.svelte';

  let { study, body }: { study: Study; body: Text } = $props();

  /** Notes which battle is opened, so that Back from its replay returns to its link. */
  function attend(report: HTMLElement): () => void {
    const links = (): HTMLElement[] => [...report.querySelectorAll<HTMLElement>('a.watch')];
    const note = ({ target }: MouseEvent): void => {
      const pressed = (target as Element).closest<HTMLElement>('a.watch, [data-rule]');
      if (pressed instanceof HTMLAnchorElement) {
        study.watched = links().indexOf(pressed);
        // Whoever began the study may know the server by another address.
        pressed.href = addressOf(`/replay?study=${study.id}${pressed.hash}`);
      } else if (pressed) lookup.rule = pressed.dataset.rule as Rule;
    };
    const last = links()[study.watched ?? -1];
    study.watched = null;
    last?.focus();
    last?.scrollIntoView({ block: 'center' });
    report.addEventListener('click', note);
    return () => report.removeEventListener('click', note);
  }
</script>

<div {@attach attend}>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- the engine escapes every name in it -->
  {@html say(body)}
</div>

<style>
  div :global([data-rule]) {
    cursor: pointer;
  }
</style>
