import { stepDisplay } from '../../display/fight';
import { statsOf } from '../../engine/creatures';
import { hasMoved, rerun } from '../../engine/revise';
import { sum } from '../../engine/treasure';
import { creaturesOf, statsNow } from '../creatures';
import type { Desk, Move } from '../desk';
import { contentsOf } from '../dungeon/rooms';
import type { Fact } from '../facts';
import { heldIn, type Band, type Held, type Unnamed } from '../holdings';
import { groundNow } from '../moves/marsh';
import { rollingOf } from '../moves/rollings';
import { conditionFact } from '../moves/wounds';
import type { Entry } from '../records/schemas';
import { logRoll, roll, throwDice, upshotOf } from '../rolling';
import { followUpKey, type World } from '../world';
import { bandsToFight } from './bands';
import { CHASE, FIGHT, sideOf } from './definitions';
import { fallenAmong } from './fallen';
import { isStanding } from './foes';
import { foeWords } from './row';
import { runnersOf } from './runners';
import { membersOf, notesIn } from './scene';
import type { Side } from './state';

// From an entry's creatures to a fight, or to flight.

/** What today's rules make of an entry's dice. One from format 1 holds no figures, and gets them here. */
function heldToday(desk: Desk, entry: Entry): Unnamed[] {
  const stored = desk.get('rolls', entry.id) as Parameters<typeof hasMoved>[1] | undefined;
  if (!stored || hasMoved(desk.library, stored)) return [];
  const own =
    upshotOf(desk.library, rollingOf(entry), rerun(desk.library, stored, stored.inputs, entry.id)).holds ??
    [];
  const source = rollingOf(entry).borrows && entry.from && desk.get('entries', entry.from.entry);
  return source ? [...own, ...heldToday(desk, source)] : own;
}

const AVERAGE_DIE = 4.5;

function withFigures(desk: Desk, entry: Entry, band: Band): Band {
  if (band.stats) return band;
  const today = heldToday(desk, entry).find(
    (held) => held.is === 'band' && held.origin === band.origin && held.stats,
  );
  if (today?.is === 'band') return { ...today, id: band.id, hitPoints: band.hitPoints };
  // Its table has changed since, so only its hit points say what it is.
  const hd = Math.max(1, Math.round(sum(band.hitPoints) / band.hitPoints.length / AVERAGE_DIE));
  const stats = statsOf(desk.library, { name: band.one, creature: {}, kind: 'monster' }, hd);
  // Nor can it be known whether the players saw its true shape.
  return {
    seeming: { one: 'foe', many: 'foes' },
    sort: `named/${band.one.toLowerCase()}`,
    ...band,
    hd,
    stats,
  };
}

type Meeting = Pick<Held<'reaction'>, 'surprised' | 'arming' | 'ground'>;

/** Surprise holds only for a first meeting. A room's was rolled at its door. */
function meetingOf(desk: Desk, entry: Entry, [band]: Band[]): Meeting {
  const { followUps, fought } = desk.world;
  const door = band?.room ? followUps.get(followUpKey('door', band.id)) : undefined;
  const met = (door && desk.get('entries', door.entry)) || entry;
  const [stored] = band?.beyond ? [] : heldIn(met, 'reaction');
  const reaction =
    stored && !stored.ground ? heldToday(desk, met).find((held) => held.is === 'reaction') : stored;
  const { surprised, arming, ground = band?.room ? 'below' : groundAround(desk.world) } = reaction ?? {};
  const isAgain = [...fought.values()].some(({ sides }) => sides.some((side) => side.band.id === band?.id));
  return isAgain ? { ground } : { surprised, arming, ground };
}

const groundAround = (world: World): Meeting['ground'] =>
  world.below ? 'below' : groundNow(world).terrain === 'forest' ? 'forest' : 'open';

/** Survivors keep their wounds. Those that ran away are back, and a room's monster has now been met. */
function muster(desk: Desk, entry: Entry, bands: Band[]): { sides: Side[]; facts: Fact[] } {
  const { world, library, campaign } = desk;
  const facts: Fact[] = [];
  const sides = bands.map((band) => {
    const creatures = creaturesOf(world, band);
    const those = (...conditions: string[]): number[] =>
      creatures.flatMap(({ condition = '' }, index) => (conditions.includes(condition) ? [index] : []));
    facts.push(...creatures.filter(({ condition }) => condition === 'fled').map((one) => conditionFact(one)));
    if (band.room && !world.met.has(band.id)) facts.push({ is: 'met', band: band.id });
    const isFlat = campaign.flatExperience === true;
    const side = sideOf(
      library,
      withFigures(desk, entry, band),
      isFlat,
      those('slain'),
      those('asleep', 'surrendered'),
    );
    return { ...side, from: entry.id };
  });
  return { sides: sides.filter(({ band, dead }) => dead.length < creaturesOf(world, band).length), facts };
}

/** Opens a fight with an entry's creatures, or with none. During a fight, they join it. */
export const beginFight =
  (source?: string, band?: string): Move =>
  (desk) => {
    const { fight } = desk.world;
    const entry = source === undefined ? undefined : desk.entry(source);
    const bands = (entry ? bandsToFight(entry, band) : []).filter(
      ({ id }) => !fight?.sides.some((side) => side.band.id === id),
    );
    const { sides, facts } = entry ? muster(desk, entry, bands) : { sides: [], facts: [] };
    if (bands.length > 0 && sides.length === 0) return desk.tell('They are all slain.');
    if (fight) {
      if (sides.length === 0) return;
      const display = stepDisplay(`Joining the fight: ${foeWords(sides, (one) => one)}.`);
      desk.log({
        move: 'fightStep',
        hidden: true,
        partOf: fight.id,
        display,
        facts: [...facts, { is: 'joined', fight: fight.id, sides }],
      });
      return;
    }
    const id = desk.newId();
    const opening = entry
      ? { source, ...meetingOf(desk, entry, bands) }
      : { ground: groundAround(desk.world) };
    const from = entry && { entry: entry.id, path: bands[0]?.path ?? '' };
    desk.did('opening the fight');
    logRoll(desk, FIGHT, throwDice(desk, FIGHT, { fight: id }), {
      id,
      from,
      facts: [
        ...facts,
        { is: 'fightBegan', opening: { ...opening, fallen: fallenAmong(membersOf(desk)) }, sides },
      ],
    });
    if (from) desk.show(from.entry, from.path);
  };

export const fightInRoom =
  (site: string, room?: number): Move =>
  (desk) => {
    const band = desk.world.levels.has(site) ? contentsOf(desk.entry(site), room).band : undefined;
    beginFight(band && site, band?.id)(desk);
  };

/** The party runs from an encounter without fighting. */
export const fleeFrom =
  (source: string): Move =>
  (desk) => {
    const entry = desk.entry(source);
    const bands = bandsToFight(entry).map((band) => withFigures(desk, entry, band));
    const { surprised, ground = 'open' } = meetingOf(desk, entry, bands);
    const runners = runnersOf(
      { move: desk.settings.party.move, members: membersOf(desk) },
      bands.flatMap((band) =>
        creaturesOf(desk.world, band)
          .filter(isStanding)
          .map(() => band),
      ),
      (band) => statsNow(band, notesIn(desk.books))?.move ?? 0,
      surprised === 'opposition',
    );
    roll(CHASE, { ...runners, ground, down: [] }, { from: { entry: source, path: '' } })(desk);
  };
