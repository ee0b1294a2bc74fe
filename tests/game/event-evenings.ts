import { addPage, pageNamed } from '../../src/game/binder';
import { addEvent, comingUp } from '../../src/game/calendar';
import { writePage } from '../support/write-page';
import { pick } from './pick';

// Dated events, whose words the players must never see unshown.

const DATES = ['in 1 minute', 'in 20 minutes', 'in 3 hours', 'tomorrow', 'every day', 'in 2 days at noon'];
const lineFor = (n) => `${pick(DATES, n)}: Secret note ${n}`;

export const DATING = {
  event(top, n) {
    const page = pageNamed(top.view, 'Secret note plans');
    return pick(
      [
        addEvent(lineFor(n)),
        page
          ? writePage(page.id, `${page.body}\n${lineFor(n)}`)
          : (context) => void addPage(context, 'Secret note plans', lineFor(n)),
        pick(comingUp(top.view), n)?.cancel ?? addEvent(lineFor(n)),
      ],
      n >> 4,
    );
  },
};
