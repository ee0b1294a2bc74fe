import { isDark, wholeNumber } from '../common';
import { isPerson, type Group } from '../creatures';
import { lookUp, type Library } from '../library';
import { weatherAt } from '../weather';
import type { Encounter } from './encounter';
import type { Reaction } from './reaction';

// This file turns an encounter into the words that a row of the scene's tables can ask for (S135).

/** Where and when an encounter happens. */
export interface Setting {
  ground: 'marshland' | 'forest' | 'farmland' | 'river' | 'sea' | 'city' | 'below';
  onRoad?: boolean;
  hour?: number;
  /** A row of the weather chart. */
  weather?: number;
  camped?: boolean;
  /** The group is a patrol that answers a disturbance. */
  summoned?: boolean;
}

export type Word = string | false | undefined;

const PLACES = { B: 'bank', O: 'boat', I: 'swimming' };

/** A group of more than this many is a crowd. */
const MOST_IN_A_FEW = 12;

export const isRooted = ({ kind, creature }: Group): boolean => kind === 'plant' && !creature.roams;

export const isOnLand = ({ ground }: Setting): boolean =>
  ground === 'marshland' || ground === 'forest' || ground === 'farmland';

export function groundWords({ place, stats }: Encounter, setting: Setting): Word[] {
  const { ground, onRoad } = setting;
  if (ground === 'river') return [ground, PLACES[place ?? (stats?.by === 'swim' ? 'I' : 'B')]];
  return isOnLand(setting) ? ['land', ground, onRoad && 'road'] : [ground];
}

export function hourWords({ ground, hour }: Setting): Word[] {
  if (hour === undefined || ground === 'below') return [];
  if (wholeNumber('The hour', hour, 0, 23) === 6) return ['dawn'];
  if (hour === 18) return ['dusk'];
  if (!isDark(hour)) return ['day', hour < 12 ? 'morning' : 'afternoon'];
  return ['night', hour > 18 && hour < 23 ? 'evening' : 'late'];
}

/** Reads the weather from its row's text. A row that says nothing familiar gives no words. */
export function weatherWords(library: Library, { ground, weather }: Setting): Word[] {
  if (weather === undefined || ground === 'below') return [];
  const { text, heavy } = weatherAt(library, weather);
  const says = (pattern: RegExp): boolean => pattern.test(text.replace(/\b(?:no|not|without) \w+/gi, ''));
  const isRainy = says(/\b(?:rain|drizzl|shower|downpour)/i);
  const isDry = !isRainy && !says(/snow|sleet|hail|storm|fog|mist/i);
  const isCloudy = says(/cloud[ys]|overcast/i);
  const isClear = isDry && !isCloudy && says(/\b(?:clear|sunny)/i);
  return [
    isRainy && 'rain',
    isRainy && heavy && 'downpour',
    isClear && 'clear',
    isDry && isCloudy && 'cloudy',
    isDry && (isClear || isCloudy) && 'dry',
    says(/strong wind|gale/i) && 'windy',
    says(/(?:low|light) wind|calm/i) && 'calm',
  ];
}

export const groupWords = ({ count, city }: Encounter): Word[] => [
  city?.establishment && 'citizen',
  count === 1 ? 'alone' : 'several',
  count > MOST_IN_A_FEW && 'crowd',
];

/** Returns a creature's name and habits. One that the table of habits lacks goes by its kind and figures. */
export function habitWords(library: Library, group: Group): Word[] {
  const { name, kind, stats, hd = 0 } = group;
  const listed = lookUp(library, 'habits', name)
    ?.toLowerCase()
    .split(/\s*,\s*/);
  const isUndead = stats?.isWritten && stats.powers?.some((power) => /^undead$/i.test(power));
  const guessed = [
    isUndead ? 'undead' : (kind === 'animal' || kind === 'monster') && 'living',
    stats?.by === 'fly' && 'flier',
    stats?.by === 'swim' && 'swimmer',
    !isPerson(group) && hd >= 10 && 'huge',
  ];
  return [
    // A ship's crew may share its name with an occupation on land.
    kind !== 'ship' && name.toLowerCase(),
    kind === 'plant' && (isRooted(group) ? 'rooted' : 'roaming'),
    ...(listed ?? guessed),
  ];
}

/** Says what brings people here: their occupation, their tie to an establishment, their duty or their home. */
export function roleWords(encounter: Encounter, { summoned }: Setting): Word[] {
  const { kind, occupation, city, lair, mounts } = encounter;
  if (lair) return ['home', lair];
  return [
    kind === 'patrol' && (summoned ? 'summoned' : 'patrol'),
    kind === 'ship' && 'ship',
    city?.tie?.toLowerCase(),
    occupation?.title.toLowerCase(),
    mounts && 'mounted',
  ];
}

/** Splits a motive such as "food or water" into its words. */
export const motiveWords = ({ motive }: Encounter): Word[] => motive?.toLowerCase().split(' or ') ?? [];

const MOODS = Object.entries({
  wary: /^(?:wary|cautious|suspicious|unfriendly|uncertain|distrust|hostile)/,
  neutral: /^(?:neutral|indifferent|uninterested)/,
  unsure: /^(?:unsure|curious)/,
  friendly: /^(?:friend|helpful|enthusiastic|eager)/,
});

/** Reads the mood from a reaction's first word. A reaction that says nothing familiar has none. */
export function moodWords({ text, hostile }: Reaction): Word[] {
  if (hostile) return ['hostile'];
  const words = text.toLowerCase().replace(/^very /, '');
  return [
    MOODS.find(([, pattern]) => pattern.test(words))?.[0],
    /^(?:enthusiastic|eager)/.test(words) && 'eager',
  ];
}
