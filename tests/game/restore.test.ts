import { describe, expect, test } from 'vitest';
import { eraseLevel, eraseOldLevels } from '../../src/game/campaign/pictures';
import { forecast, goBackTo } from '../../src/game/campaign/restore';
import { deleteCampaign, newSession, rename } from '../../src/game/campaign/sessions';
import { heldIn } from '../../src/game/core/rolled-entities';
import { bringBack, deleteEntry } from '../../src/game/core/remove';
import { rerollLine, setTotal } from '../../src/game/core/revise';
import { roll } from '../../src/game/core/rolls';
import { undoNewest } from '../../src/game/core/undo';
import { forgetDungeon, rewriteRoom } from '../../src/game/dungeon/edits';
import { stockPicture } from '../../src/game/dungeon/extend';
import { TURN } from '../../src/game/dungeon/keys';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { beginFight } from '../../src/game/fight/begin';
import { readOrder } from '../../src/game/fight/orders/read-order';
import { fightStatusOf } from '../../src/game/fight/status';
import { takePart } from '../../src/game/ledger/carrying';
import { ledgerOf } from '../../src/game/ledger/ledger';
import { fetchCoins, stashCoins } from '../../src/game/ledger/lots';
import { purseOf } from '../../src/game/ledger/purse';
import { endSession } from '../../src/game/ledger/award';
import { addNote } from '../../src/game/log/notes';
import { addMember, editMember } from '../../src/game/party/members';
import { saveTables } from '../../src/game/tables/saving';
import { markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { setClock } from '../../src/game/weather/moves';
import { coins } from '../support/givens';
import { InMemoryGame } from '../support/in-memory-game';
import { evenTable } from '../support/packs';
import { clock } from '../support/rolls';
import { restore } from '../support/restore';

/** Two machines that start from one backup, with a party of one and a hoard of 10,000 gp. */
function twoMachines(prepare = () => undefined) {
  const a = new InMemoryGame('a');
  a.play(addMember());
  a.play(roll(HOARD, { type: 'G' }), coins({ gold: 10000 }));
  const [hoard] = a.rows;
  prepare(a, hoard.id);
  const b = new InMemoryGame('b', a.clock);
  b.play(restore(a.backup()));
  return { a, b, hoard: hoard.id, pile: heldIn(hoard, 'pile')[0].id };
}

/** Swaps backups twice, and gives what `look` sees of each campaign by its name. Both sides must see the same. */
function swapped(a, b, look) {
  for (let swaps = 0; swaps < 2; swaps++) {
    const [ours, theirs] = [a.backup(), b.backup()];
    a.play(restore(theirs));
    b.play(restore(ours));
  }
  const [one, other] = [a, b].map((top) => {
    const open = top.campaign;
    const seen = top.memory.list('campaigns').map(({ id, name }) => ((top.campaign = id), [name, look(top)]));
    top.campaign = open;
    return Object.fromEntries(seen);
  });
  expect(other).toEqual(one);
  return one;
}

const [MAIN, OTHER] = ['My campaign', 'My campaign (played differently)'];
const purse = (top) => purseOf(top.view);
const headlines = (top) => top.rows.map(({ display }) => display.headline);
const sessionNames = (top) =>
  top.memory
    .list('sessions')
    .flatMap(({ campaign, name }) => (campaign === top.campaign ? name : []))
    .sort();
const end = (top, award?) => top.play(endSession(top.view.campaign.session, { award }));
const order = (top, text) => top.play(readOrder(text, fightStatusOf(top.view)).move);

describe('an Undo takes back only its own act', () => {
  test.each([
    ['at once', (top) => top.undo()],
    ['after a reload', (top) => top.play(undoNewest())],
  ])('a hoard that both marked found, and one undid %s, is found', (_, undo) => {
    const { a, b, hoard } = twoMachines();
    for (const top of [a, b]) top.play(markFound(hoard));
    undo(b);
    expect(swapped(a, b, purse)).toEqual({ [MAIN]: 10000 });
  });

  test('a find that was passed on and then undone is undone on both', () => {
    const { a, b, hoard } = twoMachines();
    a.play(markFound(hoard));
    b.play(restore(a.backup()));
    a.undo();
    expect(swapped(a, b, purse)).toEqual({ [MAIN]: 0 });
  });

  test('an undone change leaves the other side’s earlier change to the same entry, field or table', () => {
    const { a, b, hoard } = twoMachines();
    const [{ id: member }] = a.memory.list('things');
    for (const [top, gold, name] of [
      [a, 20000, 'Brann'],
      [b, 30000, 'Sseth'],
    ]) {
      top.play(setTotal(hoard, 'gold/number', gold));
      top.play(editMember(member, { name }));
      top.play(saveTables([evenTable('my-omens', [name])]));
    }
    for (let step = 0; step < 3; step++) b.undo();
    const look = (top) => [
      headlines(top),
      top.memory.get('things', member).name,
      top.memory.list('tables').map(({ deleted, table }) => deleted ?? table.rows[0].text),
    ];
    expect(swapped(a, b, look)).toEqual({ [MAIN]: [['A hoard worth 20,000 gp'], 'Brann', ['Brann']] });
  });

  test('an undone first edit of a room leaves the other side’s', () => {
    const { a, b } = twoMachines((top) => top.play(roll(LEVEL, { level: 1, rooms: 3 })));
    const { id: site } = a.rows.at(-1);
    a.play(rewriteRoom(site, 1, { note: 'Smells of tar' }));
    b.play(rewriteRoom(site, 1, { note: 'A mistake' }));
    b.undo();
    const notes = (top) =>
      top.memory.list('things').flatMap(({ is, note, deleted }) => (is === 'room' && !deleted ? note : []));
    expect(swapped(a, b, notes)).toEqual({ [MAIN]: ['Smells of tar'] });
  });
});

describe('the same act on both sides counts once', () => {
  test('fetching a stash', () => {
    const { a, b } = twoMachines((top, hoard) => {
      top.play(markFound(hoard));
      top.play(stashCoins('a well', 5000));
    });
    for (const top of [a, b]) top.play(fetchCoins('a well'));
    const look = (top) => [purse(top), top.world.ledger.stashes.size];
    expect(swapped(a, b, look)).toEqual({ [MAIN]: [10000, 0] });
  });

  test('starting a session, even when it is renamed and an older backup comes back', () => {
    const { a, b } = twoMachines();
    for (const top of [b, a]) top.play(newSession('Session 2'));
    const own = a.backup();
    a.play(restore(b.backup()));
    a.play(rename('sessions', a.view.campaign.session, 'The crypt'));
    a.play(restore(own));
    expect(swapped(a, b, sessionNames)).toEqual({ [MAIN]: ['Session 1', 'The crypt'] });
  });

  test('ending the session and starting the next, with what each then wrote in it', () => {
    const { a, b } = twoMachines((top, hoard) => top.play(markFound(hoard)));
    for (const top of [a, b]) {
      end(top);
      top.play(newSession('Session 2'));
      top.play(addNote(`From ${top.name}`));
    }
    b.play(setClock(clock(9)));
    const look = (top) => [
      sessionNames(top),
      [...top.world.ledger.experience.values()],
      top.memory.session(top.view.campaign.session).map(({ display }) => display.headline),
    ];
    expect(swapped(a, b, look)).toEqual({
      [MAIN]: [['Session 1', 'Session 2'], [10000], ['From a', 'From b', 'It is now Day 1, 9 am']],
    });
  });
});

describe('where both have played on differently, each line is kept whole', () => {
  test('one takes all of a hoard, and the other a part', () => {
    const { a, b, hoard, pile } = twoMachines();
    a.play(markFound(hoard));
    b.play(takePart(hoard, pile, 600));
    expect(Object.values(swapped(a, b, purse)).sort()).toEqual([10000, 600]);
  });

  test.each([
    ['and marks it found', true, 20000],
    ['and leaves it', false, 0],
  ])('one finds a hoard, and the other rerolls its gold %s', (_, isFound, gold) => {
    const { a, b, hoard } = twoMachines();
    a.play(markFound(hoard));
    b.play(rerollLine(hoard, ['gold']), { gold: 1, 'gold/number': 20000 });
    b.play(setTotal(hoard, 'gold', 1));
    b.play(setTotal(hoard, 'gold/number', 20000));
    if (isFound) b.play(markFound(hoard));
    expect(new Set(Object.values(swapped(a, b, purse)))).toEqual(new Set([10000, gold]));
  });

  test('each ends the session with an award of its own', () => {
    const { a, b } = twoMachines();
    for (const [top, award] of [
      [a, 100],
      [b, 250],
    ]) {
      end(top, award);
      top.play(newSession('Session 2'));
    }
    const lines = swapped(a, b, (top) => [...top.world.ledger.experience.values(), ...sessionNames(top)]);
    expect(Object.values(lines).sort()).toEqual([100, 250].map((award) => [award, 'Session 1', 'Session 2']));
  });

  function travelledAndFought() {
    const machines = twoMachines();
    const { a, b } = machines;
    b.play(beginFight());
    a.play(setClock(clock(6, { day: 4 })));
    for (const text of ['3 gnolls', '', '']) order(b, text);
    return machines;
  }
  const day = (top) => Math.floor(top.world.clock.time / 1440) + 1;

  test('the line that is further on keeps the name and is opened, and the referee is told of both', () => {
    const { a, b } = travelledAndFought();
    const { notice } = b.play(restore(a.backup()));
    expect(notice.text).toMatch(
      /differently.*Day 4, 6 am, after “.*It is now Day 4.*Day 1, 6:0\d am, after “.*played differently/,
    );
    expect([b.view.campaign.name, day(b)]).toEqual([MAIN, 4]);
    expect(swapped(a, b, day)).toEqual({ [MAIN]: 4, [OTHER]: 1 });
    expect([day(a), day(b)]).toEqual([4, 4]);
  });

  test('the forecast says which line is whose, and the referee can choose the other', () => {
    const { a, b } = travelledAndFought();
    let splits;
    const trial = new InMemoryGame('trial', a.clock);
    trial.play(restore(b.backup()));
    trial.play((context) => ({ splits } = forecast(context, a.backup())));
    expect(splits).toMatchObject([{ main: { time: clock(6, { day: 4 }) }, isMainOurs: false }]);
    b.play(restore(a.backup(), new Map([[b.campaign, 'ours']])));
    expect([b.view.campaign.name, day(b)]).toEqual([MAIN, 1]);
    expect(swapped(a, b, day)).toEqual({ [MAIN]: 1, [OTHER]: 4 });
  });

  test('later play on either line joins that line, and makes no third campaign', () => {
    const { a, b } = travelledAndFought();
    const early = [a.backup(), b.backup()];
    a.play(restore(b.backup()));
    order(b, 'end');
    b.play(setClock(clock(6, { day: 9 })));
    a.play(setClock(clock(6, { day: 5 })));
    for (const backup of early) a.play(restore(backup));
    expect(swapped(a, b, day)).toEqual({ [MAIN]: 5, [OTHER]: 9 });
  });

  test('a choice overrules what the other machine decided, and leaves two campaigns', () => {
    const { a, b } = travelledAndFought();
    a.play(restore(b.backup()));
    b.play(restore(a.backup(), new Map([[b.campaign, 'ours']])));
    expect(swapped(a, b, day)).toEqual({ [MAIN]: 1, [OTHER]: 4 });
  });

  test('machines that decided opposite ways come to agree on two campaigns', () => {
    const { a, b } = travelledAndFought();
    const early = a.backup();
    a.play(restore(b.backup()));
    order(b, 'end');
    b.play(setClock(clock(6, { day: 9 })));
    b.play(restore(early));
    expect(Object.values(swapped(a, b, day)).sort()).toEqual([4, 9]);
  });

  test('once the other line is deleted, older backups and what they add merge into the campaign', () => {
    const { a, b } = twoMachines();
    const third = new InMemoryGame('third', a.clock);
    third.play(restore(a.backup()));
    third.play(addNote('Prepared at home'));
    b.play(setClock(clock(7)));
    a.play(setClock(clock(6, { day: 2 })));
    const own = a.backup();
    a.play(restore(b.backup()));
    a.play(deleteCampaign(a.memory.list('campaigns').find(({ name }) => name === OTHER).id));
    a.play(setClock(clock(6, { day: 3 })));
    for (const backup of [own, third.backup()]) a.play(restore(backup));
    expect([a.memory.list('campaigns').length, day(a), headlines(a)]).toEqual([
      1,
      3,
      expect.arrayContaining(['Prepared at home']),
    ]);
  });

  test('an entry that is damaged in the backup is no sign of different play', () => {
    const { a, b } = twoMachines((top, hoard) => top.play(markFound(hoard)));
    b.play(setClock(clock(7)));
    const backup = b.backup();
    const [value] = backup.entries.splice(
      backup.entries.findIndex(({ move }) => move === 'find'),
      1,
    );
    a.play(restore({ ...backup, aside: [{ id: 'damaged', store: 'entries', reason: 'damaged', value }] }));
    expect([a.memory.list('campaigns').length, purse(a), a.world.clock.time]).toEqual([1, 10000, clock(7)]);
  });

  test('one deletes a turn that the other has gone on from', () => {
    const { a, b } = twoMachines((top) => top.play(roll(TURN, { level: 1 }), { check: 1 }));
    a.play(deleteEntry(a.rows.at(-1).id));
    b.play(roll(TURN, { level: 1 }), { check: 1 });
    expect(swapped(a, b, (top) => top.world.clock.time)).toEqual({
      [MAIN]: clock(6, { minute: 20 }),
      [OTHER]: clock(6),
    });
  });

  test('a note that starts with an id stays as it was typed', () => {
    const { a, b, hoard } = twoMachines();
    for (const [top, hour] of [
      [a, 9],
      [b, 8],
    ]) {
      top.play(setClock(clock(hour)));
      top.play(addNote(hoard));
    }
    expect(swapped(a, b, (top) => headlines(top).at(-1))).toEqual({ [MAIN]: hoard, [OTHER]: hoard });
  });
});

test('going back to a copy undoes what came after it, in that campaign alone', () => {
  const { a, hoard } = twoMachines();
  const copy = a.backup();
  a.play(markFound(hoard));
  a.play(newSession('Session 2'));
  a.play(saveTables([evenTable('my-omens', ['A crow'])]));
  a.play(goBackTo(copy, a.campaign));
  expect({ ...a.backup(), made: 0, tables: [] }).toEqual({ ...copy, made: 0 });
  expect([ledgerOf(a.world).purse.gp, a.backup().tables.length]).toEqual([0, 1]);
});

describe('a picture', () => {
  const DAY = 24 * 60 * 60 * 1000;
  const PICTURE = {
    id: '11111111-2222-4333-8444-555555555555',
    width: 9,
    height: 9,
    spots: [{ x: 1, y: 1 }],
  };
  const withPicture = () =>
    twoMachines((top) =>
      top.play(stockPicture({ level: 1, rooms: 1, picture: PICTURE }, 'data:image/png;base64,AAAA')),
    );
  const pictures = (top) => top.backup().pictures.length;

  test('stays for 30 days after its dungeon is forgotten, and then no backup brings it back', () => {
    const { a, b } = withPicture();
    const { id } = a.rows.at(-1);
    a.play(forgetDungeon(id));
    a.clock.now += 29 * DAY;
    a.play(eraseOldLevels);
    expect(pictures(a)).toBe(1);
    a.clock.now += 2 * DAY;
    a.play(eraseOldLevels);
    expect(swapped(a, b, pictures)).toEqual({ [MAIN]: 0 });
  });

  test('stays while its dungeon is brought back, or another level shows it', () => {
    const { a } = withPicture();
    const { id } = a.rows.at(-1);
    a.play(forgetDungeon(id));
    a.play(bringBack(id));
    a.play(eraseLevel(id));
    a.play(stockPicture({ level: 2, rooms: 1, picture: PICTURE }, ''));
    a.play(forgetDungeon(id));
    a.play(eraseLevel(id));
    expect(pictures(a)).toBe(1);
  });

  test('stays if another machine brought its dungeon back before it was erased', () => {
    const { a, b } = withPicture();
    const { id } = a.rows.at(-1);
    a.play(forgetDungeon(id));
    b.play(restore(a.backup()));
    b.play(bringBack(id));
    a.clock.now += 31 * DAY;
    a.play(eraseOldLevels);
    expect(swapped(a, b, (top) => [pictures(top), top.world.dungeon.levels.size])).toEqual({
      [MAIN]: [1, 1],
    });
  });

  test('is in both lines of play, and deleting one leaves the other’s', () => {
    const { a, b } = withPicture();
    a.play(setClock(clock(9)));
    b.play(setClock(clock(8)));
    a.play(restore(b.backup()));
    a.play(deleteCampaign(a.campaign));
    const [{ picture }] = a.rows.flatMap((entry) => heldIn(entry, 'level'));
    expect(a.backup().pictures).toEqual([{ id: picture.id, data: 'data:image/png;base64,AAAA' }]);
  });
});
