import { describe, expect, test } from 'vitest';
import {
  addPage,
  bringBackPage,
  deletePage,
  openPages,
  pageNamed,
  proseShown,
  renamePage,
} from '../../src/game/binder';
import {
  addEvent,
  asTyped,
  changeEvent,
  comingUp,
  countFromToday,
  eventToCome,
  isFiring,
  readCalendar,
  remarksOnDates,
  setCalendar,
} from '../../src/game/calendar';
import { SPENDING } from '../../src/game/city';
import { bringBack, deleteEntry, showToPlayers, undoNewest } from '../../src/game/core';
import { readJotting } from '../../src/game/ledger';
import { draftRecap } from '../../src/game/players';
import { setClock } from '../../src/game/weather';
import { againstGnolls } from '../support/fighting';
import { newBrowser, openTab } from '../support/tab';
import { writePage } from '../support/write-page';

const at = (day: number, hour = 6, minute = 0) => ((day - 1) * 24 + hour) * 60 + minute;

function withEvents(tab) {
  const view = () => tab.state().view;
  const page = (name = 'Vashti') => pageNamed(view(), name);
  return {
    ...tab,
    view,
    page,
    now: () => tab.world().clock.time,
    coming: () => comingUp(view()).map(({ time, text }) => [time, text]),
    fired: () =>
      tab
        .rows()
        .filter(isFiring)
        .map(({ time, display }) => [time, display.headline]),
    make: (text, name = 'Vashti') => tab.play((context) => void addPage(context, name, text)),
    write: (text, name?) => tab.play(writePage(page(name).id, text)),
    /** Sets the clock, and again after each stop. */
    async until(time) {
      for (let tries = 0; tries < 30 && tab.world().clock.time !== time; tries++)
        await tab.play(setClock(time));
    },
  };
}
const open = async () => withEvents(await openTab());

