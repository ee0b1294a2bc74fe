import fc from 'fast-check';
import { parseDice } from '../../src/engine/notation/notation';
import { openStream, throwTotal } from '../../src/engine/notation/stream';
import { paint } from '../../src/engine/region/edit';
import { handOut } from '../../src/game/players';
import { encounterCreature, fightCreature } from '../../src/game/bestiary';
import { addPage, deletePage, pageNamed, pageWithId, typeOnPage, writtenPages } from '../../src/game/binder';
import { allLooseEnds, closeLooseEnd, isClosed, reopenLooseEnd } from '../../src/game/campaign/loose-ends';
import { newSession } from '../../src/game/campaign/sessions';
import { BUILDING, editBuilding, NEW_KEEPER } from '../../src/game/city/buildings';
import { buy } from '../../src/game/city/shopping';
import { askForTrade } from '../../src/game/city/trades';
import { CITY_ENCOUNTER, PATROL, SPENDING } from '../../src/game/city/wards';
import { allLines } from '../../src/game/core/display';
import { markSeen, noteOnLine } from '../../src/game/core/marks';
import { deleteEntry } from '../../src/game/core/remove';
import { rerollLine, setTotal } from '../../src/game/core/revise';
import { heldIn } from '../../src/game/core/rolled-entities';
import { roll } from '../../src/game/core/rolls';
import { changeSettings } from '../../src/game/core/start-play';
import { force, light, listen, nextTurn, rest, search, shutDoor } from '../../src/game/dungeon/doings';
import { addToRoom, setTrap, setTreasure } from '../../src/game/dungeon/room-contents';
import { changeDoor, placeInRoom, rewriteRoom } from '../../src/game/dungeon/edits';
import { addLevel } from '../../src/game/dungeon/extend';
import { KEY, markMet, openDoor, TURN } from '../../src/game/dungeon/keys';
import { findingsIn, layKey } from '../../src/game/dungeon';
import { readKey } from '../../src/import';
import { restock } from '../../src/game/dungeon/restock';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { takeStairs, walkTo, wayOut } from '../../src/game/dungeon/walk';
import { beginFight, fleeFrom } from '../../src/game/fight/begin';
import { readOrder, readOrderFor } from '../../src/game/fight/orders/read-order';
import { prisonersOf, releasePrisoner } from '../../src/game/fight/prisoners';
import { fightStatusOf } from '../../src/game/fight/status';
import { buyItem, giveToParty, putInHoard, unfoundHoards } from '../../src/game/items';
import { leaveBehind, takePart, takeWhatWeCan } from '../../src/game/ledger/carrying';
import { ledgerOf } from '../../src/game/ledger/ledger';
import {
  clearOldFinds,
  fetchCoins,
  giveLot,
  partWith,
  sell,
  spendCharge,
  stashCoins,
  stashLot,
} from '../../src/game/ledger/lots';
import { pay } from '../../src/game/ledger/payments';
import { endSession, writeOffEarlier } from '../../src/game/ledger/award';
import { DAYS_IN_TOWN } from '../../src/game/ledger/town';
import { addNote } from '../../src/game/log/notes';
import { avoid } from '../../src/game/marsh/daily-reroll';
import { findBearings, marchBy, putPartyIn, setFood, travelTo } from '../../src/game/marsh/journeys';
import { MARSH_ENCOUNTER } from '../../src/game/marsh/march-rolls';
import { march, travelOn } from '../../src/game/marsh/marching';
import { endJourney, setGround, setRoute } from '../../src/game/marsh/routes';
import { lastJourney, outdoorsOf } from '../../src/game/party/location';
import { ransom, setClassOrLevel } from '../../src/game/ledger';
import { addMember, editMember } from '../../src/game/party/members';
import { rosterOf } from '../../src/game/party/roster';
import { strikeOut, wound } from '../../src/game/party/wounds';
import { fightPerson, meetPerson } from '../../src/game/fight/meet-person';
import { joinFaction } from '../../src/game/people/factions';
import { restorePerson } from '../../src/game/people/recovery';
import { editPerson, talkTo } from '../../src/game/people/remember';
import { addPlace, redraw, rollMarshMap } from '../../src/game/region/mapping';
import { tellRumour } from '../../src/game/rumours';
import { fetchPile, identify, markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { rollLair } from '../../src/game/treasure/lairs';
import { followMap } from '../../src/game/treasure/maps';
import { setClock, shiftWeather } from '../../src/game/weather/moves';
import { writePage } from '../support/write-page';
import { BINDING } from './binder-evenings';
import { BEFALLING } from './change-evenings';
import { DATING } from './event-evenings';
import { SCHEMING } from './faction-evenings';
import { pick } from './pick';
import { VISITING } from './village-evenings';

// Random evenings: lists of things that a referee might do next, each with a number that settles its details.

const held = (top, kind, n, test = () => true) =>
  pick(
    top.rows.flatMap((entry) =>
      heldIn(entry, kind)
        .filter(test)
        .map((one) => ({ entry: entry.id, ...one })),
    ),
    n,
  );

const on = (kind, make, test?) => (top, n) => {
  const one = held(top, kind, n, test);
  return one && make(one, n, top);
};

const rolled = (top, n) => pick(top.rows.filter(({ id }) => top.memory.peek('rolls', id)).slice(-8), n);

function retyped(top, { id }, n) {
  const made = pick(top.memory.peek('rolls', id).throws.slice(0, 12), n >> 3);
  return made && setTotal(id, made.path, throwTotal(openStream(`${n}`), parseDice(made.dice)));
}

const isInRoom = ({ room, beyond }) => room && !beyond;
const TERRAINS = ['marshland', 'forest', 'agricultural'];

export const TRAVELLING = {
  route: (top, n) =>
    setRoute([
      ...(lastJourney(top.world)?.leg < lastJourney(top.world)?.legs.length
        ? lastJourney(top.world).legs
        : []),
      { terrain: pick(TERRAINS, n), hexes: 1 + (n % 3) },
    ]),
  travelOn: () => travelOn,
  march: (_, n) => march(pick(['period', 'day'], n)),
  endJourney: (_, n) => n % 4 === 0 && endJourney,
  ground: (_, n) => setGround({ terrain: pick(TERRAINS, n) }),
  avoid: (top) => top.world.clock.movedBy && avoid(top.world.clock.movedBy),
  guide: () => changeSettings('the party', { guide: true }),
  shift: () => shiftWeather,
  note: (_, n) => addNote(`Secret note ${n}`),
};

export const CHANGING = {
  typing(top, n) {
    const page = pick(writtenPages(top.view), n);
    if (!page) return (context) => void addPage(context, 'Secret note 3', 'See [[Secret note 3]].');
    return typeOnPage(page.id, { base: page.body, text: `${page.body}\n\nSecret note ${n}` });
  },
  reroll(top, n) {
    const entry = rolled(top, n);
    const line =
      entry &&
      pick(
        allLines(entry.display.lines).filter(({ dice }) => dice),
        n >> 3,
      );
    return line && rerollLine(entry.id, line.again ?? [line.path, ...(line.otherPaths ?? [])]);
  },
  retype(top, n) {
    const entry = rolled(top, n);
    return entry && retyped(top, entry, n);
  },
  delete: (top, n) => top.rows.length > 0 && deleteEntry(pick(top.rows, n).id),
};

export const PLAYING = {
  hoard: (_, n) => roll(HOARD, { type: pick(['A-land', 'D', 'H2', 'I'], n) }),
  key: (_, n) => roll(KEY, { level: 1 + (n % 9), rooms: 4 }),
  turn: () => roll(TURN, { level: 2 }),
  hours: () => roll(SPENDING, { ward: 1, hours: 6 }),
  city: (_, n) => roll(n % 4 ? CITY_ENCOUNTER : PATROL, { ward: 1 }),
  marsh: () => roll(MARSH_ENCOUNTER, undefined),
  building: () => roll(BUILDING, { ward: 1 }),
  keeper: on('building', ({ id, of = id, what, ward }) => roll(NEW_KEEPER, { of, what, ward })),
  nameBuilding: on('building', ({ id, of = id }, n, { view }) =>
    n % 2 || !pageWithId(view, of)
      ? editBuilding(id, { name: `Sign ${n}` })
      : writePage(of, `Secret note ${n}`),
  ),
  find: on('pile', ({ entry, hoard }) => markFound(entry, hoard)),
  findAgain: on('pile', ({ entry, hoard }) => markFound(entry, hoard)),
  leave: on('pile', ({ id }, _, top) => top.world.treasure.taken.has(id) && leaveBehind(id)),
  fetch: on('pile', ({ entry, id }) => fetchPile(entry, id)),
  identify: on(
    'pile',
    ({ id }) => identify(id, true),
    ({ goods }) => goods.told,
  ),
  follow: on(
    'pile',
    ({ entry, id }) => followMap(entry, id),
    ({ goods }) => goods.what === 'map',
  ),
  door: on('band', ({ entry, id }) => openDoor(entry, id), isInRoom),
  meet: on('band', ({ entry, id }) => markMet(entry, id), isInRoom),
  lair: on(
    'band',
    ({ entry, id }) => rollLair(entry, id, 'C'),
    ({ creature }) => creature,
  ),
  wound: on('band', ({ entry, id }, n) => wound({ entry, band: id, index: 0 }, (n % 12) - 3)),
  slay: on('band', ({ entry, id }) => strikeOut({ entry, band: id, index: 0 })),
  annotate: on('room', ({ entry, path }, n) => noteOnLine(entry, path, `Secret note ${n}`)),
  hide: (top, n) => top.rows.length > 0 && markSeen(pick(top.rows, n).id, false),
  member(top, n) {
    const hasSquad = rosterOf(top.view).lines.some(({ record }) => record.count);
    return addMember(pick(['', '', 'Brann', hasSquad ? 'archer' : '3 heavy foot'], n));
  },
  career(top, n) {
    const line = pick(rosterOf(top.view).lines, n);
    const change = { class: pick(['Cleric', 'Slayer'], n >> 4), level: n % 7 };
    return (
      line &&
      (n % 3 ? setClassOrLevel(line.record.id, change) : editMember(line.record.id, { watch: 1 + (n % 4) }))
    );
  },
  befall(top, n) {
    const line = pick(rosterOf(top.view).lines, n);
    const text = pick(['3', '+1d6', 'poisoned', 'Secret curse', 'save poison dead', 'up', 'cured'], n >> 4);
    return line && readOrderFor(line.members, text, top.view).move;
  },
  armour(top, n) {
    const member = pick(
      top.memory.list('things').filter(({ is }) => is === 'member'),
      n,
    );
    return member && editMember(member.id, n % 5 ? { ac: n % 10, hp: 1 + (n % 23) } : { deleted: true });
  },
  fall(top, n) {
    const member = pick(rosterOf(top.view).members, n);
    return member && strikeOut({ member: member.key });
  },
  clock: (top, n) => setClock(Math.max(0, top.world.clock.time + ((n % 7) - 2) * 240)),
  session: (top) => newSession(`Session ${top.name} ${top.turns}`),
};

/** Types into the fight's box, opening a fight first if there is none. */
const order = (textOf) => (top, n) => {
  if (!top.world.fight.current) top.play(FIGHTING.fight(top, n));
  if (!top.world.fight.current) return undefined;
  const scene = fightStatusOf(top.view);
  const foe = 1 + (n % (scene.foes.length || 1));
  return readOrder(textOf(n >> 4, foe, pick(scene.members, n)?.one), scene).move;
};

export const FIGHTING = {
  fight(top, n) {
    const band = held(top, 'band', n, ({ beyond }) => !beyond);
    return beginFight(band?.entry, band?.room && band.id);
  },
  blow: order((n, foe) => pick([`${foe} ${n % 9}`, `1-${foe} ${n % 20}`, `${foe} +2`, `${foe} slain`], n)),
  spell: order((n, foe) =>
    pick(
      [`1-${foe} asleep 2 rounds`, `${foe} fled`, `${foe} up`, 'all surrender', `all save spells ${n % 20}`],
      n,
    ),
  ),
  tactics: order((n, foe, member) =>
    pick(
      ['a', 'a', 'm', '3 bandits', '2 wererats', `${foe} on ${member}`, `${member} +3`, 'Secret note 2r'],
      n,
    ),
  ),
  powers: order((n, foe, member) =>
    pick(
      [
        `1-${foe} held`,
        `${member} fled`,
        `${member} turn 1-${foe}`,
        'foot attack',
        'save breath -2 3d6',
        '2d6',
      ],
      n,
    ),
  ),
  capture: order((n, foe) => pick([`1-${foe} surrender`, `1-${foe} prisoners`, 'all prisoners'], n)),
  release(top, n) {
    const prisoner = pick(prisonersOf(top.world), n);
    return (
      prisoner && (n % 3 ? releasePrisoner(prisoner, n % 2 ? 'freed' : 'slain') : ransom(prisoner, n % 99))
    );
  },
  round: order(() => ''),
  finish: order((n) => pick(['end', 'end', 'flee'], n)),
  runAway: on(
    'band',
    ({ entry }) => fleeFrom(entry),
    ({ room, beyond, hitPoints }) => !room && !beyond && hitPoints.length > 0,
  ),
  /** Overrules a die of one of the fight's steps. */
  overrule(top, n) {
    const steps = top.history.filter(({ partOf, deleted }) => partOf && !deleted);
    const step = pick(
      steps.filter(({ id }) => top.memory.peek('rolls', id)),
      n,
    );
    return step && retyped(top, step, n);
  },
};

function pastedKey({ view }, n) {
  const key = readKey(
    '1. Gate. Secret note.\n> A gate.\n2. Den. Two orcs guard 40 gp.\n3. Pit\n4. Sty\n5. Well\n9. Secret shrine. A ghoul waits.',
  );
  const pasted = { ...key, accepted: findingsIn(view, key.rooms), name: `Cellar ${n}`, depth: 1 };
  return layKey(pasted, { on: n % 2 ? 'rolled' : 'none' });
}

const onLevel = (make) => (top, n) => {
  const site = pick([...top.world.dungeon.levels.keys()], n);
  return site ? make(site, 1 + ((n >> 3) % 5), n) : DELVING.dungeon(top, n);
};

export const DELVING = {
  dungeon: (top, n) => (n % 5 === 4 ? pastedKey(top, n) : roll(LEVEL, { level: 1 + (n % 4), rooms: 5 })),
  walk: onLevel(walkTo),
  walkOn: onLevel(walkTo),
  potter: (_, n) => pick([search, listen, force(), rest, nextTurn(1), light('torch')], n),
  deeper: onLevel((site, _, n) => n % 3 === 0 && addLevel(site)),
  stairs: (_, n) => pick([takeStairs('down'), takeStairs('up'), wayOut], n),
  alter: onLevel((site, room, n) =>
    pick(
      [
        rewriteRoom(site, room, { note: `Secret note ${n}` }),
        changeDoor(site, room - 1, 'locked'),
        placeInRoom(site, room, { hoard: 'C' }),
        addToRoom(site, room, '2 ghouls'),
        setTreasure(site, room, `${1 + (n % 90)} gp, a silver comb (30 gp)`),
        setTrap(site, room, `Secret trap ${n}`),
        restock(site),
        shutDoor(site, room - 1),
      ],
      n >> 6,
    ),
  ),
};

const onMap = (make) => (top, n) =>
  outdoorsOf(top.world).hex
    ? make([1 + (n % 6), 1 + ((n >> 3) % 5)], n, top)
    : rollMarshMap({ columns: 6, rows: 5 });

export const MAPPING = {
  travelTo: onMap((hex, n) => travelTo([hex], n % 3 === 0)),
  marchBy: onMap((hex, n) => marchBy(n % 3 ? [hex] : [], false, pick(['period', 'day'], n >> 6))),
  wayfare: onMap((hex, n) =>
    pick(
      [
        march('period'),
        putPartyIn(hex),
        setFood(n % 9),
        changeSettings('getting lost', { getsLost: true }),
        findBearings,
      ],
      n >> 6,
    ),
  ),
  redraw: onMap((hex, n) =>
    pick(
      [addPlace(hex), redraw('a stroke', (region) => paint(region, [hex], { terrain: 'forest' }))],
      n >> 6,
    ),
  ),
};

export const TALKING = {
  talk: on('person', ({ id, entry }, n) =>
    pick(
      [
        talkTo({ id, entry }),
        (context) => {
          editPerson({ id, entry })(context);
          const record = { ...context.entity(id), note: `Secret note ${n}`, standing: 10 };
          context.put('things', record);
        },
      ],
      n >> 4,
    ),
  ),
  written(top, n) {
    const [person] = writtenPages(top.view, 'person');
    const text =
      '---\nkind: person\nat: Ward 1\n---\n> A tall woman.\n\nSecret note 3\n\nAC 6, HD 2, Att 1d6';
    if (!person) return (context) => void addPage(context, 'Odda', text);
    const { id } = person;
    return pick(
      [meetPerson(id), fightPerson(id), talkTo({ id }), restorePerson(id), joinFaction(id, 'Secret note 4')],
      n >> 3,
    );
  },
  rumour: () => tellRumour('a stranger'),
  seek: (_, n) => askForTrade(1, 3, pick(['bowyer', 'tavern', 'armorer'], n)),
};

const onLot = (make) => (top, n) => {
  const lot = pick(ledgerOf(top.world).lots, n);
  return lot && make(lot.id, n >> 5, top);
};
const onPile = (make) => (top, n) => {
  const [entry, pile] =
    pick(
      top.rows.flatMap((row) => row.holds.filter(({ is }) => is === 'pile').map((held) => [row.id, held])),
      n,
    ) ?? [];
  return pile && make(entry, pile, n >> 5);
};

export const DEALING = {
  carry: onPile((entry, { hoard }, n) => takeWhatWeCan(entry, hoard, pick([3, 6, 12], n))),
  part: onPile((entry, { id }, n) => takePart(entry, id, 1 + (n % 700))),
  pay: (_, n) =>
    pay({
      flow: n % 4001 < 2600 ? 'spent' : 'received',
      coins: {
        ...{ gp: 0, sp: 0, cp: n % 3 },
        [pick(['gp', 'sp'], n >> 7)]: Math.abs((n % 4001) - 2600) / pick([1, 1, 10], n >> 3) || 1,
      },
      why: '',
    }),
  buy: (_, n) => buy('A shop', { name: 'Rope', gp: pick([0.2, 1, 40], n) }, true),
  goods: onLot((id, n, top) =>
    pick(
      [
        sell(id, 1 + (n % 5)),
        sell(id, 999),
        partWith(id),
        spendCharge(id),
        stashLot(id, 'a well'),
        giveLot(id, top.memory.list('things')[0]?.id),
      ],
      n >> 3,
    ),
  ),
  item(top, n) {
    const [[item], hoard] = [writtenPages(top.view, 'item'), pick(unfoundHoards(top.view), n)];
    const text = '---\nkind: item\nworth: 75 sp\n---\n> A horn.\n\nSecret note 1\nRumour: A horn is lost.';
    if (!item) return (context) => void addPage(context, 'Secret note 2', text);
    return hoard && n % 3
      ? putInHoard(item.id, hoard.id)
      : pick([giveToParty(item.id), buyItem(item.id, 'A shop'), handOut(item.id)], n >> 3);
  },
  stash: (_, n) =>
    pick([stashCoins('a well', n % 900), stashCoins('a tree'), fetchCoins('a well'), clearOldFinds], n >> 10),
  rest: (_, n) => roll(DAYS_IN_TOWN, { days: 1 + (n % 9) }),
  end: (top) => endSession(top.memory.get('campaigns', top.campaign).session),
  settle: (top, n) =>
    pick(
      [
        writeOffEarlier,
        ...allLooseEnds(top.view).map((end) =>
          isClosed(top.view, end) ? reopenLooseEnd(end) : closeLooseEnd(end),
        ),
      ],
      n,
    ),
};

const EEL_MAN = `---
kind: creature
at: "0303"
encounters: [Marshland 1 in 2, Any ward 1 in 3, Any dungeon 1 in 2, within 2 hexes 1 in 2]
---
> Grey and slick.

Secret note about eels.

AC 5, HD 2, Att 1 × bite (1d8 + paralysis), NA 1d4`;

export const OWN_CREATURES = {
  creature(top, n) {
    const page = pageNamed(top.view, 'Eel-man');
    if (!page) return (context) => void addPage(context, 'Eel-man', EEL_MAN);
    const moves = [
      fightCreature(page.id),
      encounterCreature(page.id, '2'),
      writePage(page.id, `AC 3, HD ${1 + (n % 5)}`),
    ];
    return pick([...moves, deletePage(page.id)], n >> 3);
  },
};

export const ANYTHING = {
  ...BINDING,
  ...DATING,
  ...SCHEMING,
  ...BEFALLING,
  ...VISITING,
  ...OWN_CREATURES,
  ...DEALING,
  ...TALKING,
  ...MAPPING,
  ...DELVING,
  ...TRAVELLING,
  ...CHANGING,
  ...PLAYING,
  ...FIGHTING,
};

export const evening = (deeds = ANYTHING, maxLength = 40) =>
  fc.array(fc.tuple(fc.constantFrom(...Object.keys(deeds)), fc.nat(1 << 20)), {
    minLength: maxLength / 2,
    maxLength,
  });

/** Where later moves stand in the way, half the time they are taken back. */
export function playOut(top, deeds, all = ANYTHING, afterEach = () => undefined) {
  for (const [name, n] of deeds) {
    const move = all[name](top, n);
    const { notice } = move ? top.play(move) : {};
    if (notice?.offers?.length && n % 2) top.play(notice.offers[0].move);
    afterEach();
  }
}

const WITHIN_A_SESSION = { ...ANYTHING, session: () => undefined };

/** A campaign's sessions, each a random evening. */
export const sessions = (count, length = 30) =>
  fc.array(evening(WITHIN_A_SESSION, length), { minLength: count, maxLength: count + 2 });

export function playSessions(top, evenings) {
  for (const [index, deeds] of evenings.entries()) {
    if (index > 0) top.play(newSession(`Session ${index + 1}`));
    playOut(top, deeds, WITHIN_A_SESSION);
  }
}

const SEED = Number(process.env.DICE_SEED ?? 1);

/** Checks a law over random cases. Its test is given a seed first, and then one value of each part. */
export const lawOf =
  (numRuns, property = fc.property) =>
  (...parts) =>
    fc.assert(property(fc.nat(), ...parts), { seed: SEED, numRuns, endOnFailure: true });
