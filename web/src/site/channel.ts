import type { BattleChannel, Listener, News } from '../api/connection';
import { problemsOf, Refusal } from '../api/problem';
import type { Answer, Attendance, Kept, LocalReply, Request } from '../api/types';
import { t } from '../i18n/language.svelte';
import * as battles from './battles';
import { battleEngine, wholeEngine } from './engine';
import { keepOnDevice } from './offline';

const RETRY_MS = 2000;

/** Thinks for the computer, so that the battles' engine stays free. */
const thinker = wholeEngine();
let channels = 0;

/** A place at a battle of this device. Only what has been read back from its store is shown. */
export class LocalChannel implements BattleChannel {
  readonly #number = ++channels;
  readonly #battle: string;
  readonly #listener: Listener;
  readonly #life = new AbortController();
  /** What the battles' engine holds and the listener has heard. */
  #shown: Kept | undefined;
  #attendance: Attendance | undefined;
  #thinking = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(battle: string, listener: Listener) {
    [this.#battle, this.#listener] = [battle, listener];
    const { signal } = this.#life;
    const look = (): void => this.#refresh();
    battles.follow(battle, look, signal);
    // A page that was frozen has heard nothing meanwhile.
    document.addEventListener('visibilitychange', () => document.hidden || look(), { signal });
    this.connect();
  }

  connect(): void {
    void this.#inTurn(async () => (this.#shown = undefined));
    this.#refresh();
  }

  close(): void {
    this.#life.abort();
    this.#inTurn(() => battleEngine.ask((it) => it.close(this.#number))).catch(problemsOf);
  }

  ask(request: Request): Promise<Answer> {
    const text = JSON.stringify(request);
    return this.#inTurn(async () => {
      if (!this.#shown) throw Refusal.offline(t('not-ready'));
      const reply = await battleEngine.ask<LocalReply>((it) => it.reply(this.#number, text));
      if ('answer' in reply) return reply.answer;
      if (!(await this.#commit(reply.change, this.#shown))) throw Refusal.local('stale');
      void keepOnDevice();
      return { done: reply.change[0]?.version ?? 0 };
    });
  }

  /** One thing at a time, as on a socket. After a crash the battles' engine has to be shown it all again. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch((error: unknown) => {
      if (this.#shown && error instanceof Refusal && error.isCrash) this.connect();
    });
    return done;
  }

  async #commit(change: Kept[], { version }: Kept): Promise<boolean> {
    const isKept = await battles.keep(change, version);
    await this.#catchUp();
    return isKept;
  }

  #refresh(): void {
    this.#inTurn(() => this.#catchUp()).catch((error: unknown) => {
      const [problem] = problemsOf(error);
      if (this.#life.signal.aborted || !problem) return;
      // `#inTurn` is showing it afresh. Only a battle that crashes that too is given up.
      if (problem.code === 'crashed' && this.#shown) return;
      if (problem.code !== 'offline') return this.#listener.reject(problem);
      this.#listener.drop();
      setTimeout(() => this.#refresh(), RETRY_MS);
    });
  }

  async #catchUp(): Promise<void> {
    if (this.#life.signal.aborted) return;
    const [kept, shown] = [await battles.read(this.#battle), this.#shown];
    if (kept.saved === shown?.saved) return;
    // At the same version only the seating has changed, which a welcome tells.
    const way = shown && shown.version !== kept.version ? 'update' : 'welcome';
    const news = await battleEngine.ask<News>((it) => it[way](this.#number, kept.saved));
    if (news.type === 'welcome') {
      const { rematch } = news.company;
      if (rematch && !(await battles.find(rematch))) news.company.rematch = null;
      this.#attendance = news.company;
    }
    this.#shown = kept;
    this.#tell(
      shown && news.type === 'welcome' ? { type: 'company', company: news.company } : news,
    );
    if (kept.computer_to_act && !this.#thinking) void this.#think();
  }

  /** Gives the computer's orders. Two tabs may both think, and the store takes the first order. */
  async #think(): Promise<void> {
    this.#thinking = true;
    while (this.#shown?.computer_to_act && !this.#life.signal.aborted) {
      try {
        await this.#playOne();
        this.#noteTrouble(null);
      } catch (error) {
        this.#noteTrouble(problemsOf(error)[0] ?? null);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    // Another tab's order, or an undo, may have ended his turn.
    this.#noteTrouble(null);
    this.#thinking = false;
  }

  async #playOne(): Promise<void> {
    const [from, deployed] = await this.#inTurn(async () => {
      const shown = this.#life.signal.aborted ? undefined : this.#shown;
      return [
        shown,
        shown && (await battleEngine.ask<Kept | null>((it) => it.deploy(this.#number))),
      ];
    });
    if (!from?.computer_to_act) return;
    const next = deployed ?? (await thinker.ask<Kept>((it) => it.play(from.saved)));
    await this.#inTurn(async () => this.#shown === from && this.#commit([next], from));
  }

  #noteTrouble(trouble: Attendance['trouble']): void {
    if (!this.#attendance || this.#attendance.trouble?.code === trouble?.code) return;
    this.#attendance = { ...this.#attendance, trouble };
    this.#tell({ type: 'company', company: this.#attendance });
  }

  #tell(news: News): void {
    if (!this.#life.signal.aborted) this.#listener.hear(news);
  }
}
