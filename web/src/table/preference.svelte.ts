import { recall, remember } from '../storage/memory';

/** Whether there is WebGL 2. With `fast`, one that the browser knows to be slow does not count. */
function hasWebGl(fast: boolean): boolean {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', { failIfMajorPerformanceCaveat: fast });
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return !!gl;
}

/** Which view of the table this device shows. */
class Preference {
  #chosen = $state(recall('view'));
  /** Why the table has just gone flat by itself. */
  trouble = $state<'failed' | 'slow' | null>(null);
  #runsWell: boolean | undefined;

  get solid(): boolean {
    if (this.trouble) return false;
    return this.#chosen ? this.#chosen === 'solid' : (this.#runsWell ??= hasWebGl(true));
  }

  toggle(): void {
    const solid = !this.solid;
    this.trouble = solid && !hasWebGl(false) ? 'failed' : null;
    if (!this.trouble) this.#choose(solid ? 'solid' : 'flat');
  }

  /** Someone who has chosen the solid view keeps it at any pace. */
  foundSlow(): void {
    if (this.#chosen) return;
    this.trouble = 'slow';
    this.#choose('flat');
  }

  #choose(view: 'solid' | 'flat'): void {
    remember('view', (this.#chosen = view));
  }
}

export const preference = new Preference();
