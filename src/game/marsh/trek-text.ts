import type { Trek } from '../../engine/marsh';
import type { Hex } from '../../engine/region';
import { capital, counted, joined, lowerFirst, miles, span, type Display, type Line } from '../core';
import { asSecret } from '../encounter';
import { hexName } from '../region';
import type { Staying } from './march-rolls';

export const foodWords = (rations: number, mouths: number): string =>
  rations <= 0 ? 'none' : rations < mouths ? 'less than a day' : counted(Math.floor(rations / mouths), 'day');

/** Holds the map position and the food that a march's text reports. */
export interface Wayfaring extends Staying {
  hex?: Hex;
  believed?: Hex;
  /** This names the party's destination, once it has arrived. */
  goal?: string;
  /** This is the food that is left after the day's meal. */
  food?: { rations: number; mouths: number; isLow: boolean };
}

export const inHex = (display: Display, hex?: Hex, believed = hex): Display => ({
  ...display,
  place: joined([display.place, hex && hexName(hex)]),
  players: display.players && {
    ...display.players,
    place: joined([display.players.place, believed && hexName(believed)]),
  },
});

function linesOf({ strays, foraged }: Trek, { hex, believed, food }: Wayfaring): Line[] {
  const lost =
    hex &&
    believed &&
    `${strays ? `They stray to the ${strays}. ` : ''}They think that they are in ${hexName(believed)}`;
  const bearings = lost || (strays ? `They will stray to the ${strays}` : '');
  const left =
    food &&
    joined([
      capital(`${foodWords(food.rations, food.mouths)} left`),
      foraged && `${counted(foraged, 'ration')} foraged`,
    ]);
  return [
    {
      path: 'bearings',
      label: bearings ? 'Lost' : 'Bearings',
      text: bearings || 'They keep their way',
      ...(bearings ? { rulings: ['S82'] } : { minor: true as const }),
    },
    ...(left ? [{ path: 'food', label: 'Food', text: left, player: left, rulings: ['S83'] }] : []),
  ];
}

/** Builds the display for a party on the map that does not move. */
function stayingDisplay(display: Display, trek: Trek, { stays, food }: Wayfaring): Display {
  const isElsewhere = stays === 'elsewhere';
  const text = isElsewhere
    ? 'The party is elsewhere, and stays there'
    : 'No route is chosen, so the party stays where it is';
  const lines = [...display.lines, { path: '_route', label: 'Route', text }];
  const headline = `Quiet: the party stays where it is, ${span(trek.stretches[0]?.from ?? trek.time, trek.time)}`;
  const words = !trek.encounter && {
    headline: joined([headline, foodWarning(food)], '; '),
    players: display.players && { ...display.players, headline },
  };
  const stayed = { ...display, lines, ...words };
  return isElsewhere ? asSecret(stayed) : stayed;
}

const foodWarning = (food: Wayfaring['food']): string | false | undefined =>
  food?.isLow && (food.rations > 0 ? `food for ${foodWords(food.rations, food.mouths)}` : 'the food is gone');

export function trekDisplay(march: Display, trek: Trek, way: Wayfaring): Display {
  const { hex, believed, goal, food } = way;
  const display = inHex({ ...march, lines: [...march.lines, ...linesOf(trek, way)] }, hex, believed);
  if (way.stays) return stayingDisplay(display, trek, way);
  if (trek.encounter) return display;
  const sky = lowerFirst(trek.stretches[0]?.weather.text ?? '');
  const warning = foodWarning(food);
  const theirs = goal ? `Arrived at ${goal}` : march.headline;
  const headline = joined(
    [goal && believed ? `They think that they have reached ${goal}` : theirs, warning],
    '; ',
  );
  return {
    ...display,
    headline,
    brief: goal
      ? undefined
      : capital(
          joined(
            [trek.miles ? miles(trek.miles) : 'in camp', (believed ?? trek.strays) && 'lost', warning, sky],
            '; ',
          ),
        ),
    players: display.players && { ...display.players, headline: theirs },
  };
}
