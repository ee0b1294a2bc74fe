import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkTables } from '../../src/engine/library/check';
import { packSchema } from '../../src/engine/packs/schema';
import { readFiles, readTables, writeCsv, writeMarkdown, writePack } from '../../src/import';
import { repairsFor } from '../../src/import/repair';
import { onlyTable, soundTables } from './reading';

const numbered = (count: number, row: (roll: number) => string, between = '\n'): string =>
  Array.from({ length: count }, (_, at) => row(at + 1)).join(between);

describe('ids', () => {
  const idsOf = (text: string): string[] => onlyTable(text).rows.map(({ id }) => id);

  it('never take one that the library has', () => {
    const known = soundTables('Finds\n1 Mud\n2 Fog');
    expect(known[0]?.id).toBe('my-finds');
    expect(soundTables('Finds\n1 Mud\n2 Fog', known)[0]?.id).toBe('my-finds-2');
  });

  it('follow a row’s text when it moves, in any script', () => {
    expect(idsOf('Mud\nТуман\nДождь')).toEqual(idsOf('Дождь\nТуман\nMud').toReversed());
  });

  it('differ between rows of the same text', () => {
    expect(idsOf('1 Inn\n2 Inn\n3 Inn 2')).toEqual(['inn', 'inn-2', 'inn-2-2']);
  });
});

it('links pasted text to a table of the library by its id', () => {
  const known = soundTables('Finds\n1 Mud\n2 Fog');
  expect(soundTables('1 Dig: {my-finds}\n2 Rest', known)[0]?.rows[0]?.text).toBe('Dig: {my-finds}');
});

it('names the file that cannot be read, and reads the others', () => {
  const { tables, problems } = readFiles([
    { name: 'wide.txt', text: '1\0 \0M\0u\0d\0' },
    { name: 'old.csv', text: '1,Caf\uFFFD' },
    { name: 'empty.txt', text: ' \n' },
    { name: 'good.txt', text: '1 Mud\n2 Fog' },
  ]);
  expect(tables.map(({ name }) => name)).toEqual(['good']);
  expect(problems).toEqual(
    [/^wide\.txt: .*UTF-8/, /^old\.csv: .*UTF-8/, /^empty\.txt: No table/].map((message) => ({
      kind: 'unreadable',
      table: '',
      message: expect.stringMatching(message),
    })),
  );
});

describe('limits', () => {
  it.each<[string, (count: number) => string]>([
    ['lines', (count) => numbered(count, (roll) => `${roll} Newt`)],
    ['one line', (count) => numbered(count, (roll) => `${roll}: Newt`, ' ')],
    ['a bare list', (count) => numbered(count, () => 'Newt')],
    ['CSV', (count) => numbered(count, (roll) => `${roll},Newt`)],
    ['Markdown', (count) => `|Roll|Result|\n|-|-|\n${numbered(count, (roll) => `|${roll}|Newt|`)}`],
  ])('reads 10,000 rows as %s, and refuses more', (_, write) => {
    expect(onlyTable(write(10_000)).rows).toHaveLength(10_000);
    for (const count of [10_001, 80_000])
      expect(readTables(write(count))).toMatchObject({ tables: [], problems: [{ kind: 'limit' }] });
  });

  it('refuses more than 5,000 tables', () => {
    const text = numbered(5001, (at) => `;table ${at}\n1,Newt`);
    expect(readTables(text)).toMatchObject({ tables: [], problems: [{ kind: 'limit' }] });
  });

  it('refuses text with more than 300,000 numbers', () => {
    expect(readTables(`1 Newt ${'7 '.repeat(300_001)}`)).toMatchObject({
      tables: [],
      problems: [{ kind: 'limit' }],
    });
  });

  it('refuses Markdown that nests more than 50 deep', () => {
    const text = `|d1|Find|\n|-|-|\n|1|Mud|\n\n${'> '.repeat(51)}Hush`;
    expect(readTables(text)).toMatchObject({ tables: [], problems: [{ kind: 'limit' }] });
  });

  it.each(['1 A…\n2 Fog', '1,A…\n2,Fog', '|d2|Find|\n|-|-|\n|1|A…|\n|2|Fog|', '# Finds\n- A…\n- Fog'])(
    'reads a row of 100,000 dots whole in %j',
    (shape) => {
      const dots = '.'.repeat(100_000);
      expect(onlyTable(shape.replace('…', dots)).rows.map(({ text }) => text)).toEqual([`A${dots}`, 'Fog']);
    },
  );

  it('refuses more than 5 MB, counted in bytes', () => {
    expect(readTables('é'.repeat(3_000_000))).toMatchObject({ tables: [], problems: [{ kind: 'limit' }] });
  });
});

