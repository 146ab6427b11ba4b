// Keeps the site on the device, through the service worker that site.config.ts describes.
import { firstBuild, wholeBuild } from './engine';
import { reloadAtRest, takeAtRest, watchForRest } from './updates.svelte';

/** A visitor who stays this long without an order gets the rest of the game too. */
const STAY_MS = 10_000;
const LOOK_EVERY_MS = 3_600_000;

const SCRIPT = new URL('sw.js', location.href).href;
/** There is none on plain `http://`, and in some private windows. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

/** A copy of the site in a folder above this one has a say over this page until ours is installed. */
const isOnDevice = (): boolean => workers?.controller?.scriptURL === SCRIPT;

let begun: Promise<void> | undefined;

export function goOfflineInTime(): void {
  if (isOnDevice()) void keepOnDevice();
  else setTimeout(keepOnDevice, STAY_MS);
  if (!workers) return;
  watchForRest(SCRIPT);

  const ownScript = document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';
  let wasOnDevice = isOnDevice();
  workers.addEventListener('controllerchange', async () => {
    if (!isOnDevice()) return;
    // Every tab was at rest when this was asked for, but the browser may have taken its time.
    if (wasOnDevice) return reloadAtRest();
    wasOnDevice = true;
    // The host may have had an update since this page came.
    if (!(await caches.match(ownScript))) reloadAtRest();
  });
}

/** Fetches all that a first order did not need, and from then on looks for updates. */
export function keepOnDevice(): Promise<void> {
  return (begun ??= begin());
}

async function begin(): Promise<void> {
  // The page goes first, so that the service worker finds these in the browser's cache.
  if (!isOnDevice()) await Promise.allSettled([firstBuild().then(wholeBuild)]);
  if (!workers) return;
  const look = (): void => void (document.hidden || lookForUpdate(workers));
  // An installed app may never load its page again.
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
  setInterval(look, LOOK_EVERY_MS);
  await lookForUpdate(workers);
}

async function lookForUpdate(workers: ServiceWorkerContainer): Promise<void> {
  try {
    // A first installation that was cut short leaves nothing registered.
    const registration = await workers.register(SCRIPT);
    const follow = (): void => {
      const worker = registration.installing ?? registration.waiting;
      if (!worker || !registration.active) return;
      const take = async (): Promise<void> => {
        if (worker.state !== 'installed') return;
        // On a full device the update goes ahead without the copy.
        await Promise.allSettled([setAside(registration)]);
        takeAtRest(registration);
      };
      worker.onstatechange = take;
      void take();
    };
    registration.onupdatefound = follow;
    follow();
    if (!registration.installing) await registration.update();
  } catch {
    // There is no network, or the browser forbids it. The game works on, and the next look may do.
  }
}

/** Copies the files that an update will delete, for a tab that outlives them. */
async function setAside({ scope }: ServiceWorkerRegistration): Promise<void> {
  const from = await caches.open(`workbox-precache-v2-${scope}`);
  const to = await caches.open(`set-aside-${scope}`);
  for (const file of await to.keys()) if (!(await from.match(file))) await to.delete(file);
  for (const file of await from.keys()) {
    const response = (await to.match(file)) ? undefined : await from.match(file);
    if (response) await to.put(file, response);
  }
}
