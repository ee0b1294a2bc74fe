import { withoutLinks } from '../../import/pages/links';
import { definite, listed, lowerFirst, lowerThe } from '../core';

/** The log gives this as the place of what factions do. */
export const FACTIONS = 'Factions';

/** Matches a name that takes no article: a House's, or one word that is not a plural. */
const BARE_NAME = /^(?:(?:House|Clan) (?!of )|\S*[^s\s]$)/i;

/** Fits a faction's name into a sentence, such as "the Eel Cult" or "House Xandal". */
export const calledInSentence = (name: string): string => {
  // A temple's table ends its name with its god's domain, as in "(fire)", which nobody would say.
  const said = name.replace(/(?<=\S) \([^()]*\)$/, '');
  return BARE_NAME.test(said) ? said : definite(said);
};

/** Returns the words that follow a faction's name, such as "wants the mill" or "wants: Flood Mossford". */
export const wantsWords = (wants: string): string =>
  /^(?:to|the|an?|its|their|every|all|more) /i.test(wants) ? `wants ${lowerFirst(wants)}` : `wants: ${wants}`;

/** Says in plain words what a faction wants, with no full stop. */
export const goalWords = (name: string, wants: string): string =>
  `${name} ${withoutLinks(wantsWords(wants))}`;

export const marksWords = (marks: number, needs: number): string => `${marks} of ${needs} marks`;

export function reachedWords(names: string[]): string {
  const who = listed(names.map(calledInSentence));
  return names.length > 1 ? `The goals of ${who} are reached.` : `The goal of ${who} is reached.`;
}

/** Fits a place's name into a sentence, such as "the Brass Eel" or "the Hall of the Red Mallet". */
export const placeCalled = (name: string): string =>
  /^\p{L}+ of the /u.test(name) ? definite(name) : lowerThe(name);
