import { addressOf, here, isOurs, routeAt, written } from './address';

/** The path of the route in the address bar, as state. Every route has the same document. */
class Router {
  path = $state(here().path);

  constructor() {
    addEventListener('popstate', () => (this.path = here().path));
    addEventListener('click', (event) => this.#follow(event));
  }

  go(route: string, replace = false): void {
    history[replace ? 'replaceState' : 'pushState'](null, '', addressOf(route));
    this.path = here().path;
    scrollTo(0, 0);
  }

  #follow(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
    if (!link || !plain || link.target || link.hasAttribute('download')) return;
    const route = routeAt(link);
    if (!isOurs(link) || route.path === this.path) return;
    event.preventDefault();
    this.go(written(route));
  }
}

export const router = new Router();
