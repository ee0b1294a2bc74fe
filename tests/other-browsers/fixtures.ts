import { writeFile } from 'node:fs/promises';
import { test as base } from '@playwright/test';
import { FORMAT } from '../../src/game/core/format';
import type { Scene } from '../browser/scenes';
import { TestServer } from '../support/server';
import { startFirefox } from './firefox';
import { Tab } from './tab';
import { startWebKit } from './webkit';

interface Fixtures {
  /** The test's own server and data folder. */
  server: TestServer;
  /** The screen in a new browser. An uncaught error fails the test, and a failure leaves a picture. */
  tab: Tab;
  /** Restores, in `tab`, a campaign that was played in Node with given dice. */
  openScene: (scene: Scene) => Promise<void>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await TestServer.start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),
  tab: async ({ baseURL }, use, info) => {
    const { driver, quit } = await (info.project.name === 'firefox'
      ? startFirefox()
      : startWebKit(Number(process.env.TEST_PORT ?? 4758)));
    try {
      const tab = new Tab(driver);
      await tab.visit(baseURL);
      await use(tab);
      if (info.status !== 'passed') await writeFile(info.outputPath('screen.png'), await driver.screenshot());
      await tab.expectNoErrors();
    } finally {
      await quit();
    }
  },
  openScene: ({ tab }, use, info) =>
    use(async (scene) => {
      const file = info.outputPath('scene.json');
      await writeFile(file, JSON.stringify({ app: 'referee-screen', format: FORMAT, ...scene.backup() }));
      await tab.restore(file);
    }),
});
