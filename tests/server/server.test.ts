import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as files from 'node:fs/promises';
import { request } from 'node:http';
import { basename, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { FORMAT } from '../../src/game/core/format';
import { DiskClient, Outdated } from '../../src/store/disk/client';
import { copiesToThin, copyName } from '../../src/store/disk/copy-names';
import { TestServer } from '../support/server';

vi.mock('node:fs/promises', { spy: true });

let server;
let client;

beforeEach(async () => {
  server = await TestServer.start({ site: 'public' });
  client = new DiskClient(server.url);
});

afterEach(async () => {
  vi.restoreAllMocks();
  await server.remove();
});

const line = (id, more = {}, store = 'entries') => JSON.stringify({ store, id, record: { id, ...more } });
const CAMPAIGN = [line('c', {}, 'campaigns'), line('s', {}, 'sessions')];
const save = async (lines, by = client) => by.save(await by.status(), lines);

async function records(since = 0, by = client) {
  const all = {};
  for await (const { id, record } of by.changes(since, await by.status())) all[id] = record;
  return all;
}

const restart = () => server.stop().then(() => server.resume());
const saves = async () => (await server.files('journal')).filter((path) => path.endsWith('.jsonl'));

/** Asks the test's own server with any headers, which `fetch` does not allow. */
async function ask(path, { body = undefined, ...options } = {}) {
  const [response] = await once(
    request({ host: '127.0.0.1', port: server.port, path, ...options }).end(body),
    'response',
  );
  return {
    status: response.statusCode,
    headers: response.headers,
    text: (await response.toArray()).join(''),
  };
}

describe('the journal', () => {
  test('gives the last version of each record since any save, erasures too, before and after compacting', async () => {
    const first = await save([line('a', { n: 1 }), line('b'), line('c')]);
    await save([line('a', { n: 2 }), JSON.stringify({ store: 'entries', id: 'b' })]);
    const expected = { a: { id: 'a', n: 2 }, b: undefined };
    expect([await records(first.save), (await saves()).length]).toStrictEqual([expected, 2]);
    await restart();
    expect(await saves()).toHaveLength(1);
    expect(await records(first.save)).toStrictEqual(expected);
    expect(await records()).toStrictEqual({ ...expected, c: { id: 'c' } });
  });

  test('takes one of two saves from the same position, even from two servers on one folder', async () => {
    const second = await TestServer.start({ site: 'public', data: server.data });
    const clients = [client, new DiskClient(second.url)];
    for (let round = 0; round < 10; round++) {
      const at = await client.status();
      const outcomes = await Promise.allSettled(
        clients.map((one, n) => one.save(at, [line(`${round} ${n}`)])),
      );
      expect(outcomes.filter(({ reason }) => reason instanceof Outdated)).toHaveLength(1);
    }
    expect(Object.keys(await records(0, clients[1]))).toHaveLength(10);
    await second.remove();
  });

  test('opens, with every save that was answered, whenever the server is killed', async () => {
    await server.stop();
    const answered = [];
    for (const lifetime of [30, 75, 140]) {
      const child = spawn(process.execPath, ['--import', 'tsx', 'tests/server/serve.ts', server.data]);
      const doomed = new DiskClient(`http://localhost:${Number(await once(child.stdout, 'data'))}/`);
      const exited = once(child, 'exit');
      const saveTwo = async (id) => {
        await save([line(`${id} first`, { text: 'x'.repeat(500_000) }), line(`${id} second`)], doomed);
        answered.push(`${id} first`, `${id} second`);
      };
      await saveTwo(`${lifetime}`);
      setTimeout(() => child.kill('SIGKILL'), lifetime);
      await expect(async () => {
        for (let n = 0; n < 1000; n++) await saveTwo(`${lifetime} ${n}`);
      }).rejects.toThrow();
      await exited;
    }
    await server.resume();
    const ids = Object.keys(await records());
    expect([ids.length % 2, (await client.status()).damaged]).toEqual([0, []]);
    expect(ids).toEqual(expect.arrayContaining(answered));
  });

  test.each([
    ['ENOSPC', /disk is full/],
    ['EROFS', /read-only/],
    ['EACCES', /read-only/],
  ])('says what %s means, and is as it was', async (code, words) => {
    const at = await save([line('a')]);
    vi.mocked(files.writeFile).mockRejectedValueOnce(Object.assign(new Error(code), { code }));
    await expect(save([line('b')])).rejects.toThrow(words);
    await client.save(at, [line('c')]);
    expect(Object.keys(await records())).toEqual(['a', 'c']);
  });

  test.each([
    ['cut off', (text) => text.slice(0, -90), ['a', 'b', 'd']],
    ['emptied', () => '', ['a', 'd']],
    ['changed by one letter', (text) => text.replace('oak', 'oar'), ['a', 'd']],
  ])(
    'sets aside and names a file that was %s, keeps the rest, and asks browsers to compare',
    async (_, damage, kept) => {
      await save([line('a')]);
      await save([line('b'), line('c', { wood: 'oak' })]);
      const { folder } = await save([line('d')]);
      const [, path] = await saves();
      const damaged = damage(await files.readFile(path, 'utf8'));
      await files.writeFile(path, damaged);
      await restart();
      expect(server.said).toEqual([expect.stringContaining(basename(path))]);
      const status = await client.status();
      expect([Object.keys(await records()), status.damaged, status.folder === folder]).toEqual([
        kept,
        [basename(path)],
        false,
      ]);
      expect(await files.readFile(join(server.data, 'damaged', basename(path)), 'utf8')).toBe(damaged);
    },
  );

  test.each([
    ['damaged', (path) => files.writeFile(path, 'rubbish')],
    ['missing', (path) => files.rm(path)],
  ])('is made good from the last dated copy if its main file is %s', async (_, damage) => {
    await save([...CAMPAIGN, line('old')]);
    await restart();
    await save([line('new')]);
    await damage((await saves())[0]);
    await restart();
    expect(Object.keys(await records()).sort()).toEqual(['c', 'new', 'old', 's']);
    expect((await client.status()).damaged).toHaveLength(1);
  });

  test('of a newer version is left untouched', async () => {
    const at = await save([line('a')]);
    const about = JSON.stringify({ id: at.folder, format: FORMAT + 1 });
    await files.writeFile(join(server.data, 'journal', 'about.json'), about);
    const before = await server.files('journal');
    await expect(client.save(at, [line('b')])).rejects.toThrow(/newer version/);
    await restart();
    await server.stop();
    expect(await server.files('journal')).toEqual(before);
  });

  test('and the copies are the user’s alone', async () => {
    await save([...CAMPAIGN, line('a')]);
    await client.makeCopy('restore');
    const names = ['', ...(await files.readdir(server.data, { recursive: true }))];
    const modes = await Promise.all(
      names.map(async (name) => (await files.stat(join(server.data, name))).mode & 0o777),
    );
    expect([names.length, new Set(modes)]).toEqual([6, new Set([0o700, 0o600])]);
  });
});

describe('dated copies', () => {
  test('one is made when it is asked for, once, and on starting if anything has changed', async () => {
    await save([...CAMPAIGN, line('a')]);
    await new Promise((resolve) => setTimeout(resolve, 2));
    for (let asked = 0; asked < 2; asked++) await client.makeCopy('deletion');
    await save([JSON.stringify({ store: 'entries', id: 'a' }), line('b')]);
    for (let starts = 0; starts < 3; starts++) await restart();
    const copies = await client.copies();
    const entries = await Promise.all(
      copies.map(async (copy) => JSON.parse(await (await client.copy(copy)).text()).entries),
    );
    expect([copies.map(({ reason }) => reason), entries]).toEqual([
      [undefined, 'deletion'],
      [[{ id: 'b' }], [{ id: 'a' }]],
    ]);
  });

  test('thin with age, and no other file is touched', () => {
    const now = Date.parse('2027-06-30T23:00Z');
    const named = (when, more?) => copyName({ made: Date.parse(`${when}Z`), ...more });
    const kept = [
      ...['2027-06-30T19:00', '2027-06-30T20:00', '2027-06-23T22:00', '2027-06-22T22:00'].map((when) =>
        named(when),
      ),
      ...['2027-05-11T22:00', '2027-05-04T22:00', '2027-01-26T22:00', '2026-12-01T22:00'].map((when) =>
        named(when),
      ),
      ...[1, 2].map((part) => named('2027-02-02T22:00', { part })),
      named('2027-05-11T19:00', { reason: 'deletion' }),
      'referee-screen-2027-01-01.json',
    ];
    const thinned = [
      ...['2027-06-23T20:00', '2027-05-10T22:00', '2027-01-19T22:00'].map((when) => named(when)),
      named('2027-01-05T22:00', { reason: 'restore' }),
    ];
    expect(copiesToThin([...kept, ...thinned], now)).toEqual(thinned);
  });
});

describe('requests', () => {
  const JSON_TYPE = { 'content-type': 'application/json' };
  const saveAddress = async () =>
    `/disk/changes?format=${FORMAT}&save=0&folder=${(await client.status()).folder}`;

  test.each([
    [{ host: 'example.test' }],
    [{ host: 'localhost:1' }],
    [{ origin: 'http://example.test' }],
    [{ origin: 'http://localhost:1' }],
    [{ origin: 'null' }],
  ])('with the headers %o are refused, for the page and for the data', async (headers) => {
    const asked = [
      await ask('/icon.svg', { headers }),
      await ask('/disk/status.json', { headers }),
      await ask(await saveAddress(), {
        method: 'POST',
        headers: { ...headers, ...JSON_TYPE },
        body: line('a'),
      }),
    ];
    expect([asked.map(({ status }) => status), await records()]).toEqual([[403, 403, 403], {}]);
  });

  test('from another site may open the page, but not the data, and no answer has a CORS header', async () => {
    const headers = { 'sec-fetch-site': 'same-site' };
    const asked = [
      await ask('/icon.svg', { headers }),
      await ask('/disk/copies', { headers }),
      await ask('/disk/changes', { method: 'OPTIONS' }),
      await ask('/disk/status.json'),
    ];
    expect(asked.map(({ status }) => status)).toEqual([200, 403, 405, 200]);
    expect(asked.flatMap((one) => Object.keys(one.headers)).join()).not.toMatch(/access-control/);
  });

  test.each([
    ['is not JSON', 'nonsense'],

    ['is null', 'null'],
    ['names no store', line('a', {}, '../a')],
    ['has a record under another id', JSON.stringify({ store: 'entries', id: 'a', record: { id: 'b' } })],
    [
      'is nested 5,000 deep',
      `{"store":"entries","id":"a","record":{"id":"a","x":${'['.repeat(5000)}${']'.repeat(5000)}}}`,
    ],
  ])('a save that %s is refused whole', async (_, text) => {
    const body = `${line('sound')}\n${text}`;
    const { status } = await ask(await saveAddress(), { method: 'POST', headers: JSON_TYPE, body });
    expect([status, await records()]).toEqual([400, {}]);
  });

  test('a save over 64 MB is refused unread, and one from a form or another version is refused too', async () => {
    const address = await saveAddress();
    const asked = [
      await ask(address, { method: 'POST', headers: { ...JSON_TYPE, 'content-length': 64 * 2 ** 20 + 1 } }),
      await ask(address, { method: 'POST', headers: { 'content-type': 'text/plain' }, body: line('a') }),
      await ask(address.replace(`format=${FORMAT}`, 'format=2'), {
        method: 'POST',
        headers: JSON_TYPE,
        body: line('a'),
      }),
    ];
    expect(asked).toMatchObject([
      { status: 413, text: expect.stringContaining('64 MB') },
      { status: 415 },
      { status: 400 },
    ]);
  });

  test('an id is never a path, and no address names a file', async () => {
    await save([line('../../escaped')]);
    expect(await files.readdir(server.temporary)).toEqual(['data']);
    for (const path of [
      '/../package.json',
      '/%2e%2e/package.json',
      '/disk/copies?made=../journal/about.json',
      '/%',
      '/%00',
      '//',
    ])
      expect((await ask(path)).status, path).toBeGreaterThanOrEqual(400);
  });

  test.each(['bytes=5-2', 'bytes=-1', 'bytes=9999999-', 'x'])(
    'the range “%s” gets the whole file',
    async (range) => {
      const text = await files.readFile('public/icon.svg', 'utf8');
      expect(await ask('/icon.svg', { headers: { range } })).toMatchObject({ status: 200, text });
    },
  );
});
