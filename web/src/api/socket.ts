import type { BattleChannel, Listener } from './connection';
import { Refusal } from './problem';
import type { Answer, Notice, Request } from './types';

interface Waiting {
  resolve(answer: Answer): void;
  reject(refusal: Refusal): void;
}

const LONGEST_PAUSE_MS = 4000;
/** A socket that died in a sleep or a tunnel never says so. After this much silence it is pinged. */
const SILENCE_MS = 10_000;
/** Someone is waiting to see a change, so a silence after one is looked into sooner. */
const CHANGE_SILENCE_MS = 1000;
const PING_PATIENCE_MS = 4000;
const WELCOME_PATIENCE_MS = 20_000;

function textOf(frame: string | Blob): string | Promise<string> {
  if (typeof frame === 'string') return frame;
  return new Response(frame.stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

/** A battle's socket: matches answers to requests, and comes back after a drop. */
export class BattleSocket implements BattleChannel {
  readonly #address: string;
  readonly #listener: Listener;
  readonly #waiting = new Map<number, Waiting>();
  readonly #life = new AbortController();
  #socket: WebSocket | null = null;
  #welcomed = false;
  #lastId = 0;
  #pause = 0;
  /** There is always one thing to do next: connect, ping, or give the socket up. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(battle: string, listener: Listener) {
    this.#address = `${location.origin.replace('http', 'ws')}/api/battles/${battle}/socket`;
    this.#listener = listener;
    const { signal } = this.#life;
    addEventListener('online', () => this.#wake(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.#wake(), {
      signal,
    });
    this.connect();
  }

  ask(request: Request): Promise<Answer> {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.reject(Refusal.offline());
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, ...request }));
    if ('version' in request) this.#next(() => this.#ping(), CHANGE_SILENCE_MS);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Starts a new connection at once, in place of any there is. */
  connect(): void {
    this.#hangUp();
    if (this.#life.signal.aborted) return;
    const socket = (this.#socket = new WebSocket(this.#address));
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: 'hello', seat: this.#listener.seat(), gzip: true }));
    // Unpacking a welcome takes a moment, and what comes meanwhile must not overtake it.
    let queue = Promise.resolve();
    const inTurn = <T>(data: T | Promise<T>, act: (data: T) => void): void => {
      queue = queue
        .then(() => data)
        .then((it) => void (socket === this.#socket && act(it)))
        .catch(reportError);
    };
    socket.onmessage = ({ data }: MessageEvent<string | Blob>) =>
      inTurn(textOf(data), (text) => this.#read(JSON.parse(text) as Notice));
    socket.onclose = () => inTurn(null, () => this.#retry());
    this.#next(() => this.#retry(), WELCOME_PATIENCE_MS);
  }

  close(): void {
    this.#life.abort();
    this.#hangUp();
  }

  #read(notice: Notice): void {
    this.#next(() => this.#ping(), SILENCE_MS);
    if (notice.type !== 'answer' && notice.type !== 'refused') {
      [this.#pause, this.#welcomed] = [0, true];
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

  #wake(): void {
    if (this.#welcomed) this.#ping();
    else if (!this.#socket) this.connect();
  }

  #ping(): void {
    // Any message at all calls the retry off, so the answer itself is not wanted.
    this.ask({ type: 'ping' }).catch(() => {});
    this.#next(() => this.#retry(), PING_PATIENCE_MS);
  }

  #retry(): void {
    this.#hangUp();
    this.#listener.drop();
    this.#next(() => this.connect(), this.#pause);
    this.#pause = Math.min(LONGEST_PAUSE_MS, this.#pause * 2 + 250);
  }

  /** Closing a dead socket can take minutes, so it is not waited for. */
  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    [this.#socket, this.#welcomed] = [null, false];
    for (const waiting of this.#waiting.values()) waiting.reject(Refusal.offline());
    this.#waiting.clear();
  }

  #next(act: () => void, delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
