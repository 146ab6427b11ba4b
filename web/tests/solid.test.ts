import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { ON_SITE, serverTest, useGame } from './support/game';
import { COURSE, learner } from './support/learner';
import { log, press } from './support/player';
import { playPosition, unit } from './support/positions';
import { colourIn, countFrames, framesOf, isBlueAt, lensOf, painted } from './support/solid';
import { idle, PHONE, pixelOf, positionsOf, slide, type VisitOptions } from './support/table';
import { button, wordsIn } from './support/words';

const game = useGame(undefined, { webGl: true });
const t = wordsIn('en');

/** Small, since every pixel is drawn in software. */
const WINDOW = { viewport: { width: 900, height: 560 } };
const HEAD = 1.3;

async function start(options: VisitOptions = WINDOW): Promise<Page> {
  const page = await game.open('/', { solid: true, ...options });
  await playPosition(page, {
    table: { width: 20, depth: 14 },
    walls: [{ at: [15, 8], width: 6, depth: 3 }],
    units: [
      unit('Guard', 'red', [7, 4, 0], ['sword', 'sword']),
      unit('Lurkers', 'blue', [15, 10.6, 180], ['sword', 'sword']),
    ],
  });
  await lensOf(page);
  return page;
}

const heading = (page: Page): Promise<string> => page.locator('.orders h2').innerText();
const toggle = (page: Page): Promise<void> => page.getByRole('button', { name: '3D' }).click();
const redTrays = async (page: Page): Promise<number[][]> =>
  (await positionsOf(page, '[data-tray][data-side=red]')).map((it) => it.map(Math.round));

// Each connection takes one kind of hand, and the benchmark plays whole battles with both.
const [by, lesson] = ON_SITE ? (['tap', 4] as const) : (['click', 6] as const);
test(`a lesson is finished on the solid table by ${by}`, async () => {
  const options = { solid: true, ...(by === 'click' && WINDOW) };
  const { page, t, coach, play, atStep } = await learner(game, 'ru', by, '/learn', options);
  await page.getByRole('listitem').getByRole('button').nth(lesson)[by]();
  await lensOf(page);
  for (const [index, script] of COURSE[lesson].entries()) {
    await atStep(index + 1, COURSE[lesson].length);
    await play(script);
  }
  await coach.getByText(t('coach-passed')).waitFor();
  expect(await page.locator('#table > canvas').isVisible()).toBe(true);
});

serverTest('a unit is carried by its head, and one behind a wall is seen and pressed', async () => {
  const page = await start({ ...WINDOW, beforeScripts: countFrames });
  await page.mouse.move(...(await pixelOf(page, [6.5, 4.5], HEAD)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, [6.5, 7.5], HEAD)), { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => log(page)).toContain('Guard march 3″');

  await press(page, t('end-activation'));
  for (let stoop = 0; stoop < 3; stoop++) await page.keyboard.press('k');
  const hidden = await pixelOf(page, [14.5, 10.1], 0.6);
  expect(await isBlueAt(page, await pixelOf(page, [15, 10.9], 0.15))).toBe(true);
  expect(await isBlueAt(page, await pixelOf(page, [12.8, 10.9], 0.15))).toBe(false);
  await page.keyboard.press('Escape');
  await expect.poll(() => heading(page)).not.toContain('Lurkers');
  await page.mouse.click(...hidden);
  await expect.poll(() => heading(page)).toContain('Lurkers');

  await idle(page);
  expect((await framesOf(page)).length).toBeGreaterThan(0);
  await painted(page, 20);
  expect(await framesOf(page)).toEqual([]);
});

serverTest(
  'fingers twist and tilt the table, the arrows follow, and one press goes back',
  async () => {
    const page = await start(PHONE);
    const usual = await lensOf(page);
    await slide(
      page,
      [
        [120, 250],
        [195, 175],
      ],
      [
        [270, 250],
        [195, 325],
      ],
    );
    const { yaw } = await lensOf(page);
    expect(yaw).toBeLessThan(-45);
    await slide(
      page,
      [
        [120, 300],
        [120, 220],
      ],
      [
        [270, 300],
        [270, 220],
      ],
    );
    expect(await lensOf(page)).toMatchObject({ yaw });
    expect((await lensOf(page)).tilt).toBeGreaterThan(usual.tilt + 10);

    // Up the screen is now west.
    for (const key of ['ArrowUp', 'ArrowUp', 'Enter'])
      await page.keyboard.press(key).then(() => idle(page));
    await button(page, t('view-down')).tap();
    expect(await lensOf(page)).toMatchObject({ yaw: 0, tilt: 0 });
    await button(page, t('view-own-side')).tap();
    expect(await lensOf(page)).toMatchObject({ yaw: 0, tilt: usual.tilt });
    await toggle(page);
    expect(await redTrays(page)).toEqual([[6, 4]]);
  },
);

serverTest(
  'a switch of view, a lost context and printing lose nothing, not even a draft',
  async () => {
    const page = await start();
    await page.mouse.click(...(await pixelOf(page, [7, 7])));
    await idle(page);
    const isFlat = async (): Promise<void> => {
      await expect.poll(() => redTrays(page)).toEqual([[7, 4]]);
      expect(await page.locator('[data-ghost=draft]').count()).toBe(1);
    };
    await toggle(page);
    await isFlat();
    await toggle(page);
    await lensOf(page);
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await isFlat();
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));

    const loser = await page
      .locator('#table > canvas')
      .evaluateHandle((it: HTMLCanvasElement) =>
        it.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
      );
    await loser.evaluate((it) => it?.loseContext());
    await isFlat();
    await loser.evaluate((it) => it?.restoreContext());
    await lensOf(page);
    expect(await isBlueAt(page, await pixelOf(page, [15, 11.2], 0.1))).toBe(true);
    await press(page, t('confirm-move'));
    expect(await log(page)).toContain('Guard march 3″');
  },
);

test('a picture of either view is saved, and the view and the mute are remembered', async () => {
  const page = await start();
  for (const view of ['solid', 'flat']) {
    await press(page, t('menu'));
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, t('save-picture')).click(),
    ]);
    const png = await readFile(await file.path());
    const middle = [16, 20].map((at) => png.readUInt32BE(at) / 2) as [number, number];
    const [red, green, blue] = await colourIn(page, png, middle, 20);
    expect(green, view).toBeGreaterThan(Math.max(red, blue) + 30);
    if (view === 'solid') await toggle(page);
  }
  await press(page, t('sound-off'));
  await page.reload();
  await button(page, t('sound-on')).waitFor();
  expect(await redTrays(page)).toEqual([[7, 4]]);
});
