import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { seriousFindings } from '../support/axe';
import { useGame } from '../support/game';
import { PHONE } from '../support/table';
import { button, LOCALES, wordsIn } from '../support/words';

const game = useGame();

/** One dialog may be inside another. */
const topmost = (page: Page): Locator => page.getByRole('dialog').last();
const starting = (page: Page, words: string): Locator =>
  topmost(page).getByRole('button', { name: new RegExp(`^${words}`) });

async function stored(page: Page, kind: string): Promise<unknown> {
  const text = await page.evaluate(
    (it) => localStorage.getItem(it),
    `brick-conquest:shelf:${kind}:1`,
  );
  return (JSON.parse(text ?? '[]') as { doc: unknown }[])[0]?.doc;
}

test('a rider with a charge and a river are made by touch, in Russian', async () => {
  const page = await game.open('/workshop/rules', { locale: LOCALES.ru, ...PHONE });
  const [t, dialog] = [wordsIn('ru'), topmost(page)];
  const tap = (label: string) => button(dialog, label).tap();

  await button(page, t('figure-new')).tap();
  await dialog.getByLabel(t('figure-name')).fill('Всадник');
  await tap(t('tag-new'));
  await dialog.getByLabel(t('figure-name')).fill('конный');
  await tap(t('tag-save'));
  await tap(t('ability-add'));
  await tap(t('ability-new'));
  await starting(page, t('pattern-blank')).tap();
  await dialog.getByLabel(t('figure-name')).fill('Натиск');
  await dialog.getByLabel(t('figure-translation')).fill('Charge');
  await tap(t('ability-add-effect'));
  await tap('Бонус удара');
  await tap(t('lore-more', { name: 'Бонус удара' }));
  await tap(t('ability-add-condition'));
  await tap(t('condition-charged'));
  await dialog.getByText('+2 в ближнем бою, если отряд только что бросился в бой').waitFor();
  await dialog.getByText('1к6, 2+ (83%)').waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await tap(t('ability-save'));
  await button(page, t('lore-remove', { name: 'Натиск' })).waitFor();
  await tap(t('figure-save'));
  await page.getByRole('row', { name: /Всадник.*конный.*Натиск/ }).waitFor();

  await button(page, t('ground-new')).tap();
  await starting(page, 'Река').tap();
  await tap(t('ability-add'));
  await starting(page, 'Натиск').tap();
  await tap(t('ground-save'));
  await page.getByText(t('lore-used-by', { names: 'Всадник, Река' })).waitFor();
  const made = await stored(page, 'ruleset');
  expect(made).toMatchObject({
    abilities: { charge: { when: { charged: true }, gives: { attack: 2 } } },
    terrain: { river: { look: 'water', going: 2, abilities: ['charge'] } },
    tags: { конный: 'конный' },
    profiles: { всадник: { abilities: ['charge'], tags: ['конный'] } },
  });

  await button(page, `${t('ruleset-delete')}: Натиск`).tap();
  await dialog.getByText(t('lore-lost-by', { names: 'Всадник, Река' })).waitFor();
  await tap(t('ruleset-delete'));
  expect(JSON.stringify(await stored(page, 'ruleset'))).not.toContain('charge');
  await button(page, t('ruleset-undo')).tap();
  expect(await stored(page, 'ruleset')).toEqual(made);
});

test('an army’s own wizard gets a spell, and only what fits is offered for its gift', async () => {
  const page = await game.open('/workshop/armies');
  const [t, dialog] = [wordsIn('en'), topmost(page)];
  const click = (label: string) => button(dialog, label).click();

  await button(page, t('muster-new')).click();
  await button(page, t('muster-own-new')).click();
  await dialog.getByLabel(t('figure-name')).fill('Wizard');
  await click(t('ability-add'));
  await click(t('ability-new'));
  await starting(page, 'Blessing').click();
  await dialog.getByText(t('ability-needs-grant')).waitFor();
  await click(t('ability-choose'));
  await click(t('ability-new'));
  await starting(page, 'Set pikes').click();
  await dialog.getByText(t('ability-no-deeds')).waitFor();
  await click(t('ability-add-effect'));
  expect(await button(dialog, 'Defence').count()).toBe(1);
  expect(await button(dialog, 'Flies').count()).toBe(0);
  expect(await dialog.getByLabel(t('ability-whom')).count()).toBe(0);
  await click(t('ability-save'));
  await button(page, t('lore-remove', { name: 'Set pikes' })).waitFor();
  await click(t('ability-save'));
  await button(page, t('lore-remove', { name: 'Blessing' })).waitFor();
  await click(t('figure-save'));

  await page.locator('[data-profile=wizard]').getByText('the foe is “mounted”').waitFor();
  expect(await stored(page, 'army')).toMatchObject({
    abilities: { blessing: { deed: { grants: 'set-pikes' } } },
  });
});

test('a renamed pattern loses the pattern’s translation, but not the author’s', async () => {
  const page = await game.open('/workshop/rules');
  const [t, dialog] = [wordsIn('en'), topmost(page)];
  const name = dialog.getByLabel(t('figure-name'), { exact: true });
  const translation = dialog.getByLabel(t('figure-translation'));

  await button(page, t('ground-new')).click();
  await starting(page, 'River').click();
  await name.fill('Bog');
  expect(await translation.inputValue()).toBe('');
  await translation.fill('Болото');
  await name.fill('Marsh');
  expect(await translation.inputValue()).toBe('Болото');
});
