import { ofSide } from '../api/sides';
import type {
  Brief,
  FigureId,
  FigureView,
  ProfileView,
  Scene,
  Side,
  StandId,
  UnitId,
} from '../api/types';
import { say, t } from '../i18n/language.svelte';

type Named = Pick<Brief, 'sides' | 'units' | 'profiles'> & Partial<Pick<Brief, 'people'>>;

/** A side's army, after its player if he has given a name. */
export function sideName({ sides, people }: Pick<Named, 'sides' | 'people'>, side: Side): string {
  return [people && ofSide(people, side), say(ofSide(sides, side))].filter(Boolean).join(' · ');
}

/** What to call the things in a battle, in the current language. */
export class Naming {
  readonly #brief: () => Named;
  readonly #scene: () => Scene;

  constructor(brief: () => Named, scene: () => Scene) {
    this.#brief = brief;
    this.#scene = scene;
  }

  side(side: Side): string {
    return sideName(this.#brief(), side);
  }

  unit(unit: UnitId): string {
    return say(this.#brief().units[unit]);
  }

  profile(figure: FigureId): ProfileView | undefined {
    return this.#brief().profiles[this.#scene().figures[figure]?.profile ?? -1];
  }

  figure(figure: FigureId): string {
    return say(this.profile(figure)?.name);
  }

  /** With his place, or a number when he is off the tray. */
  exactly(id: FigureId): string {
    const place = this.#scene().figures[id]?.place;
    return place ? `${this.figure(id)}, ${t(`at-${place}`)}` : this.numbered(id);
  }

  /** With his number, as the log calls him. */
  numbered(id: FigureId): string {
    return [this.figure(id), this.numberOf(id)].filter(Boolean).join(' ');
  }

  /** Among his side's namesakes, if he has any. He keeps it wherever he stands. */
  numberOf(id: FigureId): number | null {
    const { figures, units } = this.#scene();
    const kindOf = (it?: FigureView): string => `${it?.profile} ${units[it?.unit ?? -1]?.side}`;
    const namesakes = figures.filter((it) => kindOf(it) === kindOf(figures[id]));
    return namesakes.length > 1 ? namesakes.findIndex((it) => it.id === id) + 1 : null;
  }

  stand(stand: StandId): string {
    return 'tray' in stand ? this.unit(stand.tray) : this.exactly(stand.base);
  }

  list(figures: FigureId[]): string {
    return figures.map((figure) => this.figure(figure)).join(', ');
  }
}
