import { expect, test } from 'vitest';
import { battleOf, goTo } from '../support/addresses';
import { useGame } from '../support/game';
import { install, startBattle } from '../support/offline';
import { press } from '../support/player';
import { button, wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');

test('with no network the example edition opens, is played with its portraits, and is saved', async () => {
  const page = await game.open();
  await install(page);
  await game.restart(async () => {
    await goTo(page, '/');
    await button(page, t('edition-example')).click();
    await page.locator('[data-army=blue] image').first().waitFor();
    await startBattle(page);
    await press(page, t('deploy-for-me'));
    await page.locator('#table [data-figure] image').first().waitFor();
    await goTo(page, `/rules/${await battleOf(page)}`);
    await page.locator('#own-1').getByRole('img', { name: 'The dragon' }).waitFor();
    await goTo(page, '/workshop/rules');
    const saving = page.waitForEvent('download');
    await button(page, t('edition-save')).click();
    expect((await saving).suggestedFilename()).toBe('The Dragon’s Ford.zip');
  });
});