describe('an event that is typed under the log', () => {
  test('stops the clock, fires once and goes into the result', async () => {
    const tab = await open();
    await tab.play(addEvent('day 12: the flood'));
    await tab.play(setClock(at(20)));
    expect(tab.now()).toBe(at(12));
    expect(tab.state().selected.id).toBe(tab.rows().find(isFiring).id);
    await tab.until(at(20));
    expect([tab.fired(), tab.coming()]).toEqual([[[at(12), 'the flood']], []]);
  });

  test('is due again after Undo, after Undo by entries, and when the clock is set back', async () => {
    const tab = await open();
    await tab.play(addEvent('in 3 days: plate'));
    for (const takeBack of [tab.undo, () => tab.play(undoNewest()), () => tab.play(setClock(at(4, 5)))]) {
      await tab.until(at(4));
      expect(tab.coming()).toEqual([]);
      await takeBack();
      expect(tab.coming()).toEqual([[at(4), 'plate']]);
    }
  });

  test('does not come back when its row is deleted', async () => {
    const tab = await open();
    await tab.play(addEvent('tomorrow: plate'));
    await tab.until(at(2));
    await tab.play(deleteEntry(tab.rows().find(isFiring).id));
    await tab.until(at(3));
    expect([tab.fired(), tab.coming()]).toEqual([[], []]);
  });

  test('repeats, and can be reworded, moved and ended', async () => {
    const tab = await open();
    await tab.play(addEvent('every 7 days: rent'));
    const [{ id }] = tab.rows();
    await tab.until(at(9));
    const typed = asTyped(tab.view(), eventToCome(tab.world(), id));
    expect(typed).toBe('every 7 days from Day 15, 6 am: rent');
    await tab.play(changeEvent(id, `${typed}, 2 gp`));
    await tab.until(at(16));
    await tab.play(changeEvent(id, 'every 7 days from day 18: rent, 3 gp'));
    await tab.until(at(19));
    await tab.play(comingUp(tab.view())[0].cancel);
    await tab.until(at(40));
    expect(tab.fired()).toEqual([
      [at(8), 'rent'],
      [at(15), 'rent, 2 gp'],
      [at(18), 'rent, 3 gp'],
    ]);
  });

  test('goes on from its next date if it repeats and is brought back weeks after it was deleted', async () => {
    const tab = await open();
    await tab.play(addEvent('every 7 days: rent'));
    const [{ id }] = tab.rows();
    await tab.play(deleteEntry(id));
    await tab.until(at(30));
    await tab.play(bringBack(id));
    expect(tab.coming()).toEqual([[at(36), 'rent']]);
    await tab.until(at(37));
    expect(tab.fired()).toEqual([[at(36), 'rent']]);
  });

  test('is only a note if its date has come, and is refused past the limits', async () => {
    const tab = await open();
    await tab.until(at(12, 9));
    const kinds = [
      'Day 3: we met Hask',
      'Day 12: rain',
      'Day 12, noon: rain',
      'every 0 days: x',
      'in 99999 days: x',
      'd12: x',
    ];
    expect(kinds.map((text) => readJotting(text, tab.view()).is)).toEqual([
      'past date',
      'past date',
      'event',
      'bad event',
      'bad event',
      'dice',
    ]);
  });

  test('leaves an encounter of the same hour in the result', async () => {
    const tab = await open();
    await tab.play(addEvent('in 1 hour: the bell'));
    await tab.roll(SPENDING, { ward: 1, hours: 4 }, { 'hour/1/check': 1 });
    const encounter = tab.rows().find(({ move }) => move === SPENDING.name);
    expect([tab.fired(), tab.state().selected.id]).toEqual([[[at(1, 7), 'the bell']], encounter.id]);
    await tab.play(addEvent('tomorrow: more bells'));
    expect(tab.state().selected.id).toBe(encounter.id);
  });

  test('falls in a fight, which goes on', async () => {
    const tab = withEvents(await againstGnolls(2));
    await tab.play(addEvent('in 1 minute: the roof falls'));
    await tab.order('next');
    expect(tab.fired().map(([, words]) => words)).toEqual(['the roof falls']);
    expect([tab.world().fight.current.round, tab.state().selected.id]).toEqual([
      2,
      tab.rows().find(isFiring).id,
    ]);
  });

  test('reaches the players only when it is shown, and then without its links', async () => {
    const tab = await open();
    await tab.play(addEvent('day 2: [[Vashti|someone]] floods the mill'));
    await tab.until(at(2));
    const theirs = () => tab.copy({ players: true }) + draftRecap(tab.view(), tab.state().entries);
    expect(theirs()).not.toContain('floods');
    expect(tab.copy()).toContain('someone floods the mill');
    await tab.play(showToPlayers(tab.rows().find(isFiring).id));
    expect(tab.copy({ players: true })).toContain('Someone floods the mill.');
    expect(draftRecap(tab.view(), tab.state().entries)).toContain('Someone floods the mill.');
    expect(theirs()).not.toContain('Vashti');
  });

  test('can be dated by a named month, as can a line on a page', async () => {
    const tab = await open();
    await tab.play(setCalendar(readCalendar('Thaw 28\nRainmonth 30', '').calendar));
    await tab.play(addEvent('3 Rainmonth, 9 pm: the fair'));
    await tab.make('Room 3: orcs\n\n**Thaw 5:** the ice goes\n\nDay 6 of Thaw - boats');
    expect(tab.coming()).toEqual([
      [at(5), 'the ice goes'],
      [at(6), 'boats'],
      [at(31, 21), 'the fair'],
    ]);
    expect(readJotting('31 Rainmonth: x', tab.view()).fault).toContain('no day 31');
    expect(readJotting('Room 3: orcs', tab.view()).is).toBe('note');
    const [{ id }] = tab.rows();
    await tab.play(changeEvent(id, `${asTyped(tab.view(), eventToCome(tab.world(), id))} opens`));
    expect(tab.coming().at(-1)).toEqual([at(31, 21), 'the fair opens']);
  });
});

