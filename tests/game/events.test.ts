import { describe, expect, it } from 'vitest';
import { addEvent, comingUp } from '../../src/game/calendar';
import { addPage } from '../../src/game/binder';
import { setClock } from '../../src/game/weather';
import { openTab } from '../support/tab';

describe('an event', () => {
  it('fires', async () => {
    const tab = await openTab();
    await tab.play(addEvent('day 3: flood'));
    await tab.play((context) => void addPage(context, 'P', 'in 2 days: plate'));
    expect(comingUp(tab.state().view).map(({ time }) => time)).toEqual([2 * 1440 + 360, 2 * 1440 + 360]);
    await tab.play(setClock(1440));
    await tab.play(setClock(2 * 1440 + 360));
    expect(tab.headlines().slice(-2)).toEqual(['flood', 'plate']);
    expect(comingUp(tab.state().view)).toEqual([]);
  });
});
