import { PERIOD } from '../../engine/common';
import type { Library } from '../../engine/library';
import { humanFaces } from '../../engine/people';
import type { InputsOf } from '../../engine/rollers';
import {
  capital,
  counted,
  joined,
  listed,
  nameFrom,
  roll,
  withInputs,
  type EntryId,
  type Fact,
  type Line,
  type Move,
  type MoveContext,
  type View,
  type World,
} from '../core';
import {
  canAct,
  conditionFact,
  conditionsOf,
  hasCondition,
  isDead,
  isPresent,
  recoveryFact,
} from '../creatures';
import { personPage } from '../people';
import { chosenAmong, foesOf, speakerName, type Foe } from './foes';
import type { Prisoner } from './state';
import { defineStep } from './step-log';
import type { FighterSnapshot } from './step-text';
import { partyDisplay, fighterSnapshot } from './treatments';

// A prisoner is a foe with the condition "captured". The world adds their name, and what they can tell.

const MOST_PRISONERS = 50;

/** A headline counts more prisoners than this, and leaves their names to its lines. */
const MOST_NAMED = 3;

export const prisonersOf = (world: World): Prisoner[] =>
  [...world.fight.prisoners.values()].filter(({ key }) => {
    const state = { conditions: conditionsOf(world, key) };
    return hasCondition(state, 'captured') && !isDead(state);
  });

export const canBeCaptured = (foe: Foe): boolean => isPresent(foe) && !canAct(foe);

/** Returns the foes who lie helpless, and so can be kept, in a fight that is going on or ended within six hours. */
export function helplessIn(world: World, fight: EntryId): Foe[] {
  const { current, ended } = world.fight;
  if (current) return current.id === fight ? foesOf(world, current).filter(canBeCaptured) : [];
  const over = ended.get(fight);
  return over && world.clock.time < over.time + PERIOD ? foesOf(world, over).filter(canBeCaptured) : [];
}

export const CAPTURE = defineStep<'rollPrisoners', { foes: (FighterSnapshot & { person?: string })[] }>({
  roller: 'rollPrisoners',
  effects({ prisoners }, { foes }) {
    const all = prisoners.flatMap((words, index) => (foes[index] ? { ...foes[index], ...words, index } : []));
    const lines = all.flatMap(({ index, name, face, one, tells }): Line[] => [
      {
        path: `${index + 1}/name`,
        otherPaths: [`${index + 1}/face`],
        label: 'Prisoner',
        text: name,
        detail: joined([one !== name && one, face]),
        player: name,
      },
      { path: `${index + 1}/tells`, label: 'Can tell', text: tells },
    ]);
    const names = all.map(({ name }) => name);
    const who = names.length > MOST_NAMED ? counted(names.length, 'prisoner') : `${listed(names)} prisoner`;
    const display = partyDisplay(`Took ${who}`, true);
    return {
      display: { ...display, place: 'Prisoners', lines },
      facts: all.flatMap((prisoner): Fact[] => {
        const { key, index, name, face, tells, one, many, person } = prisoner;
        return [
          conditionFact(prisoner, 'captured'),
          { is: 'imprisoned', key, index, name, face, tells, one, many, person },
        ];
      }),
    };
  },
});

/** The city's troops have no people of their own, and take human names. */
const peopleOf = ({ side: { band } }: Foe): string =>
  band.sort?.startsWith('troop/') ? 'Emberi' : (band.creature?.name ?? band.seeming?.one ?? band.one);

/** Names the table of faces for a foe, by what it seems to be. A beast gets no face. */
function facesOf(library: Library, { side: { band } }: Foe): string | undefined {
  if (!band.thinks) return undefined;
  const [table = '', id] = band.sort?.split('/') ?? [];
  const { kind, hd } = library.tables.get(table)?.rows.find((row) => row.id === id)?.creature ?? {};
  const { one } = band.seeming ?? band;
  const isHuman = table === 'troop' || one === 'stranger' || kind === 'ship' || (kind === 'people' && !!hd);
  return isHuman ? humanFaces(band.sort) : one;
}

export const takePrisoners =
  (fight: EntryId, chosen: Foe[]): Move =>
  (context) => {
    const foes = chosenAmong(helplessIn(context.world, fight), chosen);
    if (foes.length === 0) return context.tell('None of them is helpless now.');
    if (foes.length + prisonersOf(context.world).length > MOST_PRISONERS)
      return context.tell(
        `The party can keep ${MOST_PRISONERS} prisoners. In a fight, “1-5 prisoners” takes a few.`,
      );
    const inputs = {
      captives: foes.map((foe) => ({
        people: peopleOf(foe),
        name: speakerName(context, foe),
        ...(foe.speaker ? { face: foe.speaker.face } : { faces: facesOf(context.library, foe) }),
      })),
      foes: foes.map((foe) => ({ ...fighterSnapshot(foe), person: foe.speaker?.person })),
    };
    roll(CAPTURE, inputs, { partOf: fight })(context);
  };

/** A speaker who has a page goes by the name on it. */
export const prisonerName = (view: View, { person = '', name }: Prisoner): string =>
  personPage(view, person)?.name ?? name;

export const renamePrisoner = ({ entry, index }: Prisoner, typed: string): Move =>
  withInputs<InputsOf<'rollPrisoners'>>(entry, ({ captives }) => ({
    captives: captives.map((captive, at) => (at === index ? { ...captive, name: nameFrom(typed) } : captive)),
  }));

export type Release = 'freed' | 'ransomed' | 'slain';

/** Takes a prisoner off the party's list. `more` ends the sentence in the log, and `facts` go with it. */
export function release(
  context: MoveContext,
  prisoner: Prisoner,
  how: Release,
  more = '',
  ...facts: Fact[]
): void {
  if (!prisonersOf(context.world).some(({ key }) => key === prisoner.key)) return;
  const creature = { ...prisoner, damage: 0, isNamed: prisoner.one === prisoner.name || undefined };
  const headline = capital(`${how === 'slain' ? 'killed' : how} ${prisonerName(context, prisoner)}${more}`);
  context.log({
    move: 'release',
    aside: true,
    display: { ...partyDisplay(headline, true), place: 'Prisoners', lines: [] },
    facts: [recoveryFact(creature, 'captured'), conditionFact(creature, how), ...facts],
  });
}

export const releasePrisoner =
  (prisoner: Prisoner, how: Release): Move =>
  (context) =>
    release(context, prisoner, how);
