import { join } from '../../engine/dice';
import type { Goal, Plan } from '../../engine/factions';
import { capital, counted, joined, type Line } from '../core';
import { wantsWords } from './words';

// These functions put a rolled goal into words. None of them is for the players.

function changeWords({ change = 'none', subject: about }: Goal, subject = ''): string | undefined {
  const there = `${about?.kind === 'shop' ? 'at' : 'in'} ${subject}`;

  const words = {
    shut: `${subject} is shut`,
    destroyed: `${subject} is destroyed`,
    gone: `${subject} is gone`,
    dead: `${subject} is dead`,
    pricesUp: `prices rise ${there}`,
    pricesDown: `prices fall ${there}`,
    taken: `it holds ${subject}`,
    none: undefined,
  };
  return words[change];
}

/** Returns the lines of one faction's goal, whose throws are under `at`. */
export function planLines(
  { goal, target, resources, rival }: Plan,
  at: string,
  canHaveRival: boolean,
): Line[] {
  const { wants, needs, gains } = goal;
  const result = joined([changeWords(goal, target?.called), gains && `it gains ${gains}`], ', and ');
  const lines: (Line | false | undefined)[] = [
    {
      path: join(at, 'goal'),
      label: 'Goal',
      text: capital(wantsWords(wants)),
      detail: joined([counted(needs, 'mark'), result && `then ${result}`], '; '),
    },
    target && {
      path: join(at, 'subject'),
      label: 'About',
      text: target.name,
      detail: target.inNews === target.called ? undefined : `the news says “${target.inNews}”`,
      rulings: ['S223'],
    },
    resources && { path: join(at, 'resources'), label: 'Resources', text: capital(resources.join('; ')) },
    canHaveRival && {
      path: join(at, 'rival'),
      label: 'Rival',
      text: rival?.name ?? 'None',
      detail: rival?.why,
      rulings: ['S222'],
    },
  ];
  return lines.filter((line) => !!line);
}
