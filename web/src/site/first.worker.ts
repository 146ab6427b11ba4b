// The small build of the engine: the first page, lessons, and the battles that are open.
import { expose } from 'comlink';
import init, { catalog, createBuiltIn, Game, lessons } from '#engine/first';

/** The version that each line is shown. */
const games = new Map<number, Game>();

function gameOf(line: number): Game {
  const game = games.get(line);
  if (!game) throw new Error('no game is open');
  return game;
}

/** Puts a game in a line's place, once there are words for it. */
function show(line: number, saved: string, word: (game: Game) => string): string {
  const game = new Game(saved);
  const notice = word(game);
  games.get(line)?.free();
  games.set(line, game);
  return notice;
}

const first = {
  start: async (build: WebAssembly.Module) => void (await init({ module_or_path: build })),
  catalog,
  lessons,
  createBuiltIn,
  welcome: (line: number, saved: string) => show(line, saved, (game) => game.welcome()),
  update: (line: number, saved: string) => show(line, saved, (game) => game.since(gameOf(line))),
  reply: (line: number, request: string) => gameOf(line).reply(request),
  deploy: (line: number) => gameOf(line).deploy(),
  close(line: number): string {
    games.get(line)?.free();
    return JSON.stringify(games.delete(line));
  },
};

export type First = typeof first;
expose(first);
