import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function brokenBy(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['a feature', 'the shell', 'src/features/log/log.tsx', '../../app/commands'],
  ['a feature', 'a later feature', 'src/game/treasure/finds.ts', '../dungeon'],
  ['a feature', 'the inside of another', 'src/game/dungeon/walk.ts', '../treasure/finds'],
  ['a feature’s screen', 'a later feature’s', 'src/features/fight/fight.tsx', '../city'],
  ['a feature’s rules', 'a later feature’s', 'src/engine/creatures/group.ts', '../dungeon'],
  ['the core', 'a feature', 'src/game/core/undo.ts', '../weather'],
  ['the store', 'a feature', 'src/store/store.ts', '../game/ledger'],
  ['the engine', 'the game', 'src/engine/record.ts', '../game/core'],
  ['a plain control', 'the engine', 'src/ui/button.tsx', '../engine/common'],
])('%s may not import %s', async (_, __, file, target) => {
  expect(await brokenBy(file, `export * from '${target}';`)).toEqual(['boundaries/dependencies']);
});

test('a feature may import an earlier one through its index', async () => {
  expect(await brokenBy('src/game/dungeon/walk.ts', `export * from '../treasure';`)).toEqual([]);
});

test.each([
  ['Math.random()', 'no-restricted-properties'],
  ['Date.now()', 'no-restricted-globals'],
  ['document.title', 'no-restricted-globals'],
  ['world.dungeon', 'no-restricted-syntax'],
])('a feature’s text may not use %s', async (use, rule) => {
  const code = `export const text = (world: { dungeon: number }): unknown => [world, ${use}];`;
  expect(await brokenBy('src/game/treasure/hoard-text.ts', code)).toEqual([rule]);
});