describe('a dated line on a page', () => {
  test('keeps its day through edits, rewording, a rename, a reload and a backup', async () => {
    const tab = await open();
    await tab.make('in 5 days: plate is ready\nevery 7 days: rent');
    await tab.until(at(3));
    const text =
      'She drowned.\n\n- **Every week:** rent at the Eel, 2 gp\n- In 5 days: the plate is ready at last';
    await tab.write(text);
    await tab.play(renamePage(tab.page().id, 'Crake'));
    await tab.until(at(4));
    const expected = [
      [at(6), 'the plate is ready at last'],
      [at(8), 'rent at the Eel, 2 gp'],
    ];
    expect([tab.coming(), tab.page('Crake').body]).toEqual([expected, text]);
    expect(proseShown(tab.view(), tab.page('Crake')).trim()).toBe('She drowned.');
    expect((await open()).coming()).toEqual(expected);
    const [file] = await tab.backUp();
    newBrowser();
    const other = await open();
    await other.restore(file);
    expect(other.coming()).toEqual(expected);
  });

  test('keeps its day when a page that it links to is renamed', async () => {
    const tab = await open();
    await tab.make('', 'Hask');
    await tab.make('in 5 days: [[Hask]]');
    await tab.until(at(3));
    await tab.play(renamePage(tab.page('Hask').id, 'Old Wimble'));
    expect(tab.coming()).toEqual([[at(6), '[[Old Wimble]]']]);
  });

  test('leaves no trace while it is half typed', async () => {
    const tab = await open();
    await tab.make('');
    for (const text of ['in 3', 'in 3 days: p', 'in 30 days: pl', 'in 4 days: plate']) await tab.write(text);
    expect([tab.state().entries, tab.view().entities.filter(({ is }) => is === 'pageEvents')]).toEqual([
      [],
      [],
    ]);
    await tab.until(at(40));
    expect(tab.fired()).toEqual([[at(5), 'plate']]);
  });

  test('does not fire again when it is reworded, or cut and pasted on another page', async () => {
    const tab = await open();
    await tab.make('in 2 days: plate is ready');
    await tab.make('', 'Smith');
    await tab.until(at(4));
    await tab.write('in 2 days: the plate is done');
    await tab.until(at(7));
    await tab.write('');
    await tab.write('in 2 days: the plate is done', 'Smith');
    await tab.until(at(12));
    expect(tab.fired()).toEqual([[at(3), 'plate is ready']]);
  });

  test('is a new event with another date or quite other words, or when it is counted from today', async () => {
    const tab = await open();
    await tab.make('day 2: the flood\nin 2 days: plate is ready\nin 9 days: a ship');
    await tab.until(at(4));
    await tab.write('day 9: the flood\nin 2 days: Hask returns\nin 9 days: a ship');
    await tab.play(countFromToday(comingUp(tab.view()).at(-1).key));
    expect(tab.coming()).toEqual([
      [at(6), 'Hask returns'],
      [at(9), 'the flood'],
      [at(13), 'a ship'],
    ]);
  });

  test('keeps its day when the clock is set back', async () => {
    const tab = await open();
    await tab.until(at(10));
    await tab.make('in 3 days: plate');
    await tab.until(at(5));
    expect(tab.coming()).toEqual([[at(13), 'plate']]);
  });

  test('is called off with its page, and is not late when that is brought back', async () => {
    const tab = await open();
    await tab.make('every 2 days: rent');
    await tab.until(at(4));
    const { id } = tab.page();
    await tab.play(deletePage(id));
    await tab.until(at(10));
    await tab.play(bringBackPage(id));
    await tab.until(at(12));
    expect(tab.fired()).toEqual([
      [at(3), 'rent'],
      [at(11), 'rent'],
    ]);
  });

  test('is struck out when it is called off', async () => {
    const tab = await open();
    await tab.make('---\nkind: person\n---\nTall.\n- day 9: the flood\n');
    await tab.play(comingUp(tab.view())[0].cancel);
    expect([tab.page().text, tab.coming()]).toEqual([
      '---\nkind: person\n---\nTall.\n- ~~day 9: the flood~~\n',
      [],
    ]);
  });

  test('stays prose if its date had come when it was written', async () => {
    const tab = await open();
    await tab.until(at(20, 9));
    const diary = 'Day 3: we met Hask\nDay 20: we rest\nevery 0 days: rent';
    await tab.make(diary);
    expect(remarksOnDates(tab.view(), tab.page())).toEqual([
      expect.stringContaining('6 am today'),
      expect.stringContaining('from 1 to 99,999'),
    ]);
    await tab.until(at(30));
    expect([tab.fired(), proseShown(tab.view(), tab.page())]).toEqual([[], diary]);
  });

  test('can be refused with all the others of an old diary that is opened', async () => {
    const tab = await open();
    const diary = 'Day 2: we left\nDay 3: we met Hask';
    await tab.play(
      openPages({ pages: [{ path: 'Diary.md', name: 'Diary', text: diary }], pictures: [], skipped: [] }),
    );
    expect(tab.notice()).toContain('2 dated lines are now in Coming up.');
    await tab.accept(/as text/);
    await tab.play(setClock(at(9)));
    expect([tab.now(), proseShown(tab.view(), tab.page('Diary')).trim()]).toEqual([at(9), diary]);
  });
});

describe('two machines', () => {
  async function copyOf(tab) {
    const [file] = await tab.backUp();
    newBrowser();
    const other = await open();
    await other.restore(file);
    return other;
  }

  test('that both fire an event have one firing of it after a merge', async () => {
    const home = await open();
    await home.play(addEvent('in 1 hour: the bell'));
    await home.make('in 1 hour: the tide');
    const away = await copyOf(home);
    for (const tab of [home, away]) await tab.play(setClock(at(1, 7)));
    await home.restore((await away.backUp())[0]);
    await home.until(at(2));
    expect(home.fired()).toEqual([
      [at(1, 7), 'the bell'],
      [at(1, 7), 'the tide'],
    ]);
  });

  test('fire an event late if one played past it before they were merged', async () => {
    const home = await open();
    await home.make('Tall.');
    const away = await copyOf(home);
    await home.play(addEvent('day 3: the flood'));
    await away.until(at(5));
    await home.restore((await away.backUp())[0]);
    await home.until(at(6));
    expect(home.fired()).toEqual([[at(5), 'the flood']]);
    expect(home.rows().find(isFiring).display.place).toContain('due on Day 3');
  });
});
