import { writeFile } from 'node:fs/promises';
import { test as base } from '@playwright/test';
import { TestServer } from '../support/server';
import { startFirefox } from './firefox';
import { Tab } from './tab';
import { startWebKit } from './webkit';

export const test = base.extend<{ tab: Tab }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const server = await TestServer.start();
    await use(server.url);
    await server.remove();
  },
  /** The screen in a new browser. An uncaught error fails the test, and a failure leaves a picture. */
  tab: async ({ baseURL }, use, info) => {
    const driver = await (info.project.name === 'firefox'
      ? startFirefox()
      : startWebKit(Number(process.env.TEST_PORT ?? 4758)));
    try {
      const tab = new Tab(driver);
      await tab.visit(baseURL);
      await use(tab);
      if (info.status !== 'passed') await writeFile(info.outputPath('screen.png'), await driver.screenshot());
      await tab.expectNoErrors();
    } finally {
      await driver.quit();
    }
  },
});
