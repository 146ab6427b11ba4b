// Asking again, once a server that could not be reached is back.
import { createSubscriber } from 'svelte/reactivity';
import { call } from './http';
import { isOffline } from './problem';

const PAUSE_MS = 1500;

let outage: Promise<void> | null = null;

/** Resolves when the server answers again. All who wait share one knock. */
export function serverBack(): Promise<void> {
  outage ??= knock().finally(() => (outage = null));
  return outage;
}

async function knock(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  while (await call('server').then(() => false, isOffline));
}

/** If the request finds no server, the effect or `{#await}` that made it runs again once it is back. */
export function recovering<T>(request: Promise<T>): Promise<T> {
  createSubscriber((again) => {
    request.catch((error: unknown) => {
      if (isOffline(error)) void serverBack().then(again);
    });
  })();
  return request;
}
