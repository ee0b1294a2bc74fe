import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

interface Manifest {
  engines?: { node?: string };
}

const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

const ours: string = read('package.json').engines.node;
const locked: Record<string, Manifest> = read('package-lock.json').packages;

test('every locked package runs on every version of Node that the project claims', () => {
  const ranges = Object.entries(locked).flatMap(([path, { engines }]) =>
    path && engines?.node ? [{ path, range: engines.node }] : [],
  );
  expect(ranges).not.toEqual([]);
  expect(ranges.filter(({ range }) => !subset(ours, range))).toEqual([]);
});

test('the lock file claims the same versions of Node as package.json', () => {
  expect(locked['']?.engines?.node).toBe(ours);
});
