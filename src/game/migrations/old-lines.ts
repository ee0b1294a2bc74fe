import type { Group } from '../../engine/creatures';
import type { Squad } from '../../engine/encounter';
import { lowerFirst, type Display, type Line, type NewRolledEntity } from '../core';
import { nounOf, type Band } from '../creatures';
import type { Goods } from '../goods';
import type { Old, OldEntry, OldLine } from './format-1';

// This file splits a format 1 display into text and rolled entities. Only here is a label read as data.

const wordsOf = (old: OldLine): Line => {
  const { path, also, again, label, text, detail, player, dice, set, rulings, standIn, minor, lines } = old;
  const isWords = !old.find && old.identified === undefined && (!old.tally || 'miles' in old.tally);
  return {
    ...{ path, otherPaths: also, again, label, text, detail, dice, set, rulings, standIn, minor },
    player: isWords ? player : undefined,
    absent: label === 'Not here' || undefined,
    lines: lines?.map(wordsOf),
  };
};

export function displayOf({ display: { panel, place, headline, brief, players, lines } }: OldEntry): Display {
  const told = players && players.starts !== 'unfound' ? { ...players, starts: players.starts } : undefined;
  return { panel, place, headline, brief, players: told, lines: lines.map(wordsOf) };
}

const SORTS = {
  cp: 'cp',
  sp: 'sp',
  gp: 'gp',
  gems: 'gems',
  jewellery: 'jewellery',
  items: 'item',
  maps: 'map',
} as const;

function goodsOn({ tally = {}, text, detail, player = '', identified }: OldLine): Goods {
  const [counted = '', what = 'other'] = Object.entries(SORTS).find(([name]) => name in tally) ?? [];
  const words = { name: text, detail: what === 'map' ? undefined : detail, look: player, told: identified };
  return { what, count: tally[counted] ?? 1, value: tally.value ?? 0, ...words };
}

/** Collects every group or squad with hit points, at any depth of a roll. */
function bodiesIn(value: unknown, into: (Group | Squad)[] = []): (Group | Squad)[] {
  if (typeof value !== 'object' || value === null) return into;
  if ('hitPoints' in value && ('creature' in value || 'troop' in value)) into.push(value as Group | Squad);
  for (const part of Object.values(value)) bodiesIn(part, into);
  return into;
}

function bandOn(
  line: OldLine,
  siblings: OldLine[],
  bodies: (Group | Squad)[],
): NewRolledEntity<Band> | undefined {
  const { path, text, creature } = line;
  // An encounter names its creature on one line, and gives the hit points on another.
  if (!creature && (!line.hp || !text)) return undefined;
  const shown = line.hp ? line : siblings.find((other) => other.hp && !other.text);
  const origin = shown?.hp?.path.replace(/\/hp$/, '');
  const body = bodies.find((one) => (origin ? one.path === origin : 'from' in one && one.from === path));
  const name = lowerFirst(creature?.name ?? text.replace(/,.*/, ''));
  const [one, many] = !body
    ? [name, `${name}s`]
    : 'troop' in body
      ? [body.troop.name, body.troop.plural]
      : [nounOf(body, 1), nounOf(body, 2)];
  const guise = line.player?.replace(/^[\d,]+ /, '');
  return {
    ...{ is: 'band', path: shown?.path ?? path, origin: origin ?? body?.path ?? path, one, many },
    hitPoints: shown?.hp?.values ?? [],
    creature: creature && { ...creature, path },
    seeming: guise ? { one: guise, many: guise } : undefined,
  };
}

interface Within {
  hoard?: string;
  room?: number;
  beyond?: string;
}

export function entitiesOf({ display }: OldEntry, roll?: Old['rolls'][number]): NewRolledEntity[] {
  const bodies = bodiesIn([roll?.result, roll?.inputs]);
  const { party } = (roll?.inputs ?? {}) as { party?: { charisma?: number } };
  const walk = (lines: OldLine[] = [], { hoard, room, beyond }: Within): NewRolledEntity[] =>
    lines.flatMap((line, index) => {
      const { path, offer, situation: modifiers = [] } = line;
      const own: NewRolledEntity[] = [];
      const here = { path, origin: path, room: offer === 'room' ? index + 1 : room };
      const band = bandOn(line, lines, bodies);
      if (band) own.push({ ...band, room, beyond });
      else if (hoard !== undefined && line.player)
        own.push({ is: 'pile', ...here, hoard, goods: goodsOn(line) });
      if (offer === 'room') own.push({ is: 'room', ...here });
      if (offer === 'reroll') own.push({ is: 'check', path: '', origin: '' });
      if (offer === 'reaction') {
        const bore = modifiers.includes('charisma') ? { charisma: party?.charisma } : {};
        own.push({ is: 'reaction', ...here, modifiers, party: bore });
      }
      const below = {
        hoard: line.find ? path : hoard,
        room: here.room,
        beyond: offer === 'map' ? path : beyond,
      };
      return [...own, ...walk(line.lines, below)];
    });
  const holds = walk(display.lines, { hoard: display.players?.starts === 'unfound' ? '' : undefined });
  const { among, tally } = display;
  return among ? [...holds, { is: 'worth', path: '', origin: '', value: tally.value ?? 0, ...among }] : holds;
}
