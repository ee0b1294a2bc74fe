import {
  currentDisplay,
  isBeingRun,
  isKnownToPlayers,
  logRoll,
  lowerThe,
  playersLines,
  throwDice,
  type Entry,
  type Fact,
  type Move,
  type MoveContext,
} from '../core';
import type { Offer } from '../marsh';
import type { Pin } from '../region';
import { atThisHour } from './look';
import { VILLAGE } from './rolling';
import { isDeserted } from './surroundings';
import { isOpenlyAt, isVillage, rolledVillage, villageName, villagePin, type VillagePin } from './villages';
import { isWrittenUp } from './written';

/** Tells the players of a village that was prepared, as of now and not of the day on which it was rolled. */
function reveal(context: MoveContext, entry: Entry, facts: Fact[]): void {
  const display = currentDisplay(context, entry);
  const { place = '', headline = '' } = display.players ?? {};
  const lines = playersLines(display).map((line) => ({
    ...line,
    text: atThisHour(context, entry, line.text),
  }));
  const metNow = { place, headline, lines, isEncounter: false };
  context.logHidden(
    'mark',
    place,
    `coming to ${headline}`,
    { is: 'seen', entry: entry.id, seen: true, metNow },
    ...facts,
  );
}

/**
 * Shows a village, and rolls it if that has not been done. It is secret unless the party is there. `march` is
 * the entry that has just brought the party.
 */
export const openVillage =
  (id: string, march?: Entry): Move =>
  (context) => {
    const [pin, known] = [villagePin(context, id), rolledVillage(context, id)];
    if (!pin) return context.tell('That village is no longer on the map.');
    const facts: Fact[] = march ? [{ is: 'reached', march: march.id, hex: pin.hex }] : [];
    if (known) {
      if (isOpenlyAt(context, pin) && !isKnownToPlayers(context.world, known.entry))
        reveal(context, context.entry(known.entry), facts);
      return context.show(known.entry);
    }
    const [{ input, outcome }, entry] = [context, context.onceId('village', id)];
    const { stage } = outcome;
    const dice = throwDice(
      context,
      VILLAGE,
      VILLAGE.inputs(context, { pin: id }),
      `${input.seed} village ${pin.hex.join()} ${pin.name}`,
    );
    logRoll(context, VILLAGE, dice, { id: entry, facts });
    outcome.stage = stage;
  };

/** Tests whether the result has something that must stay in it: an encounter, an event or a page with words on it. */
function isResultTaken(context: MoveContext, pin: VillagePin, march?: Entry): boolean {
  const { selected } = context.outcome;
  if (march && isBeingRun(context.game, march)) return true;
  if (selected?.kind === 'page') return selected.id !== (pin.page ?? pin.id) || isWrittenUp(context, pin);
  return selected?.kind === 'entry' && selected.id !== march?.id;
}

/** Opens each village that the party has come to. One that the referee has written up is rolled only if they ask. */
export function arriveAtVillages(context: MoveContext, pins: Pin[], march?: Entry): Offer[] {
  return pins.filter(isVillage).flatMap((pin): Offer[] => {
    if (isDeserted(context, pin)) return [];
    const [name, move] = [lowerThe(villageName(pin)), openVillage(pin.id)];
    if (!rolledVillage(context, pin.id) && isWrittenUp(context, pin))
      return [{ label: `Roll the rest of ${name}`, move }];
    const [isTaken, { selected }] = [isResultTaken(context, pin, march), context.outcome];
    openVillage(pin.id, march)(context);
    if (!isTaken) return [];
    context.outcome.selected = selected;
    return [{ label: `Go into ${name}`, move }];
  });
}
