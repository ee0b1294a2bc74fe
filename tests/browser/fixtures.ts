import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { TestServer } from '../support/server';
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
  /** The test's own server and data folder. */
  server: TestServer;
  /** A tab that has not gone to the screen yet. An uncaught error in it fails the test. */
  newTab: (context?: BrowserContext) => Promise<Page>;
  /** The screen in a browser with storage of its own. With no address, it has a server of its own too. */
  otherBrowser: (url?: string) => Promise<Page>;
  page: Page;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await TestServer.start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),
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
    const servers: TestServer[] = [];
    await use(async (url) => {
      if (!url) servers.push(await TestServer.start());
      const context = await browser.newContext({ baseURL: url ?? servers.at(-1).url });
      contexts.push(context);
      return visit(await newTab(context));
    });
    for (const context of contexts) await context.close();
    for (const server of servers) await server.remove();
  },
  page: async ({ newTab }, use) => use(await visit(await newTab())),
});

export { expect };
