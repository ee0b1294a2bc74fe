import js from '@eslint/js';
import boundaries from 'eslint-plugin-boundaries';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** The features, lowest first. A feature may use only those before it, in each of its three folders. */
const FEATURES =
  `weather binder creatures party log calendar goods people encounter region treasure fight ledger marsh dungeon
  city villages bestiary items news factions town rumours tables players print campaign`.split(/\s+/);

/** The folders of each layer, lowest first. Those before the features are what the layer's features share. */
const LAYERS = {
  engine: ['common', 'notation', 'packs', 'dice', 'library', ...FEATURES],
  game: ['core', ...FEATURES, 'migrations'],
  features: ['frame', 'result', ...FEATURES],
};

const foldersOf = (layer) => LAYERS[layer].map((name) => `${layer}/${name}`);
const throughIndex = (types) => types.map((type) => ({ element: { type, fileInternalPath: 'index.ts' } }));
const anyFileOf = (...types) => types.map((type) => ({ element: { type } }));

const ENGINE = [...throughIndex(foldersOf('engine')), ...anyFileOf('engine')];
const GAME = throughIndex(foldersOf('game'));
const BELOW_FEATURES = [...ENGINE, ...GAME, ...anyFileOf('import', 'ui', 'store')];

const mayImport = (type, to) => ({ from: { element: { type } }, allow: { to } });

/** Lets each folder of a layer import the folders before it, and all of `below`. */
const inOrder = (layer, below) =>
  foldersOf(layer).map((type, index, all) =>
    mayImport(type, [...below, ...throughIndex(all.slice(0, index))]),
  );

const POLICIES = [
  ...inOrder('engine', []),
  mayImport('engine', ENGINE),
  mayImport('import', ENGINE),
  ...inOrder('game', [...ENGINE, ...anyFileOf('import')]),
  mayImport('game', GAME),
  mayImport('store', [...ENGINE, ...throughIndex(['game/core', 'game/migrations'])]),
  mayImport('server', [
    ...throughIndex(['game/core']),
    ...['backup-writer.ts', 'disk/protocol.ts', 'disk/copy-names.ts'].map((fileInternalPath) => ({
      element: { type: 'store', fileInternalPath },
    })),
  ]),
  ...inOrder('features', BELOW_FEATURES),
  mayImport('app', [...BELOW_FEATURES, ...throughIndex(foldersOf('features'))]),
  mayImport('main', [...BELOW_FEATURES, ...throughIndex(foldersOf('features')), ...anyFileOf('game', 'app')]),
];

/** The first pattern that matches a file decides, so folders come before the layers that hold them. */
const ELEMENTS = [
  ...[
    ...Object.keys(LAYERS).flatMap(foldersOf),
    'engine',
    'game',
    'import',
    'store',
    'ui',
    'app',
    'server',
  ].map((type) => ({
    type,
    pattern: `src/${type}`,
  })),
  { type: 'main', pattern: 'src' },
];

/** The world's type has every slice, so imports alone would not stop a feature from reading a later one. */
const slicesInOrder = LAYERS.game.slice(0, -2).map((name, index) => {
  const later = `/^(${FEATURES.slice(index).join('|')})$/`;
  const selectors = [
    `MemberExpression[object.name='world'][property.name=${later}]`,
    `MemberExpression[object.property.name='world'][property.name=${later}]`,
    `VariableDeclarator[init.name='world'] > ObjectPattern > Property[key.name=${later}]`,
    `ObjectPattern[typeAnnotation.typeAnnotation.typeName.name='World'] > Property[key.name=${later}]`,
  ];
  const message = 'A feature may read only its own slice of the world, and those of the features before it.';
  return {
    files: [`src/game/${name}/**`],
    rules: { 'no-restricted-syntax': ['error', { selector: selectors.join(', '), message }] },
  };
});

const IMPURE =
  `window document navigator location self globalThis indexedDB localStorage sessionStorage fetch Date
  performance crypto setTimeout setInterval`.split(/\s+/);

export default defineConfig(
  { ignores: ['dist', 'dist-server', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['bin/**'], rules: { 'no-undef': 'off' } },
  {
    files: ['src/**'],
    plugins: { 'react-hooks': hooks, boundaries },
    settings: {
      'import/resolver': { node: { extensions: ['.ts', '.tsx'] } },
      'boundaries/elements': ELEMENTS,
    },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      'boundaries/dependencies': [
        'error',
        { default: 'disallow', policies: POLICIES.filter(({ allow }) => allow.to.length > 0) },
      ],
    },
  },
  {
    files: ['src/engine/**', 'src/import/**', 'src/game/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '^(react|zustand|idb|node:)' }] }],
      'no-restricted-globals': ['error', ...IMPURE],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  slicesInOrder,
);
