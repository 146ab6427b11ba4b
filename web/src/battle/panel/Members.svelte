<!-- @component Who is in a unit, how each is faring, and what he can do. -->
<script lang="ts">
  import type {
    FighterView,
    FigureId,
    FigureView,
    Had,
    ProfileView,
    UnitView,
  } from '../../api/types';
  import { language, say, t } from '../../i18n/language.svelte';
  import ProfileLine from '../../ui/ProfileLine.svelte';
  import { Answered } from '../answered.svelte';
  import { getBattleContext } from '../context.svelte';
  import HadAbilities from '../lore/HadAbilities.svelte';

  let { unit, open }: { unit: UnitView; open: boolean } = $props();

  const context = getBattleContext();
  const members = $derived(
    context.scene.figures.filter(
      (it) => it.unit === unit.id && it.status !== 'dead' && it.status !== 'fled',
    ),
  );

  const { session } = context;
  const { abilities } = $derived(context.brief.lore);
  const fighters = new Answered(
    session,
    () => (abilities.length > 0 ? { ...context.moment, unit: unit.id } : null),
    ({ unit, steps }) => session.ask('fighters', { type: 'fighters', unit, steps }),
  );
  const fighterOf = ({ id }: FigureView): FighterView | undefined =>
    fighters.latest.find((it) => it.figure === id);

  const keyOf = ({ ability, origin, uses_left }: Had): string =>
    JSON.stringify([ability, origin, uses_left]);
  const hadBy = (figure: FigureView): Had[] => fighterOf(figure)?.abilities ?? [];
  const isIn = (some: Had[], had: Had): boolean => some.map(keyOf).includes(keyOf(had));
  /** What all of several members have is told once. */
  const shared = $derived.by(() => {
    const [first = [], ...rest] = members.map(hadBy);
    return rest.length > 0 ? first.filter((had) => rest.every((it) => isIn(it, had))) : [];
  });

  const named = $derived(
    [...new Set(members.flatMap(hadBy).map((it) => it.ability))].map((it) =>
      say(abilities[it]?.words.name),
    ),
  );

  /** With his numbers as they are now. His abilities are listed with their uses and sources. */
  function asHeIs(
    id: FigureId,
    profile: ProfileView,
    fighter: FighterView | undefined,
  ): ProfileView {
    const { speed, reach, shot } = fighter ?? profile.stats;
    const name = { ...profile.name, [language.code]: context.names.numbered(id) };
    return { ...profile, name, abilities: [], stats: { ...profile.stats, speed, reach, shot } };
  }

  function whereabouts(figure: FigureView): string {
    if (figure.status === 'fugitive') return t('at-fleeing');
    const where = figure.place ?? (figure.id === unit.attached ? 'post' : 'apart');
    return t(`at-${where}`) + (figure.on_wall ? `, ${t('at-wall')}` : '');
  }
</script>

<details {open}>
  <summary class="dim small">
    {[t('members', { count: members.length }), ...named].join(' · ')}
  </summary>
  {#if shared.length > 0}
    <p class="dim small">{t('on-everyone')}</p>
    <HadAbilities abilities={shared} />
  {/if}
  <ul class="plain stack">
    {#each members as figure (figure.id)}
      {const profile = $derived(context.names.profile(figure.id))}
      {#if profile}
        <li>
          <ProfileLine profile={asHeIs(figure.id, profile, fighterOf(figure))} side={unit.side}>
            <span
              class="good"
              role="img"
              aria-label={t('wounds-left', { left: figure.wounds, most: profile.stats.wounds })}
            >
              {'●'.repeat(figure.wounds)}{'○'.repeat(profile.stats.wounds - figure.wounds)}
            </span>
            <span class="dim small">{whereabouts(figure)}</span>
          </ProfileLine>
          <div class="own">
            <HadAbilities abilities={hadBy(figure).filter((it) => !isIn(shared, it))} />
          </div>
        </li>
      {/if}
    {/each}
  </ul>
</details>

<style>
  summary {
    padding: 0.2rem 0;
    cursor: pointer;
  }

  .own {
    margin-left: 3rem;
  }

  ul {
    margin-top: 0.4rem;
  }
</style>
