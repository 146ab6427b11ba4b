// The game as a server gives it.
import type { Connection } from './connection';
import { ownerHeader } from './owner';
import { Refusal } from './problem';
import { BattleSocket } from './socket';
import type { Refused } from './types';

export const connection: Connection = {
  takesGuests: true,

  async call(path, { method, body, headers }) {
    let response: Response;
    let answer: unknown;
    try {
      response = await fetch(`/api/${path}`, {
        method,
        headers: { 'content-type': 'application/json', ...ownerHeader(), ...headers },
        body: JSON.stringify(body),
      });
      answer = await response.json();
    } catch {
      throw Refusal.offline();
    }
    if (!response.ok) throw new Refusal((answer as Refused).errors);
    return answer;
  },

  async save(path) {
    Object.assign(document.createElement('a'), { href: `/api/${path}`, download: '' }).click();
  },

  attend: (battle, listener) => new BattleSocket(battle, listener),
};
