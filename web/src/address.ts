// Routes and addresses. A route, such as `/battle/ID?replay=3#seat=S`, is what the pages deal in.
// The binary answers at any path, so there a route is its own address. A file server answers only
// at the site's own path, so there the route rides in the query: `BASE?/battle/ID&replay=3#seat=S`.

export interface Route {
  path: string;
  /** Each with its `?` or `#`, or empty. */
  search: string;
  hash: string;
}

type Address = Pick<URL, 'pathname' | 'search' | 'hash'>;

/** Where the static site is. The binary has no such place. */
const siteBase = (): string | null => (import.meta.env.MODE === 'site' ? location.pathname : null);

/** What goes into a link or the address bar. */
export function addressOf(route: string, base = siteBase()): string {
  if (base === null) return route;
  const { pathname, search, hash } = new URL(route, 'file:///');
  const query = pathname + search.replace('?', '&');
  return query === '/' ? base + hash : `${base}?${query}${hash}`;
}

/** The binary reads the site's form too, so a link to the site needs only another origin. */
export function routeAt({ pathname, search, hash }: Address, base = siteBase()): Route {
  // Whoever adds a parameter to a link may write the path anew, as `%2Frules=`.
  const [, path, rest] = /^\?((?:\/|%2f)[^&=]*)=?&?(.*)$/i.exec(search) ?? [];
  if (!path) return { path: base === null ? pathname : '/', search, hash };
  // Two slashes would name another host.
  return { path: path.replace(/(?:[/\\]|%2f)+/gi, '/'), search: rest ? `?${rest}` : '', hash };
}

/** Whether a link leads to one of our pages. */
export function isOurs(link: Pick<URL, 'origin' | 'pathname'>, base = siteBase()): boolean {
  return link.origin === location.origin && (base === null || link.pathname === base);
}

export function here(): Route {
  return routeAt(location);
}

export function parameter(name: string): string | null {
  return new URLSearchParams(here().search).get(name);
}

export function written({ path, search, hash }: Route): string {
  return path + search + hash;
}

/** Changes what the address bar says of this page, and goes nowhere. */
export function amendAddress(change: Partial<Route>): void {
  history.replaceState(history.state, '', addressOf(written({ ...here(), ...change })));
}
