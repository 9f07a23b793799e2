import { expect, expectAccessible, printedSheets, test, visit } from '../support/browser.ts';

const results = (page) => page.locator('main ol a');

const FIRST_RESULTS = {
  '/spells/banish/': ['banish', 'bansih', 'BANISH', 'banishment'],
  '/spells/guidance/': ['guid', 'guidence'],
  '/spells/radiant-arrows/': ['radient arrows', 'magic missile', 'light arrows'],
  '/spells/recall/': ['teleport', 'fast travel'],
  '/spells/heal/': ['heal', 'cure wounds'],
  '/rules/combat/#armor': ['armour', 'defence', 'AC', 'shield', 'how does armor work?'],
  '/rules/combat/#weapons': ['dual wield', 'duel wield', 'two weapon fighting', 'bow'],
  '/rules/combat/#hearts': ['hit points', 'hitpoints', 'HP', 'dying', 'death'],
  '/rules/combat/#initiative': ['initative', 'who goes first', 'suprise'],
  '/rules/combat/#morale': ['morale', 'run away'],
  '/rules/magic/#magic-dice': ['MD', 'mana', 'spell slots'],
  '/rules/magic/#scrolls': ['scrolls', 'scrol'],
  '/rules/attributes/#mind': ['MND', 'intelligence', 'languages'],
  '/rules/attributes/#will': ['hirelings', 'charisma'],
  '/rules/attributes/#inventory': ['encumbrance', 'encumberance', 'bulky', 'how much can I carry'],
  '/rules/attributes/#fatigue': ['exhaustion', 'fatigue'],
  '/rules/tests-and-saves/#saves': ['saving throw', 'save'],
  '/rules/advancement/#gaining-a-level': ['level up', 'how do I level up'],
  '/rules/advancement/#spirit-springs': ['heart piece', 'spirit spring'],
  '/rules/travel/#rest': ['long rest', 'rest'],
  '/rules/exploration/#the-event-die': ['wandering monster', 'random encounters', 'event die'],
  '/classes/thief/': ['rogue', 'theif'],
  '/classes/thief/#backstab': ['sneak attack', 'back stab'],
  '/classes/thief/#thief-skills': ['2-in-6', 'lockpicking', 'stealth'],
  '/classes/warrior/': ['fighter'],
  '/classes/sage/': ['wizard'],
  '/backgrounds/link/#realm': ['twilight', 'wolf'],
  '/backgrounds/citizen/#folk': ['goron', 'race'],
  '/board-game/#one-player': ['solo', 'single player'],
  '/quick-reference/': ['cheat sheet'],
};

test('the first result is the right heading, in players’ words and typos', async ({ page }) => {
  await visit(page, '/search/');
  const found = {};
  const wanted = {};
  for (const [address, queries] of Object.entries(FIRST_RESULTS)) {
    for (const query of queries) {
      await page.getByRole('searchbox').fill(query);
      await expect(page.locator('main output')).toContainText(`“${query}”`);
      found[query] = await results(page).evaluateAll((links) => links[0]?.getAttribute('href'));
      wanted[query] = address;
    }
  }
  expect(found).toEqual(wanted);
});

test('finds words in the text, dice and bonuses, and marks them', async ({ page }) => {
  for (const [query, mark] of [
    ['nightcaps', 'nightcaps'],
    ['2d12', '2d12'],
    ['+1', '+1'],
  ]) {
    await visit(page, `/search/?${new URLSearchParams({ q: query })}`);
    await expect(page.locator('main ol mark').first()).toContainText(mark);
  }
});

test('says when it mended a word, and when it found nothing', async ({ page }) => {
  await visit(page, '/search/?q=bansih');
  await expect(page.locator('main output')).toContainText('for “banish”');
  await page.getByRole('searchbox').fill('zzqx');
  await expect(page.locator('main output')).toContainText('No results for “zzqx”');
  await expect(results(page)).toHaveCount(0);
});

test('filters by kind, in the address', async ({ page }) => {
  await visit(page, '/search/?q=light');
  await expect(results(page).first()).toBeVisible();
  await page.getByLabel('Kind').selectOption('Spell');
  await expect(page).toHaveURL(/kind=Spell/);
  await page.reload();
  await expect(results(page).first()).toBeVisible();
  expect(new Set(await page.locator('main ol .badge:not(.supplement)').allTextContents())).toEqual(new Set(['Spell']));
});

test('opens over any page by keyboard, loading only then', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await visit(page, '/rules/travel/');
  expect(requests.filter((url) => url.includes('pagefind'))).toEqual([]);

  await page.keyboard.press('Control+k');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('armour');
  await expect(page.getByRole('dialog').locator('output')).toContainText('“armour”');
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await expect(results(page).first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.keyboard.press('/');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('backstab\n');
  await expect(page).toHaveURL('/classes/thief/#backstab');
});

test('the spell list filters as you type, and keeps its filters in the address', async ({ page }) => {
  const titles = page.locator('.spell-list > li:visible h2');
  await visit(page, '/spells/');
  await expect(titles).toHaveCount(78);
  await page.getByLabel('Origin').selectOption('Source');
  await page.getByRole('combobox', { name: 'Range' }).selectOption('Touch');
  await expect(titles).toHaveText(['Heal', 'Banish', 'Recall']);
  await page.getByLabel('Filter spells').pressSequentially('telep');
  await expect(page).toHaveURL('/spells/?origin=source&range=touch&q=telep');
  await page.reload();
  await expect(titles).toHaveText(['Recall']);
  await visit(page, '/spells/?school=zelda&tag=damage');
  await expect(titles).toHaveText(['Radiant Arrows']);
  await page.getByLabel('Filter spells').fill('zzqx');
  await expect(page.locator('main output')).toHaveText('No spells match');
});

test('a filtered or picked set of spells prints as cards, nine to a sheet', async ({ page }) => {
  await visit(page, '/spells/?school=forest');
  await expect(page.getByRole('button', { name: 'Print 12 cards' })).toBeVisible();
  expect(await printedSheets(page)).toBe(2);
  await visit(page, '/spells/?school=zelda&pick=room-in-the-bottle');
  await page.getByLabel('Pick Heal to print').check();
  await expect(page.getByRole('button', { name: 'Print 2 picked cards' })).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.spell-list > li:visible h2')).toHaveText(['Heal', 'Room in the Bottle']);
});
