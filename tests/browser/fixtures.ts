import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { visit } from './controls';

/** No test may lean on what the dice happen to give: any other DICE_SEED must pass too. */
const SEED = Number(process.env.DICE_SEED ?? 0);

/** Seeds and ids come from `randomUUID`. Counting them makes a run repeatable, and keeps tabs and reloads apart. */
function countIds([seed, tab]: number[]) {
  if (!location.protocol.startsWith('http')) return;
  const load = Number(sessionStorage.load ?? 0) + 1;
  sessionStorage.load = load;
  let count = 0;
  const hex = (number: number, digits: number) => number.toString(16).padStart(digits, '0');
  crypto.randomUUID = () => `${hex(++count, 8)}-${hex(load, 4)}-4${hex(tab, 3)}-8000-${hex(seed, 8)}0000`;
}

interface Fixtures {
  /** A tab that has not gone to the screen yet. An uncaught error in it fails the test. */
  newTab: (context?: BrowserContext) => Promise<Page>;
  /** The screen in a browser with storage of its own. */
  otherBrowser: () => Promise<Page>;
  page: Page;
}

export const test = base.extend<Fixtures>({
  newTab: async ({ context: own }, use) => {
    const errors: Error[] = [];
    let tabs = 0;
    await use(async (context = own) => {
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error));
      await page.addInitScript(countIds, [SEED, ++tabs]);
      return page;
    });
    expect(errors).toEqual([]);
  },
  otherBrowser: async ({ browser, newTab }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      return visit(await newTab(context));
    });
    for (const context of contexts) await context.close();
  },
  page: async ({ newTab }, use) => use(await visit(await newTab())),
});

export { expect };
