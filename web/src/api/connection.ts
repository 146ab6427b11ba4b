// The one way to the game. It is a server or workers in this page, as the build chooses.
import type { Answer, Notice, Problem, Request } from './types';

export interface Connection {
  /** Whether other devices can take part. */
  readonly takesGuests: boolean;
  /** Asks at one of the server's paths, without its `/api/`. Rejects with a `Refusal`. */
  call(path: string, asked: Asked): Promise<unknown>;
  /** Hands the person the file at such a path. */
  save(path: string): Promise<void>;
  attend(battle: string, listener: Listener): BattleChannel;
}

export interface Asked {
  method: 'GET' | 'POST' | 'DELETE';
  body?: unknown;
  headers?: Record<string, string>;
}

export type News = Extract<Notice, { type: 'welcome' | 'update' | 'company' }>;

export interface Listener {
  /** The secret to sit down with, asked for at each connection. None only watches. */
  seat(): string | null;
  hear(news: News): void;
  /** The connection dropped, and is being made again. */
  drop(): void;
  /** The game will not have this client at all. */
  reject(problem: Problem): void;
}

/** A place at one battle. */
export interface BattleChannel {
  /** The news of a change comes before its answer. */
  ask(request: Request): Promise<Answer>;
  /** Comes in afresh, to a new welcome. */
  connect(): void;
  close(): void;
}
