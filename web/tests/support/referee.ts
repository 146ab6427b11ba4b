import type { Page } from 'playwright-core';
import { answerOn, answerOnText } from './command';
import { dragOnTable, idle, pixelOf, type Point } from './table';
import { button, type Words } from './words';

/** What `judge --json` prints, as far as the tests read it. */
interface Judged {
  abandoned?: string[];
  commanded?: Record<string, string[]>;
  strikes?: { striker: string; target: string }[];
  shots?: { striker: string; target: string }[];
  flights?: { figure: string; edge: string; outcome: string }[];
  errors?: { code: string }[];
}

export function judge(path: string): Judged {
  return answerOn('judge', path) as Judged;
}

export function judgeText(text: string): Judged {
  return answerOnText('judge', 'position.toml', text) as Judged;
}

async function slide(page: Page, from: Point, to: Point): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  const touch = async (type: 'touchStart' | 'touchMove', at: Point): Promise<unknown> => {
    const [x, y] = await pixelOf(page, at);
    return screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  };
  await touch('touchStart', from);
  await touch('touchMove', [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  await touch('touchMove', to);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Someone at the free table. On a touch screen he uses only a finger. */
export class Referee {
  readonly page: Page;
  readonly #t: Words;
  readonly #touch: boolean;

  constructor(page: Page, t: Words, touch = false) {
    [this.page, this.#t, this.#touch] = [page, t, touch];
  }

  /** Presses the buttons of the open dialog whose names start so, in turn. */
  async choose(...names: string[]): Promise<void> {
    for (const name of names) {
      const all = this.page
        .getByRole('dialog')
        .getByRole('button', { name: RegExp(`^\\s*${name}`) });
      await all.first()[this.#touch ? 'tap' : 'click']();
      await idle(this.page);
    }
  }

  /** Presses the buttons with these messages, in turn. */
  async press(...messages: string[]): Promise<void> {
    for (const id of messages)
      await button(this.page, this.#t(id))[this.#touch ? 'tap' : 'click']();
  }

  async point(at: Point): Promise<void> {
    const pixel = await pixelOf(this.page, at);
    await (this.#touch ? this.page.touchscreen.tap(...pixel) : this.page.mouse.click(...pixel));
    await idle(this.page);
  }

  async drag(from: Point, to: Point): Promise<void> {
    await (this.#touch ? slide : dragOnTable)(this.page, from, to);
    await idle(this.page);
  }

  async type(message: string, words: string): Promise<void> {
    const field = this.page.getByLabel(this.#t(message), { exact: true });
    await field.fill(words);
    await field.blur();
    await idle(this.page);
  }

  async pickFile(path: string): Promise<void> {
    await this.press('referee-files');
    await this.page.locator('input[type=file]').setInputFiles(path);
  }

  /** Where the file that a button of the files dialog saves has gone. */
  async save(message = 'shelf-save'): Promise<string> {
    await this.press('referee-files');
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(message)]);
    await this.press('close');
    return download.path();
  }

  async panel(): Promise<string> {
    await idle(this.page);
    return (await this.page.locator('.panel').innerText()).replace(/\s+/g, ' ');
  }
}
