import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import RandomTable from 'rpg-table-randomizer/src/RandomTable.js';
import TableRoller from 'rpg-table-randomizer/src/TableRoller.js';
import { createDice, record, rollHoard, rollTable } from '../../src/engine';
import { library } from '../support/library';
import { alone, evenTable } from '../support/packs';
import { figure, median, milliseconds } from './figures';

const DEPTH = 5;
const ROUNDS = 9;

/** Five tables of twenty rows, where every row but the last table's rolls on the next. */
const chain = (link) =>
  Array.from({ length: DEPTH }, (_, table) =>
    Array.from(
      { length: 20 },
      (_, row) => `word ${row}${table < DEPTH - 1 ? ` ${link(`t${table + 1}`)}` : ''}`,
    ),
  );

function contenders() {
  const ours = alone(...chain((id) => `{${id}}`).map((rows, index) => evenTable(`t${index}`, rows)));
  const dice = createDice('bench');
  const theirs = Object.fromEntries(
    chain((id) => `{{table:${id}}}`).map((table, index) => [
      `t${index}`,
      new RandomTable({ key: `t${index}`, table }),
    ]),
  );
  const peer = new TableRoller({});
  peer.setTableKeyLookup((key) => theirs[key]);
  const words = chain(() => '');
  const stream = xoroshiro128plus(1);
  return {
    peer: () => peer.getTableResultSetByKey('t0').results[0].result,
    bare: () => words.reduce((text, rows) => text + rows[uniformInt(stream, 0, 19)], ''),
    unrecorded: () => rollTable(ours, dice, { table: 't0' }).text,
    recorded: (n) => record(ours, { roller: 'rollTable', inputs: { table: 't0' }, seed: `${n}` }).result.text,
  };
}

export function benchEngine() {
  const all = Object.entries(contenders());
  const rates = Object.fromEntries(all.map(([name]) => [name, []]));
  // Turn about, so that a busy moment falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, roll] of all) {
      if (roll(0).match(/word/gi).length !== DEPTH) throw new Error(`${name} did not roll all five tables.`);
      const rolls = name === 'bare' || name === 'unrecorded' ? 200_000 : 20_000;
      const took = milliseconds(() => {
        for (let n = 0; n < rolls; n++) roll(n);
      });
      rates[name].push((1000 * rolls) / took);
    }
  }
  const rate = (name) => median(rates[name]);
  figure('Nested roll: a bare pure-rand loop', rate('bare'), 'rolls/s');
  figure('Nested roll: rpg-table-randomizer', rate('peer'), 'rolls/s');
  figure('Nested roll: unrecorded', rate('unrecorded'), 'rolls/s');
  figure('Nested roll: recorded', rate('recorded'), 'rolls/s');
  figure('  unrecorded, against the peer', rate('unrecorded') / rate('peer'), 'times', { least: 13 });
  figure('  recorded, against the peer', rate('recorded') / rate('peer'), 'times', { least: 2.8 });

  const dice = createDice('hoards');
  const hoards = () => {
    for (let n = 0; n < 20_000; n++) rollHoard(library, dice, { type: 'H2' });
  };
  figure(
    '20,000 Type H2 hoards, unrecorded',
    median(Array.from({ length: 5 }, () => milliseconds(hoards))),
    'ms',
    { most: 500 },
  );
}
