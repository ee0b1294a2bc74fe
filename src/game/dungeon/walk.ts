import { areaOfRoom } from '../../engine/dungeon';
import { isSameHex } from '../../engine/region';
import type { Desk, Move } from '../desk';
import { heldIn } from '../holdings';
import { marshMapOf } from '../marsh/map';
import { rolledPin } from '../marsh/pins';
import { standingIn } from '../marsh/standing';
import { isLive } from '../records/schemas';
import { logRoll, throwDice, viewOf } from '../rolling';
import type { Below } from '../world';
import { DELVE } from './delving';
import { levelAt, levelUnder } from './extend';
import { entranceOf, partyBelow, sitesOf, stairsArea, type Level } from './level';
import { visitedAreas } from './rooms';
import { routeThrough, spotAt, stepInto, type Route } from './route';

// Moving the party below ground.

/** Both ends, and the levels between. */
function levelsBetween(desk: Desk, from: Level, to: Level): Level[] {
  if (from.site === to.site) return [from];
  const between = sitesOf(desk.world, from.dungeon)
    .filter(({ depth }) => (depth - from.depth) * (depth - to.depth) < 0)
    .map(({ site }) => levelAt(desk, site));
  return [from, ...(from.depth < to.depth ? between : between.reverse()), to];
}

const topOf = (desk: Desk, level: Level): Level =>
  levelAt(desk, sitesOf(desk.world, level.dungeon)[0]?.site ?? level.site);

/** A party that has never found the stairs down is taken to have come some other way. */
function wayIn(desk: Desk, to: Level): Level {
  const top = topOf(desk, to);
  return visitedAreas(desk.world, top.entry, top.plan).has(stairsArea(top.plan, 'down') ?? -1) ? top : to;
}

function belowIn({ world }: Desk, { dungeon }: Level): Below | undefined {
  const below = partyBelow(world);
  return below && world.levels.get(below.site)?.dungeon === dungeon ? below : undefined;
}

/** The entry that already has the party at this door, if it has done nothing below ground since. */
function stoppedAt({ books, campaign }: Desk, below: Below, door: number): string | undefined {
  const last = books
    .session(campaign.session)
    .findLast((entry) => isLive(entry) && entry.move === DELVE.roller);
  const [visit] = last ? heldIn(last, 'visit') : [];
  return visit?.site === below.site && visit.area === below.area && visit.door === door
    ? last?.id
    : undefined;
}

function go(desk: Desk, start: Level, below: Below | undefined, route: Route, leaves?: boolean): void {
  const stopped = below && route.door && route.steps.length === 0 && stoppedAt(desk, below, route.door.door);
  if (stopped) return desk.show(stopped);
  const from = spotAt(desk, start, below?.area ?? entranceOf(start.plan));
  const hex = marshMapOf(desk) && rolledPin(viewOf(desk), start.dungeon)?.hex;
  // Whoever goes in is in its hex, and is there on coming out.
  const facts = hex && !below && !isSameHex(hex, desk.world.hex) ? standingIn(desk, hex) : [];
  const inputs = DELVE.inputs(desk, {
    doing: 'walk',
    from,
    below,
    ...route,
    leaves,
    creatures: start.creatures,
  });
  desk.goOnFrom(logRoll(desk, DELVE, throwDice(desk, DELVE, inputs), { facts }));
  if (hex && leaves && !desk.world.below) desk.outcome.stage = 'marsh';
}

/** With no walk before it. A new room still takes its turn. */
export const putParty =
  (site: string, room: number): Move =>
  (desk) => {
    const level = levelAt(desk, site);
    const below = belowIn(desk, level);
    const visited = visitedAreas(desk.world, level.entry, level.plan);
    const steps = [stepInto(desk, level, areaOfRoom(level.plan, room), 0, visited)];
    go(desk, below ? levelAt(desk, below.site) : level, below, { steps });
  };

function walk(desk: Desk, to: Level, area: number): void {
  const below = belowIn(desk, to);
  const room = to.plan.areas[area]?.room ?? 1;
  if (below?.site === to.site && below.area === area) return;
  // On a picture the referee knows the way, and the page does not.
  if (to.picture) return putParty(to.site, room)(desk);
  const start = below ? levelAt(desk, below.site) : wayIn(desk, to);
  const route = routeThrough(desk, levelsBetween(desk, start, to), below?.area, area);
  if (route) return go(desk, start, below, route);
  desk.tell(`The party knows no way to room ${room}: it has yet to find a secret door.`, {
    label: 'Put the party there',
    move: putParty(to.site, room),
  });
}

export const walkTo =
  (site: string, room: number): Move =>
  (desk) => {
    const level = levelAt(desk, site);
    walk(desk, level, areaOfRoom(level.plan, room));
  };

/** Runs a move that needs the party to be below ground. */
export const whileBelow =
  (move: (desk: Desk, level: Level, below: Below) => void): Move =>
  (desk) => {
    const below = partyBelow(desk.world);
    if (below) move(desk, levelAt(desk, below.site), below);
    else
      desk.tell('The party is not in a dungeon. Choose a room on the map, and press Enter to take it there.');
  };

export const wayOut: Move = whileBelow((desk, level, below) => {
  const top = topOf(desk, level);
  const route = routeThrough(desk, levelsBetween(desk, level, top), below.area, entranceOf(top.plan));
  if (route) return go(desk, level, below, route, !route.door);
  desk.tell('The party knows no way out: it has yet to find a secret door.', {
    label: 'Put the party outside',
    move: whileBelow((again, on, at) => go(again, on, at, { steps: [] }, true)),
  });
});

export const takeStairs = (way: 'up' | 'down'): Move =>
  whileBelow((desk, level) => {
    if (way === 'down') {
      const next = levelUnder(desk, level);
      return walk(desk, next, entranceOf(next.plan));
    }
    const above = sitesOf(desk.world, level.dungeon).findLast(({ depth }) => depth < level.depth);
    if (!above) return wayOut(desk);
    const next = levelAt(desk, above.site);
    walk(desk, next, stairsArea(next.plan, 'down') ?? entranceOf(next.plan));
  });
