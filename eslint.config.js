import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const screen = ['app', 'panels', 'result', 'log', 'print', 'library', 'campaign'];
const browser = ['react', 'react-dom', 'zustand', 'idb'];

/** Imports run one way: screen, store, display, engine. */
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
  { files: ['bin/**'], rules: { 'no-undef': 'off' } },
  {
    files: ['src/**'],
    plugins: { 'react-hooks': hooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layer('engine', [...screen, 'ui', 'store', 'display', 'import'], browser),
  layer('import', [...screen, 'ui', 'store', 'display'], browser),
  layer('display', [...screen, 'ui', 'store', 'import'], browser),
  layer('store', [...screen, 'ui', 'import']),
  layer('ui', [...screen, 'store', 'display', 'engine', 'import']),
  {
    files: ['src/engine/**', 'src/import/**'],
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
