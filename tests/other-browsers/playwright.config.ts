import { defineConfig } from '@playwright/test';

/** Playwright only runs these tests. It drives no browser here, since it needs builds of its own. */
export default defineConfig({
  outputDir: '../../test-results/other-browsers',
  timeout: 300_000,
  workers: 1,
  reporter: 'list',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
