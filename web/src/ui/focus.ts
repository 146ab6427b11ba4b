import { tick } from 'svelte';

/** Notes where the focus is. What it returns puts it back there, or as near as is left of the page. */
export function noteFocus(): () => Promise<void> {
  const places: HTMLElement[] = [];
  let place = document.activeElement;
  for (; place instanceof HTMLElement && place !== document.body; place = place.parentElement)
    places.push(place);
  return async () => {
    await tick();
    if (document.activeElement !== document.body) return;
    const nearest = places.find((it) => it.isConnected && !it.matches(':disabled'));
    if (nearest && nearest.tabIndex < 0) nearest.tabIndex = -1;
    nearest?.focus({ preventScroll: true });
  };
}
