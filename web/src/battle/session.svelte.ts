import { BattleSocket, type News } from '../api/socket';
import type { Answer, Beat, Brief, Now, Problem, Request, Scene } from '../api/types';

/** All that the server has told of a battle. */
export interface Told {
  brief: Brief;
  start: Scene;
  beats: Beat[];
  now: Now;
}

type Kind = Answer extends infer Each ? (Each extends object ? keyof Each : never) : never;
type AnswerOf<K extends Kind> = Extract<Answer, Record<K, unknown>>[K];

/** The client's copy of one battle, kept current by its socket. */
export class Session {
  readonly id: string;
  told = $state.raw<Told>();
  connected = $state(false);
  /** Why there is no battle to show. */
  rejection = $state.raw<Problem>();
  readonly #socket: BattleSocket;

  constructor(id: string) {
    this.id = id;
    this.#socket = new BattleSocket(id, {
      hear: (news) => this.#hear(news),
      drop: () => (this.connected = false),
      reject: (problem) => (this.rejection = problem),
    });
  }

  async ask<K extends Kind>(kind: K, request: Request): Promise<AnswerOf<K>> {
    return ((await this.#socket.ask(request)) as Extract<Answer, Record<K, unknown>>)[kind];
  }

  close(): void {
    this.#socket.close();
  }

  #hear(news: News): void {
    this.connected = true;
    if (news.type === 'welcome') {
      this.told = { brief: news.brief, start: news.scene, beats: news.beats, now: news.now };
    } else if (this.told) {
      const kept = this.told.beats.filter((beat) => beat.step < news.kept);
      this.told = { ...this.told, beats: [...kept, ...news.beats], now: news.now };
    }
  }
}
