import { Refusal } from './problem';
import type { Answer, Notice, Problem, Request } from './types';

export type News = Extract<Notice, { type: 'welcome' | 'update' }>;

interface Listener {
  hear(news: News): void;
  /** The connection dropped, and is being made again. */
  drop(): void;
  /** The server will not have this client at all. */
  reject(problem: Problem): void;
}

interface Waiting {
  resolve(answer: Answer): void;
  reject(refusal: Refusal): void;
}

const LONGEST_PAUSE_MS = 4000;

/** A battle's socket: matches answers to requests, and comes back after a drop. */
export class BattleSocket {
  readonly #address: string;
  readonly #listener: Listener;
  readonly #waiting = new Map<number, Waiting>();
  #socket: WebSocket;
  #lastId = 0;
  #pause = 0;
  #closed = false;

  constructor(battle: string, listener: Listener) {
    this.#address = `${location.origin.replace('http', 'ws')}/api/battles/${battle}/socket`;
    this.#listener = listener;
    this.#socket = this.#connect();
  }

  ask(request: Request): Promise<Answer> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.reject(Refusal.offline());
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, ...request }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  close(): void {
    this.#closed = true;
    this.#socket.close();
  }

  #connect(): WebSocket {
    const socket = new WebSocket(this.#address);
    socket.onmessage = (event: MessageEvent<string>) =>
      this.#read(JSON.parse(event.data) as Notice);
    socket.onclose = () => this.#retry();
    return socket;
  }

  #read(notice: Notice): void {
    if (notice.type === 'welcome' || notice.type === 'update') {
      this.#pause = 0;
      this.#listener.hear(notice);
    } else if (notice.id !== null) {
      const waiting = this.#waiting.get(notice.id);
      this.#waiting.delete(notice.id);
      if (notice.type === 'answer') waiting?.resolve(notice.answer);
      else waiting?.reject(new Refusal([notice.problem]));
    } else if (notice.type === 'refused') {
      this.close();
      this.#listener.reject(notice.problem);
    }
  }

  #retry(): void {
    for (const waiting of this.#waiting.values()) waiting.reject(Refusal.offline());
    this.#waiting.clear();
    if (this.#closed) return;
    this.#listener.drop();
    this.#pause = Math.min(LONGEST_PAUSE_MS, this.#pause * 2 + 250);
    setTimeout(() => {
      if (!this.#closed) this.#socket = this.#connect();
    }, this.#pause);
  }
}
