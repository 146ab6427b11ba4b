// When an update may be taken: only while every tab of this copy of the site is at rest, and then
// by all of them at once. A tab that is not at rest holds a share of a lock.
import { untrack } from 'svelte';
import { router } from '../router.svelte';
import { anyUnsaved } from '../storage/list.svelte';

const TRY_EVERY_MS = 300;
/** A request that meets the change of workers makes Chromium put it off, by up to five minutes. */
const SETTLE_MS = 2000;

/** Whether he has done anything since he came to this page, or since it was last out of sight. */
let touched = $state(false);
/** Things under way that a reload would end. */
let tasks = $state(0);
let outdated = $state(false);
let lock = '';
let nextTry: ReturnType<typeof setTimeout> | undefined;

const isAtRest = (): boolean => router.path === '/' && !touched && tasks === 0 && !anyUnsaved();

export function watchForRest(name: string): void {
  lock = name;
  // A phone hides the page while he chooses a file.
  let choosingFile = false;
  const touch = ({ target }: Event): void => {
    touched = true;
    choosingFile = target instanceof HTMLInputElement && target.type === 'file';
  };
  for (const type of ['pointerdown', 'click', 'keydown', 'wheel'])
    addEventListener(type, touch, { capture: true, passive: true });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && !choosingFile && !document.querySelector('dialog[open]'))
      touched = false;
  });

  const atRest = $derived(isAtRest());
  $effect.root(() => {
    $effect(() => {
      if (router.path === '/') touched = false;
    });
    $effect(() => {
      if (atRest && outdated) location.reload();
    });
    $effect(() => {
      let release = (): void => {};
      const held = new Promise<void>((resolve) => (release = resolve));
      void navigator.locks.request(lock, { mode: 'shared' }, () => held);
      if (atRest) setTimeout(release, SETTLE_MS);
      return release;
    });
  });
}

/** Holds updates off until this is done. */
export function withoutUpdates<T>(task: Promise<T>): Promise<T> {
  untrack(() => tasks++);
  return task.finally(() => tasks--);
}

export function reloadAtRest(): void {
  outdated = true;
}

/** Lets a waiting service worker take over, once no tab holds the lock. */
export function takeAtRest(registration: ServiceWorkerRegistration): void {
  clearTimeout(nextTry);
  const { waiting } = registration;
  if (!waiting) return;
  nextTry = setTimeout(() => takeAtRest(registration), TRY_EVERY_MS);
  if (!isAtRest()) return;
  // A request that queued would go ahead of a tab that began a battle meanwhile.
  void navigator.locks.request(lock, { ifAvailable: true }, (granted) => {
    if (granted && isAtRest()) waiting.postMessage({ type: 'SKIP_WAITING' });
  });
}
