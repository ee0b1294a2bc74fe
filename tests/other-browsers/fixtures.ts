import { writeFile } from 'node:fs/promises';
import { test as base } from '@playwright/test';
import { startFirefox } from './firefox';
import { Tab } from './tab';
import { startWebKit } from './webkit';

export const test = base.extend<{ tab: Tab }>({
  /** The screen in a new browser. An uncaught error fails the test, and a failure leaves a picture. */
  tab: async ({ baseURL }, use, info) => {
    const driver = await (info.project.name === 'firefox'
      ? startFirefox()
      : startWebKit(Number(new URL(baseURL).port) + 1));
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
