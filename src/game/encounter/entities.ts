import { DEFAULT_PARTY } from '../../engine/common';
import { thinks, type Group } from '../../engine/creatures';
import { join } from '../../engine/dice';
import type { Encounter, Meeting, MeetingInputs, Squad } from '../../engine/encounter';
import { establishmentOf, type MetGroup } from '../../engine/people';
import { lowerFirst, type Fact, type Held, type NewRolledEntity } from '../core';
import { bandOf, nounOf, seeming, seemingOf, spellWords, type Band } from '../creatures';
import { mood } from './meeting-text';
import { flightEntity, nightEntity } from './night-and-flight';
import { castingWords } from './patrol-text';

// This file turns an encounter's result into rolled entities and facts.

export function reactionEntity(
  at: string,
  { reaction, surprised, arming, landscape }: Meeting & Pick<Encounter, 'arming' | 'landscape'>,
  group: Group & Pick<Encounter, 'city'>,
  inputs: MeetingInputs & { level?: number; terrain?: string },
): NewRolledEntity<Held<'reaction'>> {
  const { charisma, outsiders, weapons } = { ...DEFAULT_PARTY, ...inputs.party };
  const path = join(at, 'reaction');
  const isCitizen = group.city && group.kind !== 'monster' && thinks(group);
  const party = { ...(thinks(group) && { charisma }), ...(isCitizen && { outsiders, weapons }) };
  const ground = inputs.level
    ? 'below'
    : group.city
      ? 'city'
      : inputs.terrain === 'forest'
        ? 'forest'
        : 'open';
  const modifiers = reaction.modifiers.map(({ label }) => label);
  const opening = { surprised, arming: arming?.base, watch: arming?.watch, landscape, ground } as const;
  return { is: 'reaction', path, origin: path, modifiers, party, ...opening };
}

function bandsIn(encounter: Encounter): NewRolledEntity[] {
  const { squads, classed, count } = encounter;
  const [leader] = count > 1 ? classed.toSorted((a, b) => b.level - a.level) : [];
  const rank = (
    sort: string,
    one: string,
    many: string,
    hd: number,
    people: Pick<Squad, 'path' | 'hitPoints' | 'stats'>,
  ): NewRolledEntity<Band> => {
    const { path, hitPoints, stats } = people;
    const isLeader = path === leader?.path || undefined;
    return {
      is: 'band',
      path,
      origin: path,
      one,
      many,
      hitPoints,
      hd: hd || undefined,
      stats,
      sort,
      thinks: true,
      isLeader,
    };
  };
  if (squads) {
    return squads.flatMap((squad) => {
      const { troop, companion } = squad;
      return [
        {
          ...rank(`troop/${troop.name}`, troop.name, troop.plural, troop.level, squad),
          spells: castingWords(squad),
        },
        ...(companion ? [bandOf(companion, companion.from)] : []),
      ];
    });
  }
  const persons = classed.map((person) => {
    const one = `${nounOf(encounter, 1)} ${lowerFirst(person.class)}`;
    return {
      ...rank(`class/${person.class}`, one, `${one}s`, person.level, person),
      seeming: seemingOf(encounter),
      spells: spellWords(person),
    };
  });
  return [{ ...bandOf(encounter, encounter.from), path: `${encounter.path}/hp` }, ...persons];
}

/** Returns the entity for the person who speaks for a group, or nothing if the group has no speaker. */
export function speakerEntities(
  { speaker, reaction }: Omit<Meeting, 'surprised'>,
  group: MetGroup,
  ward?: number,
): NewRolledEntity[] {
  if (!speaker) return [];
  const { path } = speaker;
  if ('known' in speaker) {
    const { known: person, ...rest } = speaker;
    return [{ is: 'acquaintance', ...rest, origin: path, person }];
  }
  const establishment = establishmentOf(group);
  const tie =
    group.occupation?.of ??
    group.classed?.find(({ of }) => of)?.of ??
    (/^(House|Temple) /.test(establishment ?? '') ? establishment : undefined);
  const seen = nounOf(group, 1, (some) => seeming(some, group.city?.guise));
  const guise = seen === nounOf(group, 1) ? undefined : seen;
  const what =
    group.occupation?.title ?? (group.kind === 'patrol' || group.kind === 'ship' ? group.name : undefined);
  return [
    { is: 'person', ...speaker, origin: path, what, ward, establishment, tie, guise, how: mood(reaction) },
  ];
}

const encounterEntities = (
  encounter: Encounter,
  inputs: MeetingInputs & { ward?: number },
): NewRolledEntity[] => [
  ...speakerEntities(encounter, encounter, inputs.ward),
  reactionEntity(encounter.at, encounter, encounter, inputs),
  ...bandsIn(encounter),
  ...[nightEntity(encounter), flightEntity(encounter)].flatMap((entity) => entity ?? []),
];

export const metAgain = ({ speaker }: Pick<Encounter, 'speaker'>): Fact[] =>
  speaker && 'known' in speaker ? [{ is: 'spoke', person: speaker.known }] : [];

/** Returns the facts and rolled entities of an encounter, if there is one. `facts` come first. */
export const meeting = (
  encounter: Encounter | undefined,
  inputs: MeetingInputs,
  facts: Fact[] = [],
): { facts: Fact[]; holds: NewRolledEntity[] } =>
  encounter
    ? {
        facts: [...facts, { is: 'met' }, ...metAgain(encounter)],
        holds: encounterEntities(encounter, inputs),
      }
    : { facts, holds: [] };
