import type { Glossary, Name } from '../api/types';
import { keyFor, sameKey } from '../shelf/keys';
import type { LoreDoc } from './scope';

/** The key of the tag that is so called, and its entry if it is new. */
export function tagCalled(name: Name, { tags, roles }: Glossary): [string, LoreDoc] {
  const words = typeof name === 'string' ? [name] : [name.en, name.ru];
  const all = [...tags, ...roles];
  const known = all.find(([, { en, ru }]) =>
    words.some((it) => sameKey(it, en) || sameKey(it, ru)),
  );
  if (known) return [known[0], {}];
  const key = keyFor(
    name,
    all.map(([it]) => it),
  );
  return [key, { tags: { [key]: name } }];
}
