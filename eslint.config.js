import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const screen = ['app', 'panels', 'screen'];
const browser = ['react', 'react-dom', 'zustand', 'idb'];

/** Imports run one way: screen, store, game, display, engine. */
const layer = (folder, above, packages = []) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { paths: packages, patterns: [{ regex: `^(\\.\\./)+(${above.join('|')})(/|$)` }] },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['bin/**', 'public/*.js'], rules: { 'no-undef': 'off' } },
  {
    files: ['src/**'],
    plugins: { 'react-hooks': hooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layer('engine', [...screen, 'ui', 'store', 'game', 'display', 'import'], browser),
  layer('import', [...screen, 'ui', 'store', 'game', 'display'], browser),
  layer('game', [...screen, 'ui', 'store', 'import'], browser),
  layer('display', [...screen, 'ui', 'store', 'game', 'import'], browser),
  layer('store', [...screen, 'ui', 'import']),
  layer('ui', [...screen, 'store', 'game', 'display', 'engine', 'import']),
  {
    files: ['src/engine/**', 'src/import/**', 'src/game/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'indexedDB',
        'localStorage',
        'fetch',
        'Date',
        'crypto',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
