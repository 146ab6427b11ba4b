// Workers that hold the engine. Each starts when it is first asked.
import { wrap, type Remote } from 'comlink';
import { XzReadableStream } from 'xz-decompress';
import firstAddress from '#engine/first.bin?url';
import wholeAddress from '#engine/whole.bin?url';
import { Refusal } from '../api/problem';
import type { Refused } from '../api/types';
import { t } from '../i18n/language.svelte';
import type { First } from './first.worker';
import type { Whole } from './whole.worker';

const notDownloaded = (): Refusal => Refusal.offline(t('not-downloaded'));

/** A build of the engine, compiled once for all its workers. A failed download is tried again. */
function buildAt(address: string): () => Promise<WebAssembly.Module> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  async function compile(): Promise<WebAssembly.Module> {
    const response = await fetch(address);
    // It is stored compressed, since a plain file server compresses nothing.
    const bytes = response.body && new XzReadableStream(response.body);
    const headers = { 'content-type': 'application/wasm' };
    return WebAssembly.compileStreaming(new Response(bytes, { headers }));
  }
  return () =>
    (compiled ??= compile().catch(() => {
      compiled = undefined;
      throw notDownloaded();
    }));
}

interface Startable {
  start(build: WebAssembly.Module): Promise<void>;
}

interface Running<T> {
  worker: Worker;
  remote: Promise<Remote<T>>;
  /** The way to fail each open question, since a worker that is gone answers nothing. */
  waiting: Set<(why: Refusal) => void>;
}

export class Engine<T extends Startable> {
  readonly #build: () => Promise<WebAssembly.Module>;
  readonly #spawn: () => Worker;
  #running: Running<T> | undefined;

  constructor(build: () => Promise<WebAssembly.Module>, spawn: () => Worker) {
    [this.#build, this.#spawn] = [build, spawn];
  }

  /** What the worker answers in JSON. Rejects with a `Refusal`. */
  async ask<A>(question: (remote: Remote<T>) => Promise<string>): Promise<A> {
    const running = (this.#running ??= this.#start());
    const answer = new Promise<string>((resolve, reject) => {
      running.waiting.add(reject);
      void running.remote
        .then(question)
        .then(resolve, reject)
        .finally(() => running.waiting.delete(reject));
    });
    try {
      return JSON.parse(await answer) as A;
    } catch (error) {
      if (typeof error === 'string') throw new Refusal((JSON.parse(error) as Refused).errors);
      // After a crash its memory is not to be trusted.
      const refusal = error instanceof Refusal ? error : Refusal.crashed(error);
      if (running === this.#running) this.stop(refusal);
      throw refusal;
    }
  }

  /** Ends the worker, and whatever it is doing. The next question starts another. */
  stop(why = Refusal.offline(t('not-ready'))): void {
    this.#running?.worker.terminate();
    for (const fail of this.#running?.waiting ?? []) fail(why);
    this.#running = undefined;
  }

  #start(): Running<T> {
    const worker = this.#spawn();
    worker.onerror = () => worker === this.#running?.worker && this.stop(notDownloaded());
    const remote = wrap<Startable>(worker);
    const started = this.#build().then((build) => remote.start(build));
    return {
      worker,
      remote: started.then(() => remote as unknown as Remote<T>),
      waiting: new Set(),
    };
  }
}

export const [firstBuild, wholeBuild] = [buildAt(firstAddress), buildAt(wholeAddress)];

/** Holds the open battles. It is never given slow work, so a drag is answered at once. */
export const battleEngine = new Engine<First>(
  firstBuild,
  () => new Worker(new URL('./first.worker.ts', import.meta.url), { type: 'module' }),
);

/** A worker of its own, with everything in it. */
export function wholeEngine(): Engine<Whole> {
  return new Engine<Whole>(
    wholeBuild,
    () => new Worker(new URL('./whole.worker.ts', import.meta.url), { type: 'module' }),
  );
}
