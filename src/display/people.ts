import type { Person } from '../engine/people/person';
import type { Speaker } from '../engine/people/speaker';
import type { Line } from './form';

export const personWords = ({ name, manner, want }: Person): string =>
  `${name}, who ${manner}, wants ${want}.`;

export const personLine = (path: string, person: Person): Line => ({ path, text: personWords(person) });

/** Someone who is known already is told from their record. */
export const speakerLines = (speaker?: Speaker): Line[] =>
  speaker
    ? [
        'known' in speaker
          ? { path: speaker.path, text: 'Someone already known.', rulings: ['S95'] }
          : personLine(speaker.path, speaker),
      ]
    : [];
