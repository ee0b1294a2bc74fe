import type { Subject } from '../../engine/rumours';
import { defineRoll, joined, type Display, type Fact, type Line } from '../core';
import type { Pinned } from '../region';
import type { Told } from './state';
import type { Target } from './target';

export interface Lead extends Subject {
  /** This tells the referee what the rumour is really about. */
  about: string;
  /** The key of its pin on the marsh map, and the pin itself if the rumour is what places it. */
  pin?: string;
  placing?: Pinned;
  /** The rumour is settled when the party finds the pile or meets the band with this id. */
  lead?: string;
  /** The leads that an earlier release stored have none. */
  target?: Target;
}

interface Telling {
  teller: string;
  subjects: Lead[];
}

export const truthWords = (isTrue: boolean, note?: string): string =>
  joined([isTrue ? 'It is true' : 'It is false', note], '. ');

/** The players are given the words and the teller, and none of the lines. */
function rumourDisplay(teller: string | undefined, headline: string, lines: Line[]): Display {
  const place = teller ? `Rumour from ${teller}` : 'Rumour';
  return { panel: 'city', place, headline, players: { place, headline, starts: 'seen' }, lines };
}

export const RUMOUR = defineRoll<'rollRumour', Telling, Telling>({
  roller: 'rollRumour',
  inputs: (_, telling) => telling,
  effects({ subject, isTrue, text, truth, ifTrue, grounds = [] }, { teller, subjects }) {
    const { about, pin, placing, lead, target, what, details = {} } = subjects[subject] as Lead;
    const note = truth ?? ifTrue;
    // A room is found by its dungeon, and anything else by the hex or ward that the rumour gave.
    const basis = Object.fromEntries(['at', ...grounds].map((name) => [name, details[name] ?? null]));
    const lines: Line[] = [
      {
        path: 'false',
        otherPaths: ['truth'],
        label: 'Truth',
        text: truthWords(isTrue, note),
        rulings: ['S102'],
      },
      { path: 'subject', label: 'About', text: about },
      { path: 'text', label: 'Words', text, minor: true },
    ];
    const facts: Fact[] = [
      { is: 'heard', text, pin, lead, claim: target && { target, teller, isTrue, note, what, basis } },
      ...(placing ? [{ is: 'pinned' as const, pin: placing }] : []),
    ];
    return { display: rumourDisplay(teller, text, lines), facts };
  },
});

/** A written rumour as a roll stores it. `name` is that of its page. */
export interface Tellable extends Pick<Told, 'page' | 'text' | 'isWholePage' | 'lookalikes' | 'pins'> {
  name: string;
  isTrue: boolean;
}

interface WrittenTelling extends Pick<Told, 'teller' | 'speaker'> {
  rumours: Tellable[];
}

export const WRITTEN_RUMOUR = defineRoll<'chooseRumour', WrittenTelling, WrittenTelling>({
  roller: 'chooseRumour',
  inputs: (_, telling) => telling,
  effects({ rumour }, { teller, speaker, rumours }) {
    const { name, isTrue, ...told } = rumours[rumour] as Tellable;
    return {
      display: rumourDisplay(teller, told.text, [
        { path: 'rumour', label: 'Page', text: name, rulings: ['S201'] },
        { path: '_truth', label: 'Truth', text: truthWords(isTrue) },
      ]),
      facts: [
        { is: 'heard', text: told.text },
        { is: 'told', ...told, teller, speaker },
      ],
    };
  },
  // A reroll or a pick may land on a rumour that somebody else has told since.
  resolveConflict({ inputs, result }, entry, world) {
    const { rumours } = inputs as WrittenTelling;
    const untold = rumours.filter(
      ({ page, text }) =>
        !world.rumours.told.get(page)?.some((told) => told.text === text && told.entry !== entry),
    );
    const isTold = !untold.includes(rumours[result.rumour] as Tellable);
    return isTold && untold.length > 0 ? { ...inputs, rumours: untold } : undefined;
  },
});
