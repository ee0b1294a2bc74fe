import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/chromium';

/** Not 4747: a referee's own screen may be running there. */
const PORT = Number(process.env.TEST_PORT ?? 4757);

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${PORT}/`,
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: 15_000,
    // Filling the offline cache anew for every test is slow, so only the offline tests allow it.
    serviceWorkers: 'block',
    launchOptions,
  },
  webServer: { command: `node bin/referee-screen.js --port ${PORT}`, port: PORT },
});
