<!-- @component What a player needs now and then: the keys, the record, giving up. -->
<script lang="ts">
  import { addressOf } from '../address';
  import { t } from '../i18n/language.svelte';
  import ExportButton from './ExportButton.svelte';
  import { download } from '../storage/download';
  import Dialog from '../ui/Dialog.svelte';
  import Later from '../ui/Later.svelte';
  import MeasurePicker from '../ui/MeasurePicker.svelte';
  import { getBattleContext } from './context.svelte';
  import { SHORTCUTS } from './keys';
  import AreaWords from './lore/AreaWords.svelte';

  const context = getBattleContext();
  let open = $state(false);
  let resigning = $state(false);

  /** Each gate, and one area of every other kind. */
  const areas = $derived(
    context.brief.field.areas.flatMap(({ kind }, id, all) => {
      const isGate = context.scene.standing.gates?.some((it) => it.area === id);
      return isGate || all.findIndex((it) => it.kind === kind) === id ? [id] : [];
    }),
  );

  function close(): void {
    [open, resigning] = [false, false];
  }

  function watchReplay(): void {
    close();
    context.replay.enter();
  }

  async function savePicture(): Promise<void> {
    const picture = await context.view?.picture();
    if (picture) download(`brick-conquest-${context.session.id.slice(0, 6)}.png`, picture);
    close();
  }

  function resign(): void {
    void context.sender.send({ type: 'resign' });
    close();
  }
</script>

<button aria-label={t('menu')} title={t('menu')} onclick={() => (open = true)}>☰</button>

{#if open}
  <Dialog title={t('menu')} onclose={close}>
    <div class="row">
      {#if context.partOf}
        <a class="button grow" href={addressOf(context.partOf.path)}>
          {t(`back-to-${context.partOf.kind}`)}
        </a>
      {/if}
      <a class="button grow" href={addressOf('/')}>{t('new-battle')}</a>
      <a class="button grow" href={addressOf(`/rules/${context.session.id}`)}>{t('rulebook')}</a>
      <button class="grow" onclick={watchReplay}>{t('replay-watch')}</button>
      <ExportButton battle={context.session.id} grow>
        {t('export-record')}
      </ExportButton>
      <button class="grow" onclick={savePicture}>{t('save-picture')}</button>
      {#if !context.replay.active && context.scene.standing.turn && context.brief.seats.length > 0}
        <button
          class={['grow', { primary: resigning }]}
          onclick={() => (resigning ? resign() : (resigning = true))}
        >
          {t(resigning ? 'resign-sure' : 'resign')}
        </button>
      {/if}
    </div>
    <Later part={import('./online/Sharing.svelte')} />
    <MeasurePicker />
    {#if areas.length > 0}
      <details>
        <summary>{t('battle-terrain')}</summary>
        <div class="stack small">
          {#each areas as area (area)}<AreaWords {area} />{/each}
        </div>
      </details>
    {/if}
    <details open={!matchMedia('(pointer: coarse)').matches}>
      <summary>{t('keys')}</summary>
      <dl class="small">
        {#each SHORTCUTS as { label, message } (message)}
          <dt><kbd>{label}</kbd></dt>
          <dd>{t(message)}</dd>
        {/each}
      </dl>
    </details>
  </Dialog>
{/if}

<style>
  summary {
    padding: 0.3rem 0;
    font-weight: 700;
    cursor: pointer;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.8rem;
  }

  dt {
    white-space: nowrap;
  }
</style>
