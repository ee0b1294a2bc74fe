import { isSameHex, type Hex } from '../../engine/region';
import { capital, joined, lowerThe, type View, type ViewWithSettings } from '../core';
import { outdoorsOf, underWay, type Journey } from '../party';
import { hexName, marshMapOf, nameOfHex, pinsIn } from '../region';
import { forecastOf, NEVER_ARRIVES } from './forecast';
import { journeyAhead, stopsLeft } from './planning';

// These words are for the referee alone. They name hidden places, and say where a lost party really is.

/** Names a hex as the end of a journey, in the middle of a sentence: "the Drowned Mill", or "hex 0707". */
export function goalName(view: View, hex: Hex): string {
  const map = marshMapOf(view);
  const name = map && (nameOfHex(view, map, hex) ?? pinsIn(view, map, hex).find((pin) => pin.name)?.name);
  return name === undefined ? hexName(hex) : lowerThe(name);
}

/** Returns the hex for which the party is making, even if it is lost. A journey by legs has none. */
export function goalHex(view: ViewWithSettings): Hex | undefined {
  const journey = underWay(view.world);
  return journey?.legs[0]?.hex && stopsLeft(view, journey).at(-1);
}

export function goalOf(view: ViewWithSettings, journey: Journey): string {
  const hex = goalHex(view);
  return hex ? goalName(view, hex) : (journey.goal ?? 'the end of the route');
}

function positionIn({ world }: View, { legs, leg }: Journey): string {
  const { hex, believed } = outdoorsOf(world);
  if (!hex || !legs[0]?.hex) return `Leg ${leg + 1} of ${legs.length}`;
  const isLost = believed && !isSameHex(believed, hex);
  return joined([capital(hexName(hex)), isLost && `lost (they think ${hexName(believed)})`]);
}

/** Sums up the journey under way, if there is one: "Hex 0707 · to the Drowned Mill, 2 days". */
export function journeyStatus(view: ViewWithSettings): string | undefined {
  const [journey, ahead] = [underWay(view.world), journeyAhead(view)];
  if (!journey || !ahead) return undefined;
  const [goal, { hex, believed }] = [goalOf(view, journey), outdoorsOf(view.world)];
  const isInLastHex = hex && !believed && goal === hexName(hex);
  const heading = `${positionIn(view, journey)} · to ${isInLastHex ? 'the far side of this hex' : goal}`;
  if (typeof ahead === 'string') return `${heading}. ${ahead}`;
  const forecast = forecastOf(view, ahead);
  return joined(
    [
      `${heading}, ${forecast?.takes ?? `but ${NEVER_ARRIVES}`}`,
      view.world.marsh.marching === 'camped' && 'camped',
      forecast?.tooFew !== undefined && 'too little food',
    ],
    ' · ',
  );
}
