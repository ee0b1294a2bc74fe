import type { Stats } from '../../engine/creatures';
import type { Library } from '../../engine/library';
import type { Rules } from '../../engine/packs';
import type { RecordReader } from '../books';
import { entitiesOfKind } from '../campaign';
import { memberOf, statsNow, type Member, type Notes } from '../creatures';
import type { Band } from '../holdings';
import type { World } from '../world';
import { foesOf, isStanding, moraleDue, targetsOf, type Foe } from './foes';
import type { Cause, Fight } from './state';

/** The fight in progress, worked out from the world. */
export interface FightStatus {
  library: Library;
  world: World;
  fight: Fight;
  rules: Rules['fights'];
  foes: Foe[];
  members: Member[];
  targets: Map<string, Member>;
  statsOf: (band: Band) => Stats;
  /** The score of the most numerous sort that still stands, and what calls for a check of it. */
  morale: { score: number; due: Cause[] };
}

interface Sources {
  library: Library;
  records: RecordReader;
  world: World;
  campaign: { id: string };
}

export const membersOf = ({ records, world, campaign }: Omit<Sources, 'library'>): Member[] =>
  entitiesOfKind(records.list('things'), campaign.id, 'member').map((thing) => memberOf(world, thing));

export const notesIn =
  (records: RecordReader): Notes =>
  (sort) => {
    const note = records.get('creatures', sort);
    return note?.deleted ? undefined : note;
  };

export const UNBREAKABLE = 12;

export function fightStatusOf(sources: Sources): FightStatus {
  const { library, records, world } = sources;
  const { fight } = world;
  if (!fight) throw new Error('No fight is going on.');
  const rules = library.rules('fights');
  const [foes, members] = [foesOf(world, fight), membersOf(sources)];
  // A band is given figures as it joins.
  const statsOf = (band: Band): Stats => statsNow(band, notesIn(records)) as Stats;
  const standing = foes.filter(isStanding);
  const strength = (band: Band): number => standing.filter(({ side }) => side.band === band).length;
  const [main] = fight.sides.map(({ band }) => band).sort((a, b) => strength(b) - strength(a));
  const score = main ? statsOf(main).morale : UNBREAKABLE;
  const due = score < UNBREAKABLE ? moraleDue(foes, fight, rules.moralePasses) : [];
  const targets = targetsOf(foes, members, fight, rules.foesEach);
  return { library, world, fight, rules, foes, members, targets, statsOf, morale: { score, due } };
}
