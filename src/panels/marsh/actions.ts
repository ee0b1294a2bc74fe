import { marchesIn, paceOf, TERRAINS, VIAS, type Ground } from '../../engine/marsh/ground';
import { groundOf, hasArrived, type Marching } from '../../engine/marsh/route';
import type { TravelInputs } from '../../engine/marsh/travel';
import { hourOf, periodName } from '../../engine/time';
import { getPref, setPref } from '../../store/prefs';
import type { Campaign, Journey } from '../../store/records';
import { circumstances, roll } from '../../store/rolling';
import { getState, libraryOf } from '../../store/state';

export const underWay = ({ world: { journey } }: Campaign): Journey | undefined =>
  journey && !hasArrived(journey) ? journey : undefined;

/** A journey's ground while there is one, and otherwise the panel's. */
export function groundNow(campaign: Campaign): Ground {
  const journey = underWay(campaign);
  if (journey) return groundOf(journey);
  const terrain = TERRAINS.find((name) => name === getPref<string>('terrain', '')) ?? 'marshland';
  return {
    terrain,
    via: VIAS.find((name) => name === getPref<string>('via', '')),
    rough: getPref('rough', false),
  };
}

export function setGround({
  terrain,
  via = '',
  rough = false,
}: Omit<Ground, 'via'> & { via?: string }): void {
  for (const [id, value] of Object.entries({ terrain, via, rough })) setPref(id, value);
}

export const marchingNow = (): Marching => getPref<Marching>('marching', 'usual');

export function isCamped(campaign: Campaign): boolean {
  const usually = marchesIn(
    periodName(campaign.world.time),
    groundNow(campaign),
    paceOf(libraryOf(getState()), campaign),
  );
  return marchingNow() === 'camped' || (marchingNow() === 'usual' && !usually);
}

export const travel = (until: TravelInputs['until']): Promise<unknown> =>
  roll('travel', (campaign) => {
    const route = underWay(campaign);
    // A party that stayed in camp would never arrive.
    const marching = until === 'arrival' && marchingNow() === 'camped' ? 'usual' : marchingNow();
    const { pace, world } = campaign;
    const goal = until === 'arrival' && !route ? 'period' : until;
    return {
      ...groundNow(campaign),
      ...circumstances(campaign),
      pace,
      checked: world.checked,
      route,
      marching,
      until: goal,
    };
  });

export const encounterNow = (): Promise<unknown> =>
  roll('rollMarshEncounter', (campaign) => {
    const { time, ...rest } = circumstances(campaign);
    return { ...groundNow(campaign), ...rest, hour: hourOf(time), camped: isCamped(campaign) };
  });
