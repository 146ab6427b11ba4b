<!-- @component The company in the army builder. -->
<script lang="ts">
  import { addressOf } from '../address';
  import type { ArmyDoc, ArmyUnitDoc, JourneyView, Squad } from '../api/types';
  import { Editor } from '../army/editor.svelte';
  import Mustering from '../army/Mustering.svelte';
  import { CAMPAIGN_PATH } from '../paths';
  import { Appraising } from '../shelf/appraising.svelte';
  import { unlined } from '../shelf/files';
  import Problems from '../ui/Problems.svelte';
  import type { Travel } from './travel.svelte';
  import { t } from './words';

  let { travel, view }: { travel: Travel; view: JourneyView } = $props();

  function unitOf({ name, front, rear, attached }: Squad): ArmyUnitDoc {
    const [en, ru] = [name.en || name.ru, name.ru || name.en];
    return {
      ...(en && { name: en === ru ? en : name }),
      front,
      rear,
      ...(attached && { attached }),
    };
  }

  function squadOf({ name = '', front, rear = [], attached }: ArmyUnitDoc): Squad {
    const both = typeof name === 'string' ? { en: name, ru: name } : name;
    return {
      name: both,
      front,
      rear,
      attached: attached ? { ...attached, gap: attached.gap ?? 0 } : null,
    };
  }

  const army: ArmyDoc = $derived({
    ...view.army,
    units: (travel.journey?.units ?? []).map(unitOf),
  });
  const editor = new Editor({
    get: () => army,
    save: ({ units }) => travel.change((it) => (it.units = units.map(squadOf))),
    isCompany: true,
  });
  const appraising = new Appraising(() => army, { rules: () => view.journey.edition?.[0] ?? null });
  const [most] = $derived(view.limits);
</script>

<Mustering {army} {editor} {appraising} most={most ?? undefined}>
  <div class="row">
    <h1 class="grow">{t('campaign-muster')}</h1>
    <button disabled={!editor.canUndo} onclick={() => editor.undo()}>{t('campaign-undo')}</button>
    <button disabled={travel.busy} onclick={() => travel.take({ step: 'muster' })}>
      {t('campaign-tidy')}
    </button>
    <a class="button primary" href={addressOf(`${CAMPAIGN_PATH}/${travel.id}`)}>
      {t('campaign-mustered')}
    </a>
  </div>
  <Problems problems={unlined([...travel.problems, ...view.unready])} />
</Mustering>

<style>
  h1 {
    font-size: 1.4rem;
  }
</style>
