import type { Subject } from '../../engine/rumours';
import { defineRoll, type Fact, type Line } from '../core';
import type { Pinned } from '../region';

export interface Lead extends Subject {
  /** This tells the referee what the rumour is really about. */
  about: string;
  /** The key of its pin on the marsh map, and the pin itself if the rumour is what places it. */
  pin?: string;
  placing?: Pinned;
  /** The rumour is settled when the party finds the pile or meets the band with this id. */
  lead?: string;
}

interface Telling {
  teller: string;
  subjects: Lead[];
}

export const RUMOUR = defineRoll<'rollRumour', Telling, Telling>({
  roller: 'rollRumour',
  inputs: (_, telling) => telling,
  effects({ subject, isTrue, text, truth }, { teller, subjects }) {
    const { about = '', pin, placing, lead } = (subjects as Lead[])[subject] ?? {};
    const place = `Rumour from ${teller}`;
    const lines: Line[] = [
      {
        path: 'false',
        otherPaths: ['truth'],
        label: 'Truth',
        text: isTrue ? 'It is true' : `It is false. ${truth}`,
        rulings: ['S102'],
      },
      { path: 'subject', label: 'About', text: about },
      { path: 'text', label: 'Words', text, minor: true },
    ];
    const facts: Fact[] = [
      { is: 'heard', text, pin, lead },
      ...(placing ? [{ is: 'pinned' as const, pin: placing }] : []),
    ];
    return {
      display: {
        panel: 'city',
        place,
        headline: text,
        players: { place, headline: text, starts: 'seen' },
        lines,
      },
      facts,
    };
  },
});
