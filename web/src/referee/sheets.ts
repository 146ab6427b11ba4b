// Which sheet the free table opens.
import { t } from '../i18n/language.svelte';
import { FORMAT } from '../shelf/docs';
import { shelfOf } from '../shelf/shelf.svelte';
import { recall } from '../storage/memory';
import { Sheet, type SheetKind } from './sheet.svelte';
import { withAreas, type TableDoc } from './things';

export const KINDS: SheetKind[] = ['position', 'scenario'];

/** An empty one, on the terrain of another if that is given. */
export function newSheet(kind: SheetKind, on: Partial<TableDoc> = {}): Sheet {
  const { table = { width: 36, depth: 24 }, objectives, walls, areas, roads } = withAreas(on);
  // Its own kinds of terrain come along, with all that they may name.
  const { terrain, abilities, tags } = on.terrain ? on : {};
  const name = t(`referee-new-${kind}-name`, { number: shelfOf(kind).items.length + 1 });
  const doc = {
    format: FORMAT,
    name,
    table,
    objectives,
    walls,
    areas,
    roads,
    terrain,
    abilities,
    tags,
  };
  return new Sheet(kind, kind === 'position' ? { ...doc, units: [] } : doc);
}

/** The one that `?position=ID` or `?scenario=ID` names, or else the one last worked on. */
export function sheetAt(search: string): Sheet {
  const asked = new URLSearchParams(search || (recall('free-table') ?? ''));
  const kind = KINDS.find((it) => asked.has(it)) ?? 'position';
  const id = asked.get(kind) ?? '';
  const doc = shelfOf(kind).get(id);
  return doc ? new Sheet(kind, doc, id) : newSheet(kind);
}
