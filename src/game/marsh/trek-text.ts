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
  /** The `goal` is a place on the way, and the rest of the journey waits. */
  hasHalted?: boolean;
  /** This says how a lost party found its bearings on this march, such as "come to a road". */
  bearings?: string;
  /** The party will stray when it leaves its hex. */
  willStray?: boolean;
  /** These are the miles of the whole travel day, with this march's. */
  milesToday: number;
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

/** Returns the lines that say whether the party is lost. The first holds the morning's throws. */
function bearingsLines({ strays }: Trek, { hex, believed, bearings, willStray }: Wayfaring): Line[] {
  const isBack = !willStray && !believed && !bearings;
  const lost = joined(
    [
      strays &&
        joined([
          `They ${willStray ? 'will stray' : 'stray'} to the ${strays}`,
          isBack && 'back onto their way',
        ]),
      hex && believed && `They think that they are in ${hexName(believed)}`,
    ],
    '. ',
  );
  const [path, rulings] = ['bearings', ['S82']];
  const lines: Line[] = lost ? [{ path, label: 'Lost', text: lost, rulings }] : [];
  if (bearings) {
    const text = `They ${bearings}, and learn where they are`;
    lines.push({ path: lost ? '_found' : path, label: 'Bearings', text, player: text, rulings });
  }
  return lines.length > 0 ? lines : [{ path, label: 'Bearings', text: 'They keep their way', minor: true }];
}

function foodLines({ foraged }: Trek, { food }: Wayfaring): Line[] {
  if (!food) return [];
  const text = joined([
    capital(`${foodWords(food.rations, food.mouths)} left`),
    foraged && `${counted(foraged, 'ration')} foraged`,
  ]);
  return [{ path: 'food', label: 'Food', text, player: text, rulings: ['S83'] }];
}

const WHY_IT_STAYS = {
  elsewhere: 'The party is elsewhere, and stays there',
  withoutRoute: 'No route is chosen, so the party stays where it is',
  cutOff: 'The way ahead is cut off, so the party stays where it is',
};

/** Builds the display for a party on the map that does not move. */
function stayingDisplay(display: Display, trek: Trek, way: Wayfaring): Display {
  const { stays = 'withoutRoute', cutOffBy, food } = way;
  const text = joined([WHY_IT_STAYS[stays], stays === 'cutOff' && cutOffBy], '. ');
  const lines = [...display.lines, { path: '_route', label: 'Route', text }];
  const headline = `Quiet: the party stays where it is, ${span(trek.stretches[0]?.from ?? trek.time, trek.time)}`;
  const words = !trek.encounter && {
    headline: joined([headline, foodWarning(food)], '; '),
    players: display.players && { ...display.players, headline },
  };
  const stayed = { ...display, lines, ...words };
  return stays === 'elsewhere' ? asSecret(stayed) : stayed;
}

const foodWarning = (food: Wayfaring['food']): string | false | undefined =>
  food?.isLow && (food.rations > 0 ? `food for ${foodWords(food.rations, food.mouths)}` : 'the food is gone');

export function trekDisplay(march: Display, trek: Trek, way: Wayfaring): Display {
  const { hex, believed, goal, bearings, food } = way;
  const lines = [...march.lines, ...bearingsLines(trek, way), ...foodLines(trek, way)];
  const display = inHex({ ...march, lines }, hex, believed);
  if (way.stays) return stayingDisplay(display, trek, way);
  if (trek.encounter)
    return bearings
      ? { ...display, brief: `${display.brief ?? display.headline}; they find their bearings` }
      : display;
  const sky = lowerFirst(trek.stretches[0]?.weather.text ?? '');
  const warning = foodWarning(food);
  const news = goal
    ? `${way.hasHalted ? 'Stopped' : 'Arrived'} at ${goal}`
    : bearings && 'They find their bearings';
  const made = way.milesToday > 0 ? `: ${miles(way.milesToday)} today` : '';
  const theirs = news ? `${news}${made}` : march.headline;
  const headline = joined(
    [
      goal && believed ? `They think that they have reached ${goal}${made}` : theirs,
      believed && !goal && 'lost',
      warning,
    ],
    '; ',
  );
  return {
    ...display,
    headline,
    brief: news
      ? undefined
      : capital(
          joined(
            [trek.miles ? miles(trek.miles) : 'in camp', (believed ?? way.willStray) && 'lost', warning, sky],
            '; ',
          ),
        ),
    players: display.players && { ...display.players, headline: theirs },
  };
}
