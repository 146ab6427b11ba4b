// Gives a plan's orders through the ordinary controls, by the shortest way that a player would find.
import type { Locator, Page } from 'playwright-core';
import type {
  Aim,
  ChargeView,
  MoverView,
  Options,
  Order,
  Pose,
  StandId,
  UnitId,
  Verdict,
} from '../../src/api/types';
import { aimsOf, turnedOn } from '../../src/battle/aims';
import { distance, offset, shortTurn } from '../../src/table/geometry';
import { isOnTable, keyOf, piecesOf } from '../../src/table/pieces';
import type { Point } from '../../tests/support/table';
import { button, wordsIn } from '../../tests/support/words';
import type { Finger } from './finger';
import type { Watcher } from './watcher';

const t = wordsIn('en');

/** No hand is steadier than this, in inches and degrees. */
const isLike = (a: Pose | null, b: Pose): boolean =>
  !!a && distance(a.at, b.at) <= 0.3 && Math.abs(shortTurn(a.facing, b.facing)) <= 10;

const isAmong = (aims: Aim[], { striker, target }: Aim): boolean =>
  aims.some((it) => it.striker === striker && it.target === target);

type Move = Extract<Order, { order: 'move' }>;

export class Obeying {
  /** Whether he takes the facing that a drag gives, rather than the plan's. */
  isRough = false;

  constructor(
    readonly page: Page,
    readonly finger: Finger,
    readonly watcher: Watcher,
  ) {}

