import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/chromium';

/** Not 4747: a referee's own screen may be running there. */
const PORT = 4757;

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  reporter: 'list',
  use: { baseURL: `http://localhost:${PORT}/`, viewport: { width: 1366, height: 768 }, launchOptions },
  webServer: { command: `node bin/referee-screen.js --port ${PORT}`, port: PORT },
});
