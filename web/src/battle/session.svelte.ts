import { connection } from '#connection';
import type { BattleChannel, News } from '../api/connection';
import type { Answer, Beat, Brief, Attendance, Now, Problem, Request, Scene } from '../api/types';
import { Ticket } from './online/ticket.svelte';

/** All that the game has told of a battle. */
export interface Told {
  brief: Brief;
  start: Scene;
  beats: Beat[];
  now: Now;
}

type Kind = Answer extends infer Each ? (Each extends object ? keyof Each : never) : never;
type AnswerOf<K extends Kind> = Extract<Answer, Record<K, unknown>>[K];

/** The client's copy of one battle, kept current by its channel to the game. */
export class Session {
  readonly id: string;
  readonly ticket: Ticket;
  told = $state.raw<Told>();
  attendance = $state.raw<Attendance>();
  connected = $state(false);
  /** Counts the times that the whole battle came afresh. Questions out at the time were lost. */
  welcomes = $state(0);
  /** Whether the latest change took an order back. */
  undone = $state(false);
  /** Why there is no battle to show. */
  rejection = $state.raw<Problem>();
  readonly #channel: BattleChannel;

  constructor(id: string) {
    this.id = id;
    this.ticket = new Ticket(id);
    this.#channel = connection.attend(id, {
      seat: () => this.ticket.seat,
      hear: (news) => this.#hear(news),
      drop: () => (this.connected = false),
      reject: (problem) => (this.rejection = problem),
    });
  }

  request(request: Request): Promise<Answer> {
    return this.#channel.ask(request);
  }

  /** A request that has only one kind of answer. */
  async ask<K extends Kind>(kind: K, request: Request): Promise<AnswerOf<K>> {
    return ((await this.request(request)) as Extract<Answer, Record<K, unknown>>)[kind];
  }

  /** Comes in again, with whatever seat the ticket now has. */
  reenter(): void {
    this.told = undefined;
    this.#channel.connect();
  }

  close(): void {
    this.#channel.close();
  }

  #hear(news: News): void {
    this.connected = true;
    if (news.type !== 'update') this.attendance = news.company;
    if (news.type === 'welcome') {
      if (this.ticket.checked(news.brief.seats.length > 0)) return this.reenter();
      this.told = { brief: news.brief, start: news.scene, beats: news.beats, now: news.now };
      this.welcomes++;
    } else if (news.type === 'update' && this.told) {
      const kept = this.told.beats.filter((beat) => beat.step < news.kept);
      this.undone = kept.length < this.told.beats.length;
      this.told = { ...this.told, beats: [...kept, ...news.beats], now: news.now };
    }
  }
}
