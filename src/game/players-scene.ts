import { goodsSeen } from '../display/finds';
import { allLines } from '../display/form';
import { magicWords, valuablesWords } from '../display/goods';
import { whereIn } from '../display/level';
import { capital, counted, dayAndTime, joined } from '../display/words';
import { grouped } from '../engine/common';
import { weatherAt } from '../engine/weather';
import type { RecordReader } from './books';
import { entitiesOfKind } from './campaign';
import { creaturesOf, memberOf } from './creatures';
import { editOf, levelIn, partyBelow } from './dungeon/level';
import { contentsOf, holderOf } from './dungeon/rooms';
import { seenLevel, type SeenLevel } from './dungeon/seen';
import { foesOf } from './fight/foes';
import { ledgerOf } from './ledger/ledger';
import { coinWords, type Counting } from './ledger/purse';
import { marshMapOf } from './marsh/map';
import { seenMarsh, type SeenMarsh } from './marsh/seen';
import { isNote } from './moves/sundries';
import type { View } from './rolling';
import { currentDisplay, hasRow } from './telling';

/** All that the players' window is given. It is built up from what they know, never by hiding the rest. */
export interface PlayersWindowView {
  when: string;
  weather: string;
  level?: SeenLevel;
  marsh?: SeenMarsh;
  /** What is in front of them. */
  facing?: { caption: string; headline: string; lines: string[] };
  party: { name: string; health: string; isDown: boolean }[];
  carried: string[];
}

type Watching = Counting & { records: RecordReader; view: View };

function fightFacing({ world }: Watching): PlayersWindowView['facing'] {
  if (!world.fight) return undefined;
  const foes = foesOf(world, world.fight).map(({ side: { band }, condition }) => {
    const { one, many } = band.seeming ?? band;
    return { one, many, condition };
  });
  // Those who look alike share a line: one of their own would give a leader away.
  const lines = [...grouped(foes, ({ one }) => one)].map(([one, alike]) => {
    const states = [...grouped(alike, ({ condition }) => condition)].map(
      ([state, those]) => state && `${those.length} ${state}`,
    );
    return joined([counted(alike.length, one, alike[0]?.many), joined(states)], ': ');
  });
  return { caption: 'A fight', headline: `Round ${world.fight.round}`, lines };
}

/** A note is shown as it was written. Anything else has words of its own for the players, or is not shown. */
function shownFacing({ records, view, world, campaign }: Watching, id: string): PlayersWindowView['facing'] {
  const lot = ledgerOf(world).lots.find((one) => one.id === id);
  if (lot)
    return {
      caption: 'They have',
      headline: capital(goodsSeen(lot.goods, world.identified.has(id)).name),
      lines: [],
    };
  const entry = records.get('entries', id);
  if (entry?.campaign !== campaign.id || !hasRow(world, entry)) return undefined;
  const { headline, players, lines } = currentDisplay(view, entry);
  if (isNote(entry)) return { caption: '', headline, lines: [] };
  const known = allLines(lines).flatMap(({ label, player }) => (player ? joined([label, player], ': ') : []));
  return players && { caption: players.place, headline: players.headline, lines: known.map(capital) };
}

/** `shown` is the entry or the lot that the referee is showing. */
export function sceneFor(watching: Watching, shown?: string): PlayersWindowView {
  const { records, view, world, library, campaign } = watching;
  const below = partyBelow(world);
  const level = below && levelIn(view, records.get('entries', below.site));
  const room = level?.plan.areas[below?.area ?? -1]?.room;
  const contents = level && contentsOf(level.entry, room);
  const band = contents && holderOf(world, contents);
  const { one = '', many = '' } = band?.seeming ?? band ?? {};
  const left =
    band && world.met.has(band.id)
      ? creaturesOf(world, band).filter(({ condition }) => !condition).length
      : 0;
  const here = level && {
    caption: joined(['Below ground', room && `room ${room}`]),
    headline: capital(
      whereIn({ room, title: editOf(view, 'room', level.site, room)?.name || contents?.room?.title }),
    ),
    lines: left ? [counted(left, one, many)] : [],
  };
  const map = marshMapOf(watching);
  const { purse, lots } = ledgerOf(world);
  const borne = lots.filter(({ stash }) => !stash);
  const goods = borne.map(({ id, goods: own }) => goodsSeen(own, world.identified.has(id)));
  const stones = valuablesWords(goods);
  return {
    when: dayAndTime(world.time),
    weather: weatherAt(library, world.weather).text,
    level: level && seenLevel(world, level),
    marsh: map && !below ? seenMarsh(view, map) : undefined,
    facing:
      (shown && shownFacing(watching, shown)) ||
      (fightFacing(watching) ??
        here ??
        (world.ward ? { caption: 'The city', headline: `Ward ${world.ward}`, lines: [] } : undefined)),
    party: entitiesOfKind(records.list('things'), campaign.id, 'member').map((thing) => {
      const { hp, full, isDown, condition } = memberOf(world, thing);
      return {
        name: thing.name,
        isDown,
        health: condition === 'slain' ? 'dead' : isDown ? 'down' : full === undefined ? '' : `${hp}/${full}`,
      };
    }),
    carried: [
      coinWords(purse),
      stones,
      magicWords(goods),
      goods
        .filter(({ what }) => what === 'other')
        .map(({ name }) => name)
        .join('; '),
    ]
      .filter(Boolean)
      .map(capital),
  };
}
