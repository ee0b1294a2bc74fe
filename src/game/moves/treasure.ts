import { guardianPath } from '../../display/hoard';
import { lairDisplay, mapDisplay } from '../../display/treasure';
import { isWithin, Recorder } from '../../engine/dice';
import { runRoller } from '../../engine/roll';
import type { Hoard, TreasureMap } from '../../engine/treasure';
import type { Move, MoveContext } from '../desk';
import { factsIn, type Fact } from '../facts';
import { heldIn, type Unnamed } from '../holdings';
import { bandOf, hoardEntities, reactionEntity, speakerEntities } from '../holdings-of';
import { defineRoll, logRoll, rollOf, throwDice } from '../rolling';
import { followUp } from './follow-up';

export const worthOf = ({ valueGp }: Hoard, among: { type?: string; level?: number }): Unnamed => ({
  is: 'worth',
  path: '',
  origin: '',
  value: valueGp,
  ...among,
});

export const HOARD = defineRoll({
  roller: 'rollHoard',
  inputs: ({ settings }, { type, owner }: { type: string; owner?: string }) => ({
    type,
    owner,
    switches: settings.switches,
  }),
  effects: (hoard, inputs, setting) => ({
    display: lairDisplay(hoard, inputs, setting),
    holds: [...hoardEntities(setting, hoard), worthOf(hoard, { type: inputs.type })],
  }),
});

export const MAP_END = defineRoll({
  roller: 'rollMap',
  inputs: ({ settings: { switches, party } }, { at }: { at: string }) => ({ at, switches, party }),
  effects: (map, inputs, setting) => ({
    display: mapDisplay(map, inputs, setting),
    facts: [{ is: 'met' }],
    holds: [
      bandOf(map.guardian, guardianPath(map)),
      ...(map.meeting
        ? [
            ...speakerEntities(map.meeting, map.guardian),
            reactionEntity('', map.meeting, map.guardian, inputs),
          ]
        : []),
      ...hoardEntities(setting, map.hoard),
    ],
  }),
});

/** A band has one lair, which on the map is where the band was met. */
export const rollLair = (entry: string, band: string, type: string): Move =>
  followUp('lair', entry, band, (context, entity, extras) => {
    const owner = entity.is === 'band' ? entity.creature?.name : undefined;
    const pins = factsIn(context.entry(entry), 'here').map(({ hex }): Fact => ({
      is: 'pinned',
      pin: { hex, kind: 'lair', name: `${owner ?? 'A'} lair`, entry },
    }));
    const dice = throwDice(context, HOARD, HOARD.inputs(context, { type, owner }));
    logRoll(context, HOARD, dice, { ...extras, facts: [...(extras.facts ?? []), ...pins] });
  });

function mapAt(value: unknown, path: string): TreasureMap | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if ('guardian' in value && 'path' in value && value.path === path) return value as TreasureMap;
  return Object.values(value).reduce<TreasureMap | undefined>(
    (found, part) => found ?? mapAt(part, path),
    undefined,
  );
}

/** What the map leads to was rolled with it (T10), so its dice move to the new entry, where alone they change. */
export const followMap = (entry: string, map: string): Move =>
  followUp('map', entry, map, (context: MoveContext, { path }, extras) => {
    const source = rollOf<'rollMap'>(context, entry);
    if (!mapAt(source.result, path)) throw new Error('That map is no longer in this hoard.');
    const throws = source.throws.filter((made) => made.path !== path && isWithin(made.path, path));
    // A map's first throw is the one for its kind, named `map`.
    const at = throws[0]?.path.replace(/\/map$/, '') ?? path;
    const inputs = { at, switches: source.inputs.switches, party: context.settings.party };
    const met = runRoller(
      context.library,
      MAP_END.roller,
      inputs,
      new Recorder(context.input.seed, undefined, throws),
    );
    const guardians = heldIn(context.entry(entry), 'band');
    const adopt = (entity: Unnamed): Unnamed => ({
      ...entity,
      id: guardians.find(({ is, origin }) => is === entity.is && origin === entity.origin)?.id,
    });
    logRoll(context, MAP_END, met, { ...extras, adopt });
  });
