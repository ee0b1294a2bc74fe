import { join } from '../../engine/dice';
import type { Reaction, Surprised } from '../../engine/encounter';
import { capital, figure, joined, lowerFirst, signed, type Line } from '../core';

const SURPRISE: Record<Surprised, string> = {
  neither: 'no surprise',
  party: 'the party is surprised',
  opposition: 'they are surprised: the party has a free attack',
};

const LABEL = 'Reaction';

/** Returns the first phrase of a reaction, for the log. */
export const mood = ({ text }: Reaction): string => lowerFirst(text.replace(/[,;(].*/, '').trim());

export function reactionLine(at: string, reaction: Reaction, consequence?: string): Line {
  const { die, modifier, modifiers, percent, text } = reaction;
  const unit = percent === undefined ? '' : '%';
  const sum = joined([
    `rolled ${die}`,
    ...modifiers.map(({ label, value }) => `${signed(value)}${unit} ${label}`),
    unit && modifiers.length && `so ${signed(modifier)} on this die`,
  ]);
  return {
    path: join(at, 'reaction'),
    label: LABEL,
    text: joined([text, reaction.hostile && consequence && capital(consequence)], '. '),
    detail: modifiers.length ? `${sum} = ${figure(die + modifier)}` : sum,
    rulings: ['E2', ...(modifiers.some(({ label, isOwn }) => label === 'charisma' && !isOwn) ? ['S3'] : [])],
  };
}

/** Tests for a reaction's line, whose detail is its sum. The screen shows that sum with the line's dice. */
export const isReactionLine = ({ path, label, dice }: Line): boolean =>
  dice === true && label === LABEL && path.split('/').at(-1) === 'reaction';

export const surpriseLine = (at: string, surprised: Surprised, feet?: number): Line => ({
  path: join(at, 'surprise'),
  otherPaths: feet === undefined ? undefined : [join(at, 'distance')],
  label: feet === undefined ? 'Surprise' : 'Distance',
  text: capital(joined([feet !== undefined && `${feet} ft`, SURPRISE[surprised]])),
  rulings: ['E1'],
});
