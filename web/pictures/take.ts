// Takes the first page's picture and the READMEs' screenshots, from the game itself.
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { test } from 'vitest';
import { troop } from '../tests/support/example';
import { useGame } from '../tests/support/game';
import { startInstead } from '../tests/support/positions';
import { lensOf, painted } from '../tests/support/solid';
import { clickTable, idle, pixelOf, type VisitOptions } from '../tests/support/table';
import { LOCALES, wordsIn } from '../tests/support/words';

const game = useGame(undefined, { webGl: true });
const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function band(
  en: string,
  ru: string,
  side: string,
  pose: number[],
  box: string,
  ...apart: object[]
): object {
  const unit = troop(en, side, pose, ...box.split(' ')) as { figures: object[] };
  const loose = apart.map((it, index) => ({ id: `${en} ${index}`, ...it }));
  return { ...unit, name: { en, ru }, figures: [...unit.figures, ...loose] };
}

async function open(outriders: number[], options: VisitOptions): Promise<Page> {
  const position = {
    format: 1,
    table: { width: 24, depth: 17 },
    walls: [{ at: [7, 13], width: 7, depth: 3 }],
    areas: [
      { kind: 'wood', at: [20.5, 14], radius: 2.4 },
      { kind: 'wood', at: [2.2, 8.6], radius: 1.7 },
    ],
    roads: [{ at: [12, 4.4], width: 24, depth: 2 }],
    objectives: [[9.2, 13]],
    units: [
      band('Outriders', 'Дозор', 'red', outriders, 'swordsman swordsman pikeman pikeman'),
      band('Gate Guard', 'Стража', 'red', [8, 4.6, 75], 'guardsman guardsman spearman spearman'),
      band(
        'Axe Band',
        'Ватага',
        'blue',
        [11, 8.4, 180],
        'guardsman axeman crossbowman',
        { profile: 'chieftain', at: [9.5, 7.9], facing: 180 },
        { profile: 'spearman', at: [13.4, 13.4], facing: 0, abandoned: true },
      ),
      band('Hunters', 'Охотники', 'blue', [6, 13, 180], 'archer archer archer'),
      band('Brutes', 'Громилы', 'blue', [16.6, 11.6, 205], 'troll minotaur goblin goblin'),
      band('Lancers', 'Копейщики', 'red', [5.6, 8.2, 115], 'lancer lancer'),
    ],
  };
  const page = await game.open('/', { solid: true, ...options });
  await startInstead(page, {
    from: { position: JSON.stringify(position) },
    players: ['person', 'person'],
  });
  await idle(page);
  await lensOf(page);
  return page;
}

async function approach(page: Page, keys: string, nearer: number): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
  await page.mouse.move(...(await pixelOf(page, [11, 12])));
  await page.mouse.wheel(0, -nearer);
  await page.mouse.move(0, 0);
  await painted(page, 4);
}

test.each([
  ['en', 'screenshot.jpg'],
  ['ru', 'screenshot.ru.jpg'],
] as const)('the screenshot in %s', async (lang, file) => {
  const page = await open([16.4, 7.4, 280], {
    viewport: { width: 1440, height: 860 },
    locale: LOCALES[lang],
  });
  await clickTable(page, [16.4, 7.4]);
  await idle(page);
  await page
    .locator('button.charge', { hasText: wordsIn(lang)('flank').toLowerCase() })
    .first()
    .click();
  await idle(page);
  await approach(page, 'k', 170);
  await page.screenshot({ path: at(`../../docs/${file}`), quality: 85 });
});

test('the first page’s picture', async () => {
  const page = await open([13.05, 8.4, 270], { viewport: { width: 1330, height: 690 } });
  await page.keyboard.press('Escape');
  await approach(page, 'k', 270);
  await page
    .locator('#table canvas ~ div, #table ~ *')
    .evaluateAll((all) => all.forEach((it) => it.remove()));
  const png = await page.locator('#table').screenshot();
  const webp = await page.evaluate(async (bytes) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${bytes}` });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 580 });
    canvas.getContext('2d')?.drawImage(image, (900 - image.width) / 2, (580 - image.height) / 2);
    return canvas.toDataURL('image/webp', 0.6).split(',')[1];
  }, png.toString('base64'));
  await writeFile(at('../src/setup/diorama.webp'), Buffer.from(webp, 'base64'));
});
