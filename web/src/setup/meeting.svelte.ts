import type { Catalog, Muster } from '../api/types';
import { activeEdition } from '../shelf/active-edition.svelte';
import type { FileKind } from '../shelf/edition';
import { shelfOf } from '../shelf/shelf.svelte';
import { dealOf } from './deals';
import { offersOf, usualArmies, type Offer } from './offers';
import { contentOf, musterOf } from './start';

/** The id, unless the edition in use has no such file and nor has the shelf. */
export function known(catalog: Catalog, kind: FileKind, id?: string | null): string | undefined {
  const isOffered = offersOf(kind, catalog, activeEdition.current).some((it) => it.id === id);
  const isDealt = kind === 'scenario' && dealOf(id ?? '') !== undefined;
  return id && (isOffered || isDealt || shelfOf(kind).get(id)) ? id : undefined;
}

/** A scenario and two armies of the edition in use. What is not picked is the usual one. */
export class Meeting {
  readonly #catalog: Catalog;
  #scenario = $state<string | null>();
  #armies = $state<(string | null | undefined)[]>([]);

  constructor(catalog: Catalog, picked?: URLSearchParams) {
    this.#catalog = catalog;
    this.#scenario = picked?.get('scenario');
    this.#armies = [picked?.get('red'), picked?.get('blue')];
  }

  get scenarios(): Offer[] {
    return offersOf('scenario', this.#catalog, activeEdition.current);
  }

  get scenario(): string {
    return known(this.#catalog, 'scenario', this.#scenario) ?? this.scenarios[0]?.id ?? '';
  }

  set scenario(id: string) {
    this.#scenario = id;
    if (usualArmies(id, this.#catalog, activeEdition.current)) this.#armies = [];
  }

  get armies(): [string, string] {
    const [catalog, edition] = [this.#catalog, activeEdition.current];
    const [red = '', blue = red] =
      usualArmies(this.scenario, catalog, edition) ??
      offersOf('army', catalog, edition).map((it) => it.id);
    const picked = this.#armies.map((it) => known(catalog, 'army', it));
    return [picked[0] ?? red, picked[1] ?? blue];
  }

  get muster(): Muster {
    return musterOf(contentOf('scenario', this.scenario), this.armies);
  }

  pickArmy(index: number, id: string): void {
    this.#armies = this.armies.with(index, id);
  }
}
