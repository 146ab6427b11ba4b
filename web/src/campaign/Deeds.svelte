<!-- @component What one battle did to the company, a sentence to each kind of thing. -->
<script lang="ts">
  import type { Episode, JourneyView } from '../api/types';
  import { language, say } from '../i18n/language.svelte';
  import { t } from './words';

  let { view, episode }: { view: JourneyView; episode: Episode } = $props();

  const nameOf = (man: number): string => say(view.soldiers[man]?.[0].name);

  const lines = $derived.by(() => {
    const { kills, caught, moved, fled, dead, returned, joined, promoted, spoils } = episode;
    const list = new Intl.ListFormat(language.code);
    const ofAll = (id: string, men: number[]): string[] =>
      men.length > 0 ? [t(id, { names: list.format(men.map(nameOf)), count: men.length })] : [];
    const talent = (key: string): string => say(view.talents.find((it) => it.key === key)?.name);
    return [
      ...kills.slice(0, 1).map(([man, count]) => t('deed-best', { name: nameOf(man), count })),
      ...caught.map(([man, unit]) =>
        t(moved.some(([it]) => it === man) ? 'deed-adopted' : 'deed-caught', {
          name: nameOf(man),
          unit: say(unit),
        }),
      ),
      ...ofAll('deed-fled', fled),
      ...ofAll('deed-dead', dead),
      ...(fled.length + dead.length === 0 ? [t('deed-no-loss')] : []),
      ...ofAll('deed-returned', returned),
      ...ofAll('deed-joined', joined),
      ...promoted.map(([man, key]) =>
        t('deed-promoted', { name: nameOf(man), talent: talent(key) }),
      ),
      ...(spoils > 0 ? [t('deed-spoils', { spoils })] : []),
    ];
  });
</script>

<ul>
  {#each lines as line, index (index)}<li>{line}</li>{/each}
</ul>

<style>
  ul {
    padding-left: 1.2em;
    overflow-wrap: anywhere;
  }
</style>
