import { expect, test } from 'vitest';
import { contentOf, openEverything, SAMPLE, saveEverything } from '../support/belongings';
import { useGame } from '../support/game';
import { startServer } from '../support/server';
import { button, wordsIn } from '../support/words';

const [site, binary] = [useGame(), useGame(startServer)];
const t = wordsIn('en');

test('everything goes from the site to the binary and back', async () => {
  const [phone, computer] = [await site.open(), await binary.open(binary.ownerUrl)];
  await openEverything(phone, t, SAMPLE());
  await openEverything(computer, t, await saveEverything(phone, t));
  const back = await saveEverything(computer, t);
  expect(await openEverything(phone, t, back)).toContain(t('belongings-opened-nothing'));

  const tablet = await site.open();
  await openEverything(tablet, t, back);
  expect(contentOf(await saveEverything(tablet, t))).toEqual(contentOf(SAMPLE()));
});

test('a first own file asks the browser to keep its storage', async () => {
  const page = await site.open('/workshop/armies');
  const asked = await page.evaluateHandle(() => {
    const calls = { count: 0 };
    navigator.storage.persist = async () => ++calls.count > 0;
    return calls;
  });
  await button(page, t('muster-new')).click();
  await page.getByLabel(t('muster-name')).fill('Levy');
  expect(await asked.jsonValue()).toEqual({ count: 1 });
});
