import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: 15_000,
    // Filling the offline cache anew for every test is slow, so only the offline tests allow it.
    serviceWorkers: 'block',
    launchOptions,
  },
});
