import type { Speaker } from '../../engine/encounter';
import type { Person } from '../../engine/people';
import { lowerFirst, type Line } from '../core';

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

/** "of the seer", "of House Jin". */
export function ofEstablishment(establishment: string): string {
  const name = establishment.replace(/\s*\(.*/, '');
  if (name.startsWith('House ')) return `of ${name}`;
  // A row may name the work or the wares, and nobody is a customer of "the crossbows".
  const premises = /(tion|[^su]s)$/.test(name) && !/stalls$/.test(name) ? `${name} shop` : name;
  return `of the ${/.\p{Lu}/u.test(name) ? name : lowerFirst(premises)}`;
}
