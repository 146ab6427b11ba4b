import type { Muster } from '../../api/types';
import { FORMAT, type EditionDoc } from '../../shelf/docs';
import { withContents } from '../../shelf/edition';
import { shelfOf } from '../../shelf/shelf.svelte';

/** The edition that came with an invitation or an event, if a browser sent it: a program may send TOML. */
export function hostsDoc({
  rules,
  edition,
}: Pick<Muster, 'rules' | 'edition'>): EditionDoc | undefined {
  try {
    const ruleset = JSON.parse(rules ?? `{"format":${FORMAT}}`) as EditionDoc;
    const isSound = (rules || edition) && shelfOf('ruleset').takes(ruleset);
    return isSound ? withContents(ruleset, edition ?? {}) : undefined;
  } catch {
    return undefined;
  }
}
