import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { deepStrictEqual } from 'node:assert';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { build, defineConfig, runnerImport, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };

const POLICY =
  "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** In the page itself, so that it holds on any static host. The dev server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

/** Checks the shipped tables and returns their hashes, by which `src/store/shipped.ts` knows them again. */
async function checkTables(): Promise<{ file: string; integrity: string }[] | null> {
  const { module: engine } = await runnerImport<typeof import('./src/engine/library')>(
    './src/engine/library/index.ts',
  );

  const read = (file: string): Buffer => readFileSync(`public/tables/${file}`);
  const parse = (file: string): unknown => JSON.parse(read(file).toString());
  try {
    const files = parse('index.json') as string[];
    const packs = files.map(parse);
    const { packs: checked } = engine.loadLibrary(packs, files);
    // The page will use the files as they are, so they must be the same as what the check makes of them.
    deepStrictEqual(checked, packs, 'A pack has a field that the format does not know.');

    return ['index.json', ...files].map((file) => ({
      file,
      integrity: `sha256-${createHash('sha256').update(read(file)).digest('base64')}`,
    }));
  } catch (error) {
    console.warn(
      `The shipped tables did not pass their check, so the page will check them. ${String(error)}`,
    );
    return null;
  }
}

/** Has the browser fetch the screen's script at once, and not only when `src/main.ts` runs and asks for it. */
const preloadScreen: Plugin = {
  name: 'preload-screen',
  apply: 'build',
  transformIndexHtml: (_html, { chunk }) =>
    chunk?.dynamicImports.map((file) => ({
      tag: 'link',
      attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
      injectTo: 'head',
    })),
};

/** Builds the server with the page. It lies outside `dist`, which is all that a static host needs. */
const server: Plugin = {
  name: 'server',
  apply: 'build',
  async closeBundle() {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      build: { ssr: 'src/server/server.ts', outDir: 'dist-server', target: 'node20' },
      ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
    });
  },
};

export default defineConfig(async ({ command }) => ({
  base: './',
  define: { CHECKED_TABLES: JSON.stringify(command === 'build' ? await checkTables() : null) },
  build: {
    assetsInlineLimit: 0,
    target: 'es2023',
    modulePreload: { polyfill: false },
    // The screen is one script on purpose. Only the importer and the migrations load apart.
    chunkSizeWarningLimit: 2000,
  },
  plugins: [
    react(),
    tailwindcss(),
    contentSecurityPolicy,
    preloadScreen,
    server,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,json,woff2,svg,png}'],
        // This file says whether the host keeps a copy on disk, so only the host may answer for it.
        globIgnores: ['disk/**'],
        // The worker answers for its own page, with any query, and for no other address below its folder.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
      },
      manifest: {
        name: 'Referee Screen',
        short_name: 'Referee',
        theme_color: '#8a2a1c',
        background_color: '#f3eee2',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
}));
