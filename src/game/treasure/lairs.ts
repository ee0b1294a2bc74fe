import { rerun } from '../../engine/revise';
import { setFields, writtenPage } from '../binder';
import {
  diceSource,
  factsIn,
  followUp,
  followUpOf,
  heldIn,
  logRoll,
  reviseEntry,
  throwDice,
  type Fact,
  type Move,
} from '../core';
import { noteCreature } from '../creatures';
import { HOARD } from './hoards';

/** Rolls a band's lair treasure, only once. On the map, the lair is pinned where the band was met. */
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

/** Rerolls a lair's hoard with another treasure type. */
const changeLairType = (id: string, type: string): Move =>
  reviseEntry(
    id,
    (roll, context) =>
      rerun(context.library, { ...roll, throws: [] }, { ...roll.inputs, type }, diceSource(context)),
    [''],
  );

/** Remembers a creature's treasure type, on its page if it has one, and rolls or rerolls this band's lair with it. */
export const chooseLair =
  (entry: string, band: string, name: string, type: string): Move =>
  (context) => {
    const lair = followUpOf(context.world, 'lair', band);
    (lair ? changeLairType(lair.entry, type) : rollLair(entry, band, type))(context);
    const { page } = heldIn(context.entry(entry), 'band').find(({ id }) => id === band) ?? {};
    (page && writtenPage(context, page)
      ? setFields(page, { treasure: type })
      : noteCreature(name, { lair: type }))(context);
  };
