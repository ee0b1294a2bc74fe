import { capitalised, spelled } from '../common';
import { isPerson, passesForPerson, thinks } from '../creatures';
import type { Dice } from '../dice';
import { inNumber, type Library } from '../library';
import {
  groundWords,
  habitWords,
  hourWords,
  isOnLand,
  isRooted,
  moodWords,
  motiveWords,
  groupWords,
  roleWords,
  weatherWords,
  type Setting,
  type Word,
} from './circumstances';
import type { Encounter } from './encounter';
import { rollFitting, type Weighted } from './fitting-row';

function whereTable({ lair, arming }: Encounter, setting: Setting): string {
  const { ground, camped } = setting;
  if (lair) return 'where-home';
  if (isOnLand(setting)) return camped || arming ? 'where-camp' : 'where-land';
  return ground === 'river' || ground === 'sea' ? 'where-water' : `where-${ground}`;
}

/** Names the pair of tables that hold a group's doings and its reasons. */
function sortOf(encounter: Encounter, habits: Word[]): string {
  const { kind } = encounter;
  if (isPerson(encounter)) return 'people';
  if (kind === 'cthuloid') return 'cthuloids';
  // The source's table of plants also lists a swarm of insects.
  if (kind === 'plant' && !habits.includes('living')) return 'plants';
  if (!thinks(encounter)) return 'beasts';
  return passesForPerson(encounter) ? 'disguised' : 'monsters';
}

/** Settles each "(one/several)", and gives "#" as the number in a word, or as "many" for more than twelve. */
const forCount = (text: string, count: number): string =>
  inNumber(text, count).replace(/#(?= \p{L})/gu, spelled(count) ?? 'many');

const asSentence = (words: string): string => `${capitalised(words)}${/[.!?]$/.test(words) ? '' : '.'}`;

/**
 * Adds `where` and `doing` to an encounter (S135). `dice` is at the encounter's path. Where they are ignores
 * the motive and the reaction, and the first sentence of `doing` ignores the reaction, so each outlasts a
 * change to what it ignores.
 */
export function setScene(library: Library, dice: Dice, encounter: Encounter, setting: Setting): void {
  const { path, count, motive, reaction, speaker } = encounter;
  // An encounter from before there were scenes gets none for as long as it keeps its creatures.
  if (['where', 'doing', 'reason'].every((part) => dice.predates?.(part, [path]))) return;
  const [name, ...habits] = habitWords(library, encounter);
  const nature: Weighted[] = [
    [4, [name]],
    [2, habits],
  ];
  const around: Weighted[] = [
    [3, roleWords(encounter, setting)],
    [0, [...groundWords(encounter, setting), ...groupWords(encounter)]],
  ];
  const sky = [...hourWords(setting), ...weatherWords(library, setting)];

  // Where a shape-changer is met is told as it would be of anyone, so that it gives nothing away.
  const seemsPerson = isPerson(encounter) || passesForPerson(encounter);
  const where = rollFitting(library, dice.at('where'), whereTable(encounter, setting), [
    [0, [seemsPerson ? 'folk' : !isRooted(encounter) && 'creature']],
    ...(seemsPerson ? [] : nature),
    ...around,
    [3, sky],
  ]);
  if (where) encounter.where = forCount(where, count);

  const sort = sortOf(encounter, habits);
  const aims: Weighted[] = [...nature, ...around, [1, sky], [1, motiveWords(encounter)]];
  const activity = rollFitting(library, dice.at('doing'), `doing-${sort}`, aims);
  const reason = rollFitting(library, dice.at('reason'), `reason-${sort}`, [
    ...aims,
    [1, moodWords(reaction)],
    [4, [speaker && 'known' in speaker && 'known']],
  ]);
  // A motive of the referee's own, which no row mentions, is given in the referee's words.
  const aim = activity ?? (motive && library.tables.has(`doing-${sort}`) ? asSentence(motive) : undefined);
  if (aim ?? reason) encounter.doing = forCount([aim, reason].filter(Boolean).join(' '), count);
}
