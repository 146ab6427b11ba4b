<!-- @component Who stands where after a reform, and which way they face. -->
<script lang="ts">
  import type { Face, FigureId, Post, Reform } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { getBattleContext } from '../context.svelte';

  let { reform, recallable }: { reform: Reform; recallable: FigureId[] } = $props();

  const id = $props.id();
  const context = getBattleContext();
  const { controls, names } = context;

  const SLOTS = ['front-left', 'front-right', 'rear-left', 'rear-right', 'post'];
  const FACES: Face[] = ['left', 'right', 'front', 'rear'];

  const slots = $derived([...reform.places, reform.leader?.figure ?? null]);
  const post: Post = $derived(reform.leader?.post ?? { face: 'right', gap: 0 });
  const leaders = $derived(recallable.filter((figure) => names.profile(figure)?.leader));

  /** Namesakes differ only by their wounds. */
  function label(figure: FigureId): string {
    const [left, most] = [
      context.scene.figures[figure]?.wounds,
      names.profile(figure)?.stats.wounds,
    ];
    return names.numbered(figure) + (left === most ? '' : ` (${left}/${most})`);
  }

  function edit(changes: Partial<Reform>): void {
    controls.drafting.set({ kind: 'order', order: { ...reform, ...changes, order: 'reform' } });
  }

  /** Whoever had the slot takes the one that the newcomer leaves. */
  function assign(slot: number, value: string): void {
    const figure = value ? Number(value) : null;
    const left = slots.findIndex((it, index) => it === figure && index !== slot);
    const next = slots.map((it, index) =>
      index === slot ? figure : index === left ? (slots[slot] ?? null) : it,
    );
    const [a = null, b = null, c = null, d = null, outside = null] = next;
    edit({ places: [a, b, c, d], leader: outside === null ? null : { figure: outside, post } });
  }

  function repost(changes: Partial<Post>): void {
    if (reform.leader) edit({ leader: { ...reform.leader, post: { ...post, ...changes } } });
  }

  const turn = (degrees: number): void =>
    edit({ facing: (((reform.facing + degrees) % 360) + 360) % 360 });
</script>

<h3>{t('reform-title')} <RuleBadge rule="H7" /></h3>
<div class="slots small" data-deed="reform">
  {#each leaders.length > 0 ? SLOTS : SLOTS.slice(0, -1) as name, slot (name)}
    <label>
      <span class="dim">{t(`at-${name}`)}</span>
      <select
        value={String(slots[slot] ?? '')}
        onchange={(event) => assign(slot, event.currentTarget.value)}
      >
        <option value="">{t('nobody')}</option>
        {#each name === 'post' ? leaders : recallable as figure (figure)}
          <option value={String(figure)}>{label(figure)}</option>
        {/each}
      </select>
    </label>
  {/each}
  {#if reform.leader}
    <div class="post">
      <label>
        <span class="dim">{t('post-side')}</span>
        <select
          value={post.face}
          onchange={(event) => repost({ face: FACES[event.currentTarget.selectedIndex] })}
        >
          {#each FACES as face (face)}<option value={face}>{t(`post-${face}`)}</option>{/each}
        </select>
      </label>
      <NumberField
        required
        label={t('post-gap')}
        value={+post.gap.toFixed(4)}
        step={0.5}
        min={0}
        onchange={(gap) => repost({ gap })}
      />
    </div>
  {/if}
</div>
<div class="row small">
  <button aria-label={t('turn-left')} onclick={() => turn(-45)}>↺ 45°</button>
  <button aria-label={t('turn-right')} onclick={() => turn(45)}>↻ 45°</button>
  <label class="dim" for={id}>{t('facing')}</label>
  <NumberField required {id} value={reform.facing} onchange={(to) => turn(to - reform.facing)} />
</div>

<style>
  .slots,
  .post {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem 0.5rem;
  }

  .slots label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .row > :global(.number) {
    max-width: 4.5rem;
  }
</style>
