import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { build, defineConfig, type Plugin } from 'vite';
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

export default defineConfig({
  base: './',
  build: {
    assetsInlineLimit: 0,
    target: 'es2023',
    modulePreload: { polyfill: false },
    // The screen is one script on purpose. Only the importer and the migrations load apart.
    chunkSizeWarningLimit: 1500,
  },
  plugins: [
    react(),
    tailwindcss(),
    contentSecurityPolicy,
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
});
