import { cp } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { test as base } from './fixtures';

export interface Host {
  url: string;
  folder: string;
  stop: () => Promise<unknown>;
}

export const test = base.extend<{ host: Host }>({
  /** A plain static host with a copy of the build, two folders down. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, testInfo) => {
    const root = testInfo.outputPath('site');
    const folder = join(root, 'games', 'screen');
    await cp(new URL('../../dist', import.meta.url), folder, { recursive: true });
    const server = createServer(sirv(root, { dev: true }));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const stop = () =>
      new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      });
    const { port } = server.address() as AddressInfo;
    await use({ url: `http://127.0.0.1:${port}/games/screen/`, folder, stop });
    await stop();
  },
});
