import { connection } from '#connection';
import { language } from '../i18n/language.svelte';
import type { Asked } from './connection';
import { recovering } from './outage';
import { ownerHeader } from './owner';
import { allSeats, battlesHeld, forgetSeat, inheritSeat, keepSeat } from './seats';
import type {
  Catalog,
  Consent,
  Created,
  Hint,
  HintWanted,
  Join,
  LessonView,
  Listing,
  LostSeat,
  MyBattlesWanted,
  NewBattle,
  Reach,
  ScenarioPreview,
  AllBattles,
  AllBattlesWanted,
  Side,
  Terms,
} from './types';

export function post<T>(path: string, body: unknown, headers?: Asked['headers']): Promise<T> {
  return call(path, { method: 'POST', body, headers });
}

export function call<T>(path: string, asked?: Partial<Asked>): Promise<T> {
  return connection.call(path, { method: 'GET', ...asked }) as Promise<T>;
}

/** Gets something that a page cannot do without. See {@link recovering}. */
export function lookUp<T>(path: string): Promise<T> {
  return recovering(call<T>(path));
}

export function fetchCatalog(): Promise<Catalog> {
  return lookUp('catalog');
}

export function fetchScenario(id: string): Promise<ScenarioPreview> {
  return call(`scenarios/${id}`);
}

export function fetchLessons(): Promise<LessonView[]> {
  return lookUp('lessons');
}

/** Hands the person a battle's record, named in the language in use. */
export function saveRecord(battle: string): Promise<void> {
  return connection.save(`battles/${battle}/record?lang=${language.code}`);
}

export function fetchServer(): Promise<Reach> {
  return call('server');
}

/** Whether a secret, or else the one that this browser keeps, is known to be the owner's. */
export async function isOwner(secret?: string): Promise<boolean> {
  const reach = await call<Reach>('server', { headers: ownerHeader(secret) }).catch(() => null);
  return reach?.owner ?? false;
}

/** Makes a battle, and keeps its creator's seat. */
export async function createBattle(request: NewBattle): Promise<Created> {
  const created = await post<Created>('battles', request);
  keepSeat(created.id, created.seat);
  return created;
}

export function joinBattle(battle: string, request: Join): Promise<Created> {
  return post(`battles/${battle}/join`, request);
}

export function fetchTerms(battle: string): Promise<Terms> {
  return call(`battles/${battle}/terms`);
}

export function answerProposal(battle: string, seat: string, answer: Consent): Promise<unknown> {
  return post(`battles/${battle}/consent`, answer, { authorization: `Bearer ${seat}` });
}

export function fetchAllBattles(skip: number): Promise<AllBattles> {
  return post('battles/all', { skip } satisfies AllBattlesWanted);
}

export function issueSeat(battle: string, side: Side): Promise<Created> {
  return post(`battles/${battle}/seat`, { side } satisfies LostSeat);
}

export function fetchHint(battle: string, seat: string, version: number): Promise<Hint> {
  const wanted: HintWanted = { version };
  return post(`battles/${battle}/hint`, wanted, { authorization: `Bearer ${seat}` });
}

export function fetchMyBattles(skip: number): Promise<Listing> {
  return post('battles/mine', {
    seats: allSeats(),
    battles: battlesHeld(),
    skip,
  } satisfies MyBattlesWanted);
}

export async function deleteBattle(battle: string, seat: string): Promise<void> {
  await call(`battles/${battle}`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${seat}` },
  });
  // Its rematches have the same seat, and this browser may never have opened them.
  const asked: MyBattlesWanted = { seats: [seat] };
  const { battles } = await post<Listing>('battles/mine', asked, ownerHeader(''));
  for (const { id } of battles) inheritSeat(id, seat);
  forgetSeat(battle, seat);
}
