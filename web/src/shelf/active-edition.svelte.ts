import type { Picture } from '../api/types';
import { t } from '../i18n/language.svelte';
import { recall, remember } from '../storage/memory';
import { FORMAT } from './docs';
import { editionAt, editions, withContents, type Edition } from './edition';

/** The edition that the army builder, the referee, the lab and new battles go by. */
class ActiveEdition {
  #id = $state(recall('active-rules') ?? '');

  /** Of the shelf; empty for the built-in edition. */
  get id(): string {
    return editions.get(this.#id) ? this.#id : '';
  }

  set id(id: string) {
    this.#id = id;
    remember('active-rules', id);
  }

  /** Whether any, if only the built-in one, has been picked in this browser. */
  get isPicked(): boolean {
    return recall('active-rules') !== null;
  }

  get current(): Edition {
    return editionAt(this.#id);
  }

  /** The text of its ruleset, as the game takes it; null for the default rules. */
  get rules(): string | null {
    return this.current.rules;
  }

  /** The built-in edition stays as it is: its first picture makes a copy, and puts that in use. */
  keepPicture(name: string, picture: Picture): void {
    const doc = editions.get(this.id) ?? { format: FORMAT, name: t('ruleset-mine') };
    const pictures = { ...doc.contents?.pictures, [name]: picture };
    if (this.id) editions.save(this.id, withContents(doc, { pictures }));
    else this.id = editions.add(withContents(doc, { pictures }));
  }
}

export const activeEdition = new ActiveEdition();
