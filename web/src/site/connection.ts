// The game as workers in this page give it, with no server.
import type { Asked, Connection } from '../api/connection';
import { Refusal } from '../api/problem';
import type { Created, Kept, MyBattlesWanted, NewBattle, Reach } from '../api/types';
import { t } from '../i18n/language.svelte';
import { download } from '../storage/download';
import { watchMemory } from '../storage/memory';
import * as battles from './battles';
import { battleEngine, wholeEngine } from './engine';
import { LocalChannel } from './channel';
import { goOfflineInTime } from './offline';

/** How long a review works before it tells how far it has got. */
const REVIEW_SPELL_MS = 1000;

/** Searches take seconds, so they hold up no editor. */
const [workshop, adviser] = [wholeEngine(), wholeEngine()];

goOfflineInTime();

const studies = () =>
  import('./studies').catch(() => Promise.reject(Refusal.offline(t('page-failed'))));

let isPersistenceAsked = false;

/** Without this a browser that is short of room may clear everything away. It may ask the person. */
function askToPersist(): void {
  if (!isPersistenceAsked) void navigator.storage?.persist?.();
  isPersistenceAsked = true;
}

watchMemory((key) => key.startsWith('shelf:') && askToPersist());

export const connection: Connection = {
  takesGuests: false,
  call: answer,
  attend: (battle, listener) => new LocalChannel(battle, listener),

  async save(path) {
    if (path.startsWith('studies/')) return (await studies()).save(path);
    const { pathname, searchParams } = new URL(path, 'file:///');
    const { saved } = await battles.read(pathname.split('/')[2] ?? '');
    const lang = JSON.stringify(searchParams.get('lang'));
    download(...(await workshop.ask<[string, string]>((it) => it.record(saved, lang))));
  },
};

async function answer(path: string, asked: Asked): Promise<unknown> {
  const [topic, subject = '', action] = path.split('/');
  const request = JSON.stringify(asked.body);
  switch (topic) {
    case 'server':
      return { addresses: [], door: null, owner: false } satisfies Reach;
    case 'catalog':
    case 'lessons':
      return battleEngine.ask((it) => it[topic]());
    case 'scenarios':
      return battleEngine.ask((it) => it.scenario(subject));
    case 'rulebook':
      return workshop.ask((it) => it.rulebook(undefined));
    case 'files': {
      const kind = JSON.stringify(subject);
      return workshop.ask((it) => (request ? it.openFile(kind, request) : it.builtInFiles(kind)));
    }
    case 'studies':
      return (await studies()).answer(path, asked);
    case 'battles':
      if (!subject) return create(asked.body as NewBattle);
      if (subject === 'mine') return battles.list((asked.body as MyBattlesWanted).skip);
      if (asked.method === 'DELETE') return battles.erase(subject);
      return aboutBattle(await battles.read(subject), action, request);
    default:
      if (path === 'kit/models') return battleEngine.ask((it) => it.models(request));
      return workshop.ask((it) => it.tool(path, request));
  }
}

async function create(asked: NewBattle): Promise<Created> {
  const [{ from }, request] = [asked, JSON.stringify(asked)];
  const original = 'branch' in from ? await battles.read(from.branch.battle) : undefined;
  const kept = await ('muster' in from || 'lesson' in from
    ? battleEngine.ask<Kept>((it) => it.createBuiltIn(request))
    : workshop.ask<Kept>((it) => it.create(request, original?.saved)));
  await battles.keep([kept]);
  if (kept.stored) askToPersist();
  return { id: kept.id, seat: kept.listed.seat, invite: null };
}

function aboutBattle(kept: Kept, action: string | undefined, request: string): Promise<unknown> {
  const { id, version, saved } = kept;
  switch (action) {
    case 'rulebook':
      return workshop.ask((it) => it.rulebook(saved));
    case 'record':
      return workshop
        .ask<[string, string]>((it) => it.record(saved, JSON.stringify('en')))
        .then(([, text]): unknown => JSON.parse(text));
    case 'hint':
      return adviser.ask((it) => it.hint(saved, request));
    case 'review': {
      const subject = [id, version, request].join();
      return adviser.ask((it) => it.review(subject, saved, request, REVIEW_SPELL_MS));
    }
    default:
      throw Refusal.local('needs-server');
  }
}
