import type { ArmyView } from '../api/types';
import { say, t } from '../i18n/language.svelte';
import { Appraising } from '../shelf/appraising.svelte';
import { profilesIn, type ArmyDoc } from '../shelf/docs';
import type { Edition } from '../shelf/edition';
import { fetchBuiltIn } from '../shelf/files';
import { wordsOf } from '../shelf/names';
import { shelfOf, type Item } from '../shelf/shelf.svelte';

interface Chosen {
  id: string;
  /** The built-in armies, under the default rules. */
  armies: ArmyView[];
  edition: Edition;
}

interface Shown {
  points?: number | undefined;
  units: {
    name: string;
    figures: { name: string; look: string; picture?: string | undefined }[];
  }[];
  faulty?: boolean;
}

/** A file may list any number of units. */
const MOST_UNITS = 12;

/** An army's cost and figures. The game is asked for any that the catalog does not give. */
export class ArmyPreview {
  readonly #chosen: () => Chosen;
  readonly #appraising: Appraising;
  #builtIn = $state.raw<Item<ArmyDoc>[]>([]);

  constructor(chosen: () => Chosen) {
    this.#chosen = chosen;
    const rules = $derived(chosen().edition.rules);
    this.#appraising = new Appraising(() => this.#doc, { rules: () => rules });
    $effect(() => {
      // Failing this, the catalog's figures stay; starting the battle will say what is wrong.
      if (rules)
        fetchBuiltIn('army').then(
          (items) => (this.#builtIn = items),
          () => undefined,
        );
    });
  }

  get #doc(): ArmyDoc | undefined {
    const { id, edition } = this.#chosen();
    const builtIn = edition.rules ? this.#builtIn.find((it) => it.id === id)?.doc : undefined;
    return shelfOf('army').get(id) ?? edition.file('army', id) ?? builtIn;
  }

  get shown(): Shown {
    const [doc, appraising] = [this.#doc, this.#appraising];
    if (!doc) return listed(this.#chosen());
    const units = doc.units.slice(0, MOST_UNITS).map((unit, index) => ({
      name: wordsOf(unit.name) || t('muster-unit-number', { number: index + 1 }),
      figures: profilesIn(unit).map((key) => ({
        name: appraising.nameOf(key),
        look: appraising.profile(key)?.look ?? '',
        picture: appraising.profile(key)?.picture,
      })),
    }));
    const answered = appraising.current && appraising.problems.length === 0;
    return {
      units,
      points: answered ? appraising.answer?.points : undefined,
      faulty: !appraising.legal,
    };
  }
}

function listed({ id, armies }: Chosen): Shown {
  const { points, units = [] } = armies.find((it) => it.id === id) ?? {};
  return {
    points,
    units: units.map(({ name, figures }) => ({
      name: say(name),
      figures: figures.map(({ name, look }) => ({ name: say(name), look })),
    })),
  };
}
