// The whole engine. It takes a game as its saved text, and keeps only the work that it has in hand.
import { expose } from 'comlink';
import init, * as engine from '#engine/whole';

const { Game } = engine;
const opened = (saved?: string): engine.Game | undefined => (saved ? new Game(saved) : undefined);

let computer: engine.Computer | undefined;
let player: engine.PartPlayer | undefined;
let review: { subject: string; work: engine.Review } | undefined;

const whole = {
  start: async (build: WebAssembly.Module) => void (await init({ module_or_path: build })),
  tool: engine.tool,
  builtInFiles: engine.builtInFiles,
  openFile: engine.openFile,
  create: (request: string, original?: string) => engine.create(request, opened(original)),
  rulebook: (saved?: string) => engine.rulebook(opened(saved)),
  record: (saved: string, lang: string) => engine.record(new Game(saved), lang),
  hint: (saved: string, request: string) => engine.hint(new Game(saved), request),
  play: (saved: string) => (computer ??= new engine.Computer()).play(new Game(saved)),

  /** Goes on with the review of a subject for about so long, or begins it. */
  review(subject: string, saved: string, request: string, milliseconds: number): string {
    if (review?.subject !== subject) {
      const work = new engine.Review(new Game(saved), request);
      review?.work.free();
      review = { subject, work };
      return work.view();
    }
    const until = performance.now() + milliseconds;
    while (!review.work.isDone() && performance.now() < until) review.work = review.work.advance();
    return review.work.view();
  },

  planStudy: engine.planStudy,
  mergeResults: engine.mergeResults,
  reports: engine.reports,

  /** A worker plays one study in its life. */
  assignSeeds(request: string, from: number, to: number): string {
    (player ??= new engine.PartPlayer(request)).assign(from, to);
    return 'null';
  },

  /** Plays for about so long. Gives the number of battles, and the part if that is finished. */
  playBattles(milliseconds: number): string {
    const until = performance.now() + milliseconds;
    for (let battles = 1; ; battles++) {
      const part = player?.playBattle();
      if (part || performance.now() >= until) return `[${battles},${part ?? null}]`;
    }
  },
};

export type Whole = typeof whole;
expose(whole);
