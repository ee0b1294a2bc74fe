import { lengthOfRest } from '../../engine/ledger';
import { isSameHex } from '../../engine/region';

import {
  counted,
  dayAndTime,
  defineRoll,
  joined,
  roll,
  type Fact,
  type Line,
  type Move,
  type View,
} from '../core';
import { priceOf, ratesIn } from '../goods';
import { rosterOf, underWay } from '../party';
import { hexNow, marshMapOf, pinsIn, whereIsParty } from '../region';
import { circumstances, shiftLines, timePassed } from '../weather';
import { overspent, paying } from './payments';
import { restWords, type RestLeft } from './rest-left';

/** Tests whether the party is in the city or a village. One that has never set out counts as being in the city. */
export function isInTown(view: View): boolean {
  const { kind } = whereIsParty(view);
  if (kind === 'ward' || kind === 'below') return kind === 'ward';
  const [hex, map] = [hexNow(view), marshMapOf(view)];
  if (!hex || !map) return kind === 'hex' && !view.world.party.hasMarched;
  // A party that is part of the way into a hex has not yet reached what is in it, except what it met there.
  const villages = pinsIn(view, map, hex).filter(({ kind }) => kind === 'village' || kind === 'town');
  if (underWay(view.world)?.miles) return villages.some(({ rolled }) => rolled);
  const hasLodging = villages.length > 0;
  return hasLodging || isSameHex(hex, map.region.city);
}

interface Bills {
  /** These are the ids of the wounded members, in the same order as the roller's `wounded`. */
  members: string[];
  upkeep: number;
  wages: number;
  payment: Fact<'paid'>;
  warning?: string;
  daysPaid?: number;
  /** The referee has vouched for lodging outside any town. */
  isInWild?: boolean;
}

const stoppedLine = (time: number, { days }: RestLeft): Line => ({
  path: '_stopped',
  label: 'Stopped',
  text: `${dayAndTime(time)}, with ${counted(days, 'day')} to go`,
  rulings: ['S208'],
  fleeting: true,
});

type RestRequest = Pick<RestLeft, 'days'> & Partial<RestLeft>;

/** Rests in town for some days, which heals wounds, pays upkeep and wages, and moves the clock (S113). */
export const DAYS_IN_TOWN = defineRoll<'restDays', RestRequest, Bills>({
  roller: 'restDays',
  inputs(context, { days: asked, begun, daysPaid }) {
    const { campaign, library } = context;
    const { time, weather, switches } = circumstances(context);
    const length = { time, days: asked, begun, stop: context.game.nextStop(context) };
    const { days } = lengthOfRest(length);

    const rules = library.rules('ledger');
    const members = rosterOf(context).living;
    const living = members.map(({ record }) => record);
    const hurt = members
      .map(({ key: id, one: name, full = Infinity, damage }) => ({
        id,
        name,
        damage: Math.min(full, damage),
      }))
      .filter(({ damage }) => damage);
    const eachUpkeep = campaign.upkeep ?? rules.upkeep;
    const upkeepFor = (count: number): number =>
      count * eachUpkeep * living.filter(({ role }) => !role).length;
    const wagesFor = (count: number): number =>
      living.reduce((all, { role, wage = 0 }) => all + (role ? (wage * count) / rules.daysInMonth : 0), 0);
    // The rest is rounded to a copper as a whole, so that it costs the same however often it is stopped.
    const [copperInGold, paid] = [ratesIn(context).gp, daysPaid ?? 0];
    const copperFor = (count: number): number =>
      Math.round((upkeepFor(count) + wagesFor(count)) * copperInGold);
    const cost = priceOf(context, (copperFor(paid + days) - copperFor(paid)) / copperInGold);
    return {
      ...{ ...length, weather, switches, daysPaid, upkeep: upkeepFor(days), wages: wagesFor(days) },
      wounded: hurt.map(({ name, damage }) => ({ name, damage })),
      members: hurt.map(({ id }) => id),
      payment: paying(context, cost),
      warning: overspent(context, cost),
      isInWild: !isInTown(context) || undefined,
    };
  },
  effects(rest, inputs) {
    const { wounded, members, upkeep, wages, payment, warning, daysPaid } = inputs;
    const { days, minutes } = lengthOfRest(inputs);
    const left =
      days < inputs.days
        ? { days: inputs.days - days, begun: minutes, daysPaid: (daysPaid ?? 0) + days }
        : undefined;
    const healed = days > 0 && joined(wounded.map(({ name }, index) => `${name} ${rest.healed[index]}`));
    const rested = { days, upkeep, wages };
    const { headline, bills } = restWords(rested);
    const lines: Line[] = [
      ...(healed
        ? [{ path: 'healing', label: 'Healed', text: healed, player: healed, rulings: ['S113'] }]
        : []),
      ...(bills
        ? [{ path: '_bills', label: 'Paid', text: bills, detail: warning, player: bills, rulings: ['S113'] }]
        : []),
      ...(left ? [stoppedLine(rest.time, left)] : []),
      ...shiftLines(rest.shifts),
    ];
    const place = inputs.isInWild ? 'At safe lodging' : 'In town';
    return {
      display: { panel: 'city', place, headline, players: { place, headline, starts: 'seen' }, lines },
      facts: [
        ...timePassed(inputs, rest),
        ...(left || daysPaid !== undefined ? [{ is: 'restLeft' as const, left, rested }] : []),
        payment,
        ...members.map((who, index): Fact => ({
          is: 'hurt',
          who,
          damage: -(rest.healed[index] ?? 0),
          most: wounded[index]?.damage,
        })),
      ],
    };
  },
});

/** Passes days in town. Elsewhere they would pass with no checks and no food, so the referee must vouch for lodging. */
const restInTown =
  (request: RestRequest): Move =>
  (context) => {
    const move = roll(DAYS_IN_TOWN, request);
    if (isInTown(context)) return move(context);
    if (whereIsParty(context).kind === 'below')
      return context.tell('The party is below ground, so no days pass in town. Lead it out first.');
    context.tell(
      'The party is in the wild, so no days pass in town. Take it to the city or a village first.',
      {
        label: 'It has safe lodging here',
        move,
      },
    );
  };

export const passDaysInTown = (days: number): Move => restInTown({ days });

/** Takes up a rest where an event stopped it. If no time has passed since, the party still has its lodging. */
export const restOn: Move = (context) => {
  const { ledger, clock } = context.world;
  const left = ledger.stoppedRest;
  if (!left) return;
  const isStillLodged = left.stoppedAt === clock.time && whereIsParty(context).kind !== 'below';
  (isStillLodged ? roll(DAYS_IN_TOWN, left) : restInTown(left))(context);
};
