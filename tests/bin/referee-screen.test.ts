import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const run = (...flags) =>
  spawnSync(process.execPath, ['bin/referee-screen.js', ...flags], { encoding: 'utf8' });

test('--help names the port and the flags', () => {
  expect(run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/localhost:4747[^]*--port[^]*--data/),
  });
});

test.each([
  ['--port', 'abc'],
  ['--port', '0'],
  ['--port', '70000'],
  ['--port'],
  ['--host', 'x'],
  ['--data'],
  ['--data', ''],
  ['--data', 'package.json'],
])('%s %s is refused in words', (...flags) => {
  const { status, stderr } = run(...flags);
  expect(status).toBe(1);
  expect(stderr).toContain(flags[0]);
  expect(stderr).not.toContain('    at ');
});

test('installing the command fetches only its server, since the page’s libraries are in the build', () => {
  expect(Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies)).toEqual([
    'env-paths',
    'proper-lockfile',
    'sirv',
  ]);
});
