import { expect, test } from 'vitest';
import { addressOf, routeAt, written } from './address';

const BASE = '/games/bricks/';
const read = (address: string, base: string | null): string =>
  written(routeAt(new URL(address, 'http://localhost'), base));

test.each([
  ['/', BASE],
  ['/#workshop', `${BASE}#workshop`],
  ['/?army=a1&scenario=s', `${BASE}?/&army=a1&scenario=s`],
  ['/battle/0a', `${BASE}?/battle/0a`],
  ['/battle/0a?replay&study=7#seat=b1', `${BASE}?/battle/0a&replay&study=7#seat=b1`],
  ['/rules?ruleset=a%26b#r2', `${BASE}?/rules&ruleset=a%26b#r2`],
])('%s is at %s on the site, and the binary opens both', (route, address) => {
  expect(addressOf(route, BASE)).toBe(address);
  expect(read(address, BASE)).toBe(route);
  expect(addressOf(route, null)).toBe(route);
  expect(read(route, null)).toBe(route);
  if (address.includes('?')) expect(read(address, null)).toBe(route);
});

test('a link survives a messenger that writes its query anew', () => {
  const link = new URL(addressOf('/workshop/armies/shared#eJw', BASE), 'http://localhost');
  link.searchParams.append('from', 'chat');
  expect(read(link.href, BASE)).toBe('/workshop/armies/shared?from=chat#eJw');
});

test.each(['?//elsewhere', '?/\\elsewhere', '?%2F%2Felsewhere'])('%s names no host', (query) => {
  expect(read(query, null)).toBe('/elsewhere');
});
