/* tslint:disable */
/* eslint-disable */

/**
 * The computer as a player of one battle.
 */
export class Computer {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * One with nothing planned.
     */
    constructor();
    /**
     * What to keep after his next order.
     */
    play(game: Game): string;
}

/**
 * One version of a game.
 */
export class Game {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What to keep once the computer has deployed a unit; null if he has to think.
     */
    deploy(): string;
    /**
     * Takes up what was kept.
     */
    constructor(saved: string);
    /**
     * An answer, or a change to keep.
     */
    reply(request: string): string;
    /**
     * The notice for someone who has seen an earlier version.
     */
    since(earlier: Game): string;
    /**
     * The notice with the whole battle so far.
     */
    welcome(): string;
}

/**
 * Plays parts of one study.
 */
export class PartPlayer {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Gives it the seeds up to, and without, `to`.
     */
    assign(from: number, to: number): void;
    /**
     * One with no seeds yet.
     */
    constructor(request: string);
    /**
     * Plays one battle, and gives the part if that was its last.
     */
    playBattle(): string | undefined;
}

/**
 * A review under way.
 */
export class Review {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Makes one more search.
     */
    advance(): Review;
    /**
     * Whether it is finished.
     */
    isDone(): boolean;
    /**
     * Begins one.
     */
    constructor(game: Game, request: string);
    /**
     * As far as it has got.
     */
    view(): string;
}

/**
 * The built-in files of a kind.
 */
export function builtInFiles(kind: string): string;

/**
 * The built-in content.
 */
export function catalog(): string;

/**
 * What to keep of any new battle. A branch needs the `original` that it is of.
 */
export function create(request: string, original?: Game | null): string;

/**
 * What to keep of a new lesson or battle of armies.
 */
export function createBuiltIn(request: string): string;

/**
 * What the legend would do.
 */
export function hint(game: Game, request: string): string;

/**
 * The list of lessons.
 */
export function lessons(): string;

/**
 * The results of some parts as one.
 */
export function mergeResults(parts: string[]): string;

/**
 * The bricks of a table in three dimensions.
 */
export function models(request: string): string;

/**
 * What a person's file holds.
 */
export function openFile(kind: string, request: string): string;

/**
 * A new study's id and size.
 */
export function planStudy(request: string): string;

/**
 * The name and the text of a game's record.
 */
export function record(game: Game, lang: string): string;

/**
 * The report's files by their names.
 */
export function reports(results: string, game: string, with_battles: boolean): string;

/**
 * The rules with a game's numbers, or with the default ones.
 */
export function rulebook(game?: Game | null): string;

/**
 * The table and goals of a built-in or a dealt scenario, by its bare id.
 */
export function scenario(id: string): string;

/**
 * The answer of the workshop's tool at a path.
 */
export function tool(path: string, request: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_computer_free: (a: number, b: number) => void;
    readonly __wbg_game_free: (a: number, b: number) => void;
    readonly __wbg_partplayer_free: (a: number, b: number) => void;
    readonly __wbg_review_free: (a: number, b: number) => void;
    readonly builtInFiles: (a: number, b: number) => [number, number, number, number];
    readonly catalog: () => [number, number];
    readonly computer_new: () => number;
    readonly computer_play: (a: number, b: number) => [number, number, number, number];
    readonly create: (a: number, b: number, c: number) => [number, number, number, number];
    readonly createBuiltIn: (a: number, b: number) => [number, number, number, number];
    readonly game_deploy: (a: number) => [number, number, number, number];
    readonly game_open: (a: number, b: number) => [number, number, number];
    readonly game_reply: (a: number, b: number, c: number) => [number, number, number, number];
    readonly game_since: (a: number, b: number) => [number, number, number, number];
    readonly game_welcome: (a: number) => [number, number];
    readonly hint: (a: number, b: number, c: number) => [number, number, number, number];
    readonly lessons: () => [number, number, number, number];
    readonly mergeResults: (a: number, b: number) => [number, number, number, number];
    readonly models: (a: number, b: number) => [number, number, number, number];
    readonly openFile: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly partplayer_assign: (a: number, b: number, c: number) => void;
    readonly partplayer_new: (a: number, b: number) => [number, number, number];
    readonly partplayer_playBattle: (a: number) => [number, number, number, number];
    readonly planStudy: (a: number, b: number) => [number, number, number, number];
    readonly record: (a: number, b: number, c: number) => [number, number, number, number];
    readonly reports: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly review_advance: (a: number) => number;
    readonly review_isDone: (a: number) => number;
    readonly review_new: (a: number, b: number, c: number) => [number, number, number];
    readonly review_view: (a: number) => [number, number];
    readonly rulebook: (a: number) => [number, number];
    readonly scenario: (a: number, b: number) => [number, number, number, number];
    readonly tool: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