it('answers mangled text with problems or a sound pack, and never throws', () => {
  const run =
    '3. Dock Ward – PIER\n\n1-2. Newt [5HD/2-8NA/MM][20%] I/B 3-4. Eel (d4) 1-2) Red 3-4) Blue 5+: 1d6 x 10 gp';
  const tables = soundTables(run.replace('5+', '5-6'));
  const samples = [
    run,
    'Finds\n2d6 Thing\n<=4 A pole,\n10 feet long\n5,6 or 7 Mud\n8-12 {my-finds}',
    'Hoard\nChance\tTreasure\n25%\t1d6 Tin\n\nLow\tHigh\tA\tB\n1\t2\t"x"\ty\n3\t00\tz\tw',
    '# Bog\n\n|dice: 1d2|Find|\n|-|-|\n|**1**|`dice: [[N#^a]]`|\n|2|<b>Fog</b>|\n^a\n\n## Sky (d2)\n- Red\n- Grey',
    '{"name":"F","formula":"","results":[{"weight":2,"text":"[[1d4]]"},{"name":"F","documentUuid":"RollTable.x"}]}',
    '+--+--+\n|Bog|\n+==+==+\n|B: d2|X: d4|Name|Notes|\n+--+--+\n| |1-2|Mud|Wet|\n|1-2|3-4|Fog|4dF|\n+--+--+',
    'd4 Omen d4 Omen\n1 A ca-\nt 3 Fog\n47\n2 Owl 4 Hail\n\nType A\n2-in-6 Tin\n1d4+1 x 1.000 sp',
    ';fen\n3,[a|b] [bog]\n;bog\n1,[1d4] hags',
    'supper\n  {1-3} [fish] ^2\n  bird\n    coot\nfish = {eel^3|pike}',
    'Bird,Weight\nCoot,1.5\nRail,2e0\n\n!import-table-item --A --[[1t[A]]] --2 --',
    ...[writeCsv, writeMarkdown, writePack].map((write) => write(tables)),
  ];
  const scrap = fc.oneof(
    fc.constantFrom(
      ...'\n\t,;|"{}[]()-+%0 19'.split(''),
      '\n\n',
      'd0',
      '9999999',
      '1d6',
      'null',
      ' 1. ',
      '00',
    ),
    fc.string({ maxLength: 4, unit: 'binary' }),
  );
  const edits = fc.array(fc.tuple(fc.nat(2000), fc.nat(8), scrap), { maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
      const text = changes.reduce((all, [place, cut, put]) => {
        const at = place % (all.length + 1);
        return all.slice(0, at) + put + all.slice(at + cut);
      }, sample);
      const { tables, problems } = readTables(text);
      expect(packSchema.safeParse({ format: 1, id: 'p', name: 'P', tables }).error).toBeUndefined();
      if (problems.length === 0) expect([tables.length > 0, checkTables(tables)]).toEqual([true, []]);
      for (const problem of problems) for (const repair of repairsFor(problem, tables)) repair.apply();
    }),
    { seed: 6, numRuns: 3000 },
  );
});
