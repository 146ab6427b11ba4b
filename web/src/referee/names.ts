// What to call the things on the free table.
import type { Thing } from '../api/types';
import { say, t } from '../i18n/language.svelte';
import { profilesIn } from '../shelf/docs';
import { wordsOf } from '../shelf/names';
import type { FreeTable } from './free-table.svelte';

export function nameOf(freeTable: FreeTable, { list, side = 'red', index }: Thing): string {
  const { names, doc, scenario } = freeTable;
  switch (list) {
    case 'units':
      return names.unit(index);
    case 'figures': {
      const { id = '', profile = '' } = freeTable.members[index]?.figure ?? {};
      return `${names.figure(index) || profile} ${id}`;
    }
    case 'areas': {
      const kind = doc.areas?.[index]?.kind ?? '';
      const number = doc.areas?.slice(0, index + 1).filter((it) => it.kind === kind).length;
      return `${say(freeTable.terrain.find((it) => it.key === kind)?.name) || kind} ${number}`;
    }
    case 'goals': {
      const goal = scenario[side]?.goals?.[index];
      return wordsOf(goal?.name) || t(`referee-goal-${goal?.kind ?? 'hold'}`);
    }
    case 'troops': {
      // As in a battle, a troop with no name goes by that of its last figure.
      const troop = scenario[side]?.troops?.[index];
      const last = (troop && profilesIn(troop).at(-1)) ?? '?';
      return wordsOf(troop?.name) || say(freeTable.entryOf(last)?.profile.name) || last;
    }
    default:
      return `${t(`referee-${list}`)} ${index + 1}`;
  }
}
