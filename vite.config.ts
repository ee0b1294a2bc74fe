import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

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

export default defineConfig({
  base: './',
  build: {
    assetsInlineLimit: 0,
    target: 'es2023',
    modulePreload: { polyfill: false },
    // All that the first roll needs comes in one file, which also compresses best.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'screen', tags: ['$initial'], priority: 1 },
            // What several files share stays with these, rather than in a small file of its own.
            { name: 'entry-tools', test: /screen[\\/]entry-tools/ },
            { name: 'stage', test: /(stage[\\/]stage|panels[\\/]place)\.tsx/ },
          ],
        },
      },
    },
  },
  plugins: [
    react(),
    tailwindcss(),
    contentSecurityPolicy,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,json,woff2,svg,png}'],
        clientsClaim: true,
        importScripts: ['leave-format-1.js'],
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