  /** Whether it could be given as it was planned. */
  async give(unit: UnitId, order: Order, next?: Order): Promise<boolean> {
    const options = await this.watcher.ask<Options>({ type: 'options', unit });
    if (order.order === 'move') return this.#move(options, order, next);
    await this.select(unit);
    switch (order.order) {
      case 'attack':
        return this.#attack(options, order.aims);
      case 'deed':
        await this.finger.tap('deed', this.#group('deeds').locator('.open'));
        if ('figure' in order.target) await this.#tapFigure('deed', order.target.figure);
        return this.#confirm('deed');
      case 'reform':
      case 'climb':
        if (!(await this.#press(order.order, `.orders [data-deed=${order.order}]`))) return false;
        return this.#confirm(order.order);
      case 'step-up':
        return this.#press('step up', this.page.getByRole('button', { name: /^Step up/ }));
      case 'end-move':
        return this.#press('end', button(this.page, t('end-move')));
      default:
        return this.#press('end', '[data-deed=finish]');
    }
  }

  /** On the table if it is in view, and otherwise by its tab on the rim. */
  async select(unit: UnitId, stand?: StandId): Promise<void> {
    const { scene, now } = await this.watcher.look();
    const listed = this.#group('ready-units').getByRole('button').nth(now.ready.indexOf(unit));
    const isSelected = async (): Promise<boolean> =>
      !!now.activation || (await listed.getAttribute('aria-pressed')) === 'true';
    const own = piecesOf(scene).filter(
      (it) => it.unit === unit && it.figures[0].status === 'steady',
    );
    const { at } = (own.find((it) => it.key === keyOf(stand ?? { tray: unit })) ?? own[0]).pose;
    if (!(await isSelected())) {
      const tab = button(this.page, t('show-unit', { unit: (await listed.innerText()).trim() }));
      const isAway = (await tab.count()) > 0;
      if (isAway || (await this.finger.sees(at)))
        await this.finger.tap('select', isAway ? tab : at);
      if (!(await isSelected())) await this.finger.tap('select in the panel', listed);
    }
    const list = this.page.getByLabel(t('who-moves'));
    if (!stand || (await list.count()) === 0) return;
    const isPicked = async (): Promise<boolean> => (await list.inputValue()) === keyOf(stand);
    const him = 'base' in stand ? scene.figures[stand.base].pose.at : at;
    if (!(await isPicked()) && (await this.finger.sees(him))) await this.finger.tap('select', him);
    if (!(await isPicked())) await this.finger.pick('select in the panel', list, keyOf(stand));
  }

  async #move(options: Options, { stand, to }: Move, next?: Order): Promise<boolean> {
    const { finger, page, watcher } = this;
    const mover = options.movers.find((it) => keyOf(it.stand) === keyOf(stand));
    if (!mover) return false;
    const { scene } = await watcher.look();
    const from = mover.pose.at;
    const isOnTray = 'base' in stand && !!scene.figures[stand.base].place;
    const pointed = await watcher.ask<Verdict>({ type: 'point', stand, at: to.at, facing: null });
    const isPlain = isLike(pointed.to, to) || (this.isRough && distance(from, to.at) > 0.3);
    // A shuffle to face an enemy is offered as a turn on the spot, if that does as well.
    const turn = mover.turns.findIndex(
      ([, it]) => distance(it.at, to.at) <= 1.01 && Math.abs(shortTurn(it.facing, to.facing)) <= 45,
    );
    const charge = isPlain ? undefined : mover.charges.find((it) => isLike(it.to, to));
    if (turn >= 0 || charge || isOnTray || !(await finger.sees(from)))
      await this.select(options.unit, stand);
    if (turn >= 0) return this.#press('turn to face', page.getByText(/^Turn to face/).nth(turn));
    if (charge) return this.#charge(mover, charge, next);

    await this.#show(from, to.at);
    const ahead = [4, 2.5, 1.5].map((it) => offset(to, [0, it]));
    const seen = await Promise.all(ahead.map((it) => finger.sees(it)));
    await finger.drag('drag', from, to.at, isPlain ? undefined : ahead.at(seen.indexOf(true)));
    return !(await this.#isDrafting()) || this.#confirm('confirm');
  }

  /** With its attack in one press, if the plan's is the one that is shown. */
  async #charge({ stand, charges }: MoverView, charge: ChargeView, next?: Order): Promise<boolean> {
    const [withdrawals, others] = [true, false].map((leaves) =>
      charges.filter((it) => (it.manner === 'withdrawal') === leaves),
    );
    const buttons = this.page.getByRole('button', { name: /^(Charge|Shuffle to|Withdraw and) / });
    await this.finger.tap('charge', buttons.nth([...others, ...withdrawals].indexOf(charge)));
    const { target, to } = charge;
    const pointing = { type: 'point', stand, at: to.at, facing: null, target } as const;
    const shown = aimsOf((await this.watcher.ask<Verdict>(pointing)).attack);
    const isShown = next?.order === 'attack' && next.aims.every((it) => isAmong(shown, it));
    const both = button(this.page, t('confirm-and-attack'));
    return (isShown && (await this.#press('roll', both))) || this.#confirm('confirm');
  }

  /** Presses on an enemy as long as that brings the targets nearer the plan's, and then the lists. */
  async #attack(options: Options, planned: Aim[]): Promise<boolean> {
    if (!options.attack) return false;
    const { figures } = (await this.watcher.look()).scene;
    const missing = (shown: Aim[]): Aim[] =>
      planned.filter((it) => isAmong(options.aims, it) && !isAmong(shown, it));
    let shown = aimsOf(options.attack);
    for (const { target } of [...planned, ...planned]) {
      const once = turnedOn(figures[target], shown, options);
      const twice = turnedOn(figures[target], once, options);
      if (Math.min(missing(once).length, missing(twice).length) >= missing(shown).length) continue;
      await this.#tapFigure('aim', target);
      shown = once;
    }
    const strikers = [...new Set(options.aims.map((it) => it.striker))];
    for (const { striker, target } of missing(shown)) {
      const list = this.page.locator('.attack select').nth(strikers.indexOf(striker));
      await this.finger.pick('aim', list, String(target));
    }
    return this.#press('roll', '[data-deed=roll]');
  }

  async #tapFigure(why: string, figure: number): Promise<void> {
    const { at } = (await this.watcher.look()).scene.figures[figure].pose;
    await this.#show(at);
    await this.finger.tap(why, at);
  }

  async #show(...points: Point[]): Promise<void> {
    const { figures } = (await this.watcher.look()).scene;
    await this.finger.show(
      points,
      figures.filter(isOnTable).map((it) => it.pose.at),
    );
  }

  #isDrafting(): Promise<boolean> {
    return this.page.locator('[data-deed=cancel]').isVisible();
  }

  async #confirm(why: string): Promise<boolean> {
    if (await this.#press(why, '[data-deed=cancel] + button:enabled')) return true;
    await this.#press('cancel', '[data-deed=cancel]');
    return false;
  }

  async #press(why: string, wanted: Locator | string): Promise<boolean> {
    const target = typeof wanted === 'string' ? this.page.locator(wanted) : wanted;
    const isThere = (await target.count()) > 0;
    if (isThere) await this.finger.tap(why, target);
    return isThere;
  }

  #group(name: string): Locator {
    return this.page.getByRole('group', { name: t(name) });
  }
}
