import { Refusal } from './problem';
import type { Catalog, Created, LessonView, NewBattle, Refused, Rulebook } from './types';

async function call<T>(path: string, body?: unknown): Promise<T> {
  const headers = { 'content-type': 'application/json' };
  const request = body === undefined ? {} : { method: 'POST', headers, body: JSON.stringify(body) };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/${path}`, request);
    answer = await response.json();
  } catch {
    throw Refusal.offline();
  }
  if (!response.ok) throw new Refusal((answer as Refused).errors);
  return answer as T;
}

export function fetchCatalog(): Promise<Catalog> {
  return call('catalog');
}

export function fetchLessons(): Promise<LessonView[]> {
  return call('lessons');
}

/** The rules with one battle's numbers, or with the default ones. */
export function fetchRulebook(battle?: string): Promise<Rulebook> {
  return call(battle ? `battles/${battle}/rulebook` : 'rulebook');
}

export function createBattle(request: NewBattle): Promise<Created> {
  return call('battles', request);
}
