import { recall, remember } from '../storage/memory';

/** Whether there is WebGL 2. With `fast`, one that is drawn in software does not count. */
function hasWebGl(fast: boolean): boolean {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', { failIfMajorPerformanceCaveat: fast });
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return !!gl;
}

/** Which view of the table this device shows. */
class Preference {
  #chosen = $state(recall('view'));
  /** Whether the solid view has shown itself too slow here. */
  #slow = $state(false);
  /** Whether it was asked for and could not be had. */
  failed = $state(false);
  #runsWell: boolean | undefined;

  get solid(): boolean {
    if (this.failed) return false;
    if (this.#chosen) return this.#chosen === 'solid';
    return !this.#slow && (this.#runsWell ??= hasWebGl(true));
  }

  toggle(): void {
    const solid = !this.solid;
    this.failed = solid && !hasWebGl(false);
    if (!this.failed) remember('view', (this.#chosen = solid ? 'solid' : 'flat'));
  }

  /** Someone who has chosen the solid view keeps it at any pace. */
  foundSlow(): void {
    this.#slow = true;
  }
}

export const preference = new Preference();
