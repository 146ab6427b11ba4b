// What the solid table costs. It is drawn in software here, so nothing is said of frames a second.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { describe, test } from 'vitest';
import { useGame } from '../tests/support/game';
import { giveOrder, playToTheEnd, pointing, press } from '../tests/support/player';
import { startServer, startSite } from '../tests/support/server';
import { countFrames, drawNothing, framesOf, lensOf, painted } from '../tests/support/solid';
import { idle, PHONE } from '../tests/support/table';
import { button, wordsIn } from '../tests/support/words';
import { report, spread } from './support/figures';

const t = wordsIn('en');
const WINDOW = { viewport: { width: 900, height: 560 } };

async function begin(page: Page): Promise<void> {
  await press(page, t('start-battle'), t('deploy-for-me'));
  await lensOf(page);
}

test('the size of its code', () => {
  const assets = new URL('../../target/site/assets/', import.meta.url);
  const files = readdirSync(assets).filter((it) => it.startsWith('Solid-'));
  report({
    solid_kb:
      files.reduce((sum, it) => sum + gzipSync(readFileSync(new URL(it, assets))).length, 0) / 1000,
  });
});

describe.each([
  ['binary', startServer],
  ['site', startSite],
])('a whole standard battle on the %s', (where, start) => {
  const game = useGame(start, { webGl: true });

  test.each([
    ['tap', PHONE],
    ['click', WINDOW],
  ] as const)('by %s', async (by, screen) => {
    const page = await game.open('/', { ...screen, solid: true, beforeScripts: countFrames });
    await begin(page);
    const deeds = await playToTheEnd(page, t, pointing(page, t, by));
    const frames = await framesOf(page);
    const most = (of: 'calls' | 'triangles'): number => Math.max(...frames.map((it) => it[of]));
    report({ where, by, ...deeds, most_calls: most('calls'), most_triangles: most('triangles') });
  });
});

describe('on a phone', () => {
  const game = useGame(startServer, { webGl: true });

  test('script a frame, with the CPU slowed four times', async () => {
    const page = await game.open('/', {
      ...PHONE,
      solid: true,
      reducedMotion: 'no-preference',
      beforeScripts: countFrames,
    });
    page.setDefaultTimeout(120_000);
    await drawNothing(page);
    await begin(page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await framesOf(page);
    const [hands, deeds] = [pointing(page, t, 'tap'), { moves: 0, rolls: 0 }];
    while (Number(await page.locator('.round b').innerText()) < 3)
      await giveOrder(page, t, hands, deeds);
    await idle(page);
    const played = await framesOf(page);
    for (let step = 0; step < 48; step++) await page.keyboard.press('j').then(() => painted(page));
    const orbited = await framesOf(page);
    await painted(page, 120);
    report({
      playing_ms: spread(played.map((it) => it.ms)),
      orbiting_ms: spread(orbited.map((it) => it.ms)),
      most_calls: Math.max(...played.map((it) => it.calls)),
      most_triangles: Math.max(...played.map((it) => it.triangles)),
      frames_at_rest: (await framesOf(page)).length,
    });
  });

  test('memory after each of ten battles in one page', async () => {
    const page = await game.open('/', { ...PHONE, solid: true, beforeScripts: countFrames });
    await drawNothing(page);
    const devtools = await page.context().newCDPSession(page);
    const after = [];
    for (let battle = 0; battle < 10; battle++) {
      await begin(page);
      // By keys, since a driver's own searches of the page hold on to its elements.
      for (let turn = 0; turn < 10 && !(await page.locator('#result').count()); turn++)
        for (const key of 'nf') await page.keyboard.press(key).then(() => idle(page));
      await page.evaluate(() => document.querySelector<HTMLElement>('a.home')?.click());
      await button(page, t('start-battle')).waitFor();
      await framesOf(page);
      for (let sweep = 0; sweep < 3; sweep++) await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      const { result } = await devtools.send('Runtime.evaluate', {
        expression: 'WebGL2RenderingContext.prototype',
      });
      const { objects } = await devtools.send('Runtime.queryObjects', {
        prototypeObjectId: result.objectId ?? '',
      });
      await devtools.send('Runtime.releaseObject', { objectId: objects.objectId ?? '' });
      after.push([
        +(usedSize / 2 ** 20).toFixed(1),
        +(backingStorageSize / 2 ** 20).toFixed(1),
        objects.description,
      ]);
    }
    report({ heap_mib_buffers_mib_contexts: after });
  });
});
