import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/counted-ids.ts'],
    testTimeout: 60_000,
    // The package's `main` is a UMD script that it declares to be a module, so Node finds no export in it.
    alias: { '@panzoom/panzoom': '@panzoom/panzoom/dist/panzoom.es.js' },
  },
});
