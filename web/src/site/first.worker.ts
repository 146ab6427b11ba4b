// The small build of the engine: the first page, lessons, and the battles that are open.
import { expose } from 'comlink';
import init, { catalog, createBuiltIn, Game, lessons, models, scenario } from '#engine/first';

/** The version that each channel is shown. */
const games = new Map<number, Game>();

function gameOf(channel: number): Game {
  const game = games.get(channel);
  if (!game) throw new Error('no game is open');
  return game;
}

/** Puts a game in a channel's place, once there are words for it. */
function show(channel: number, saved: string, word: (game: Game) => string): string {
  const game = new Game(saved);
  const notice = word(game);
  games.get(channel)?.free();
  games.set(channel, game);
  return notice;
}

const first = {
  start: async (build: WebAssembly.Module) => void (await init({ module_or_path: build })),
  catalog,
  lessons,
  models,
  scenario,
  createBuiltIn,
  welcome: (channel: number, saved: string) => show(channel, saved, (game) => game.welcome()),
  update: (channel: number, saved: string) =>
    show(channel, saved, (game) => game.since(gameOf(channel))),
  reply: (channel: number, request: string) => gameOf(channel).reply(request),
  deploy: (channel: number) => gameOf(channel).deploy(),
  close(channel: number): string {
    games.get(channel)?.free();
    return JSON.stringify(games.delete(channel));
  },
};

export type First = typeof first;
expose(first);
