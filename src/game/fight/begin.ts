import { statsOf } from '../../engine/creatures';
import { hasMoved, rerun } from '../../engine/revise';
import { sum } from '../../engine/treasure';
import {
  effectsOf,
  followUpOf,
  heldIn,
  logRoll,
  revealing,
  roll,
  throwDice,
  type Entry,
  type Fact,
  type Held,
  type Move,
  type MoveContext,
  type NewRolledEntity,
  type View,
} from '../core';
import {
  canAct,
  conditionFact,
  creaturesOf,
  isDead,
  isPresent,
  statsNow,
  type Band,
  type Monster,
} from '../creatures';
import { groundNow, rosterOf } from '../party';
import { whereIsParty } from '../region';
import { bandsToFight } from './bands';
import { CHASE, FIGHT, sideOf } from './definitions';
import { fallenAmong } from './fallen';
import { foeWords } from './row';
import { runnersOf } from './runners';
import type { Side } from './state';
import { stepDisplay } from './step-text';

// These moves start a fight with an entry's creatures, or run from them.

/** Reruns an entry's dice under the current rules, which gives a format 1 entry the stats that it lacks. */
function heldToday(context: MoveContext, entry: Entry): NewRolledEntity[] {
  const stored = context.get('rolls', entry.id) as Parameters<typeof hasMoved>[1] | undefined;
  if (!stored || hasMoved(context.library, stored)) return [];
  const own =
    effectsOf(
      context.library,
      context.game.rollDefinitionOf(entry),
      rerun(context.library, stored, stored.inputs, entry.id),
    ).holds ?? [];
  const source =
    context.game.rollDefinitionOf(entry).borrowsEntities &&
    entry.from &&
    context.get('entries', entry.from.entry);
  return source ? [...own, ...heldToday(context, source)] : own;
}

const AVERAGE_DIE = 4.5;

function withFigures(context: MoveContext, entry: Entry, band: Band): Band {
  if (band.stats) return band;
  const today = heldToday(context, entry).find(
    (held) => held.is === 'band' && held.origin === band.origin && held.stats,
  );
  if (today?.is === 'band') return { ...today, id: band.id, hitPoints: band.hitPoints };
  // The band's table has changed since, so its hit dice are estimated from its hit points.
  const hd = Math.max(1, Math.round(sum(band.hitPoints) / band.hitPoints.length / AVERAGE_DIE));
  const stats = statsOf(context.library, { name: band.one, creature: {}, kind: 'monster' }, hd);
  // The players may not have seen its true shape, so by default they are told only "foes".
  return {
    seeming: { one: 'foe', many: 'foes' },
    sort: `named/${band.one.toLowerCase()}`,
    ...band,
    hd,
    stats,
  };
}

type Meeting = Pick<Held<'reaction'>, 'surprised' | 'arming' | 'ground'>;

/** Returns how a fight opens. Surprise applies only to a first fight, and a room's comes from its door. */
function meetingOf(context: MoveContext, entry: Entry, [band]: Band[]): Meeting {
  const { world } = context;
  const door = band?.room ? followUpOf(world, 'door', band.id) : undefined;
  const met = (door && context.get('entries', door.entry)) || entry;
  const [stored] = band?.beyond ? [] : heldIn(met, 'reaction');
  const reaction =
    stored && !stored.ground ? heldToday(context, met).find((held) => held.is === 'reaction') : stored;
  const { surprised, arming, ground = band?.room ? 'below' : groundAround(context) } = reaction ?? {};
  const isAgain = [...world.fight.ended.values()].some(({ sides }) =>
    sides.some((side) => side.band.id === band?.id),
  );
  return isAgain ? { ground } : { surprised, arming, ground };
}

function groundAround(view: View): Meeting['ground'] {
  const { kind } = whereIsParty(view);
  if (kind === 'below') return 'below';
  if (kind === 'ward') return 'city';
  return groundNow(view.world).terrain === 'forest' ? 'forest' : 'open';
}

/** Builds a fight's sides. Survivors keep their wounds, any that fled return, and a room's band is met. */
function muster(context: MoveContext, entry: Entry, bands: Band[]): { sides: Side[]; facts: Fact[] } {
  const { world, library, campaign } = context;
  const facts: Fact[] = revealing(context, entry.id);
  const sides = bands.map((band) => {
    const creatures = creaturesOf(world, band);
    const those = (test: (creature: Monster) => boolean): number[] =>
      creatures.flatMap((creature, index) => (test(creature) ? [index] : []));
    const hasFled = (creature: Monster): boolean => !isPresent(creature) && !isDead(creature);
    facts.push(...creatures.filter(hasFled).map((one) => conditionFact(one)));
    if (band.room && !world.creatures.met.has(band.id)) facts.push({ is: 'met', band: band.id });
    const isFlat = campaign.flatExperience === true;
    const side = sideOf(
      library,
      withFigures(context, entry, band),
      isFlat,
      those(isDead),
      those((creature) => isPresent(creature) && !canAct(creature)),
    );
    return { ...side, from: entry.id, counted: those(({ key }) => world.fight.spared.has(key)) };
  });
  return { sides: sides.filter(({ band, dead }) => dead.length < creaturesOf(world, band).length), facts };
}

/** Opens a fight with an entry's creatures, or with none. During a fight, they join it. */
export const beginFight =
  (source?: string, band?: string): Move =>
  (context) => {
    const fight = context.world.fight.current;
    const entry = source === undefined ? undefined : context.entry(source);
    const bands = (entry ? bandsToFight(entry, band) : []).filter(
      ({ id }) => !fight?.sides.some((side) => side.band.id === id),
    );
    const { sides, facts } = entry ? muster(context, entry, bands) : { sides: [], facts: [] };
    if (bands.length > 0 && sides.length === 0) return context.tell('They are all slain.');
    if (fight) {
      if (sides.length === 0) return;
      const display = stepDisplay(`Joining the fight: ${foeWords(sides, (one) => one)}.`);
      context.log({
        move: 'fightStep',
        hidden: true,
        partOf: fight.id,
        display,
        facts: [...facts, { is: 'joined', fight: fight.id, sides }],
      });
      return;
    }
    const id = context.newId();
    const opening = entry
      ? { source, ...meetingOf(context, entry, bands) }
      : { ground: groundAround(context) };
    const from = entry && { entry: entry.id, path: bands[0]?.path ?? '' };
    context.setUndoLabel('opening the fight');
    logRoll(context, FIGHT, throwDice(context, FIGHT, { fight: id }), {
      id,
      from,
      facts: [
        ...facts,
        { is: 'fightBegan', opening: { ...opening, fallen: fallenAmong(rosterOf(context).members) }, sides },
      ],
    });
    if (from) context.show(from.entry, from.path);
  };

/** The party runs from an encounter without fighting. */
export const fleeFrom =
  (source: string): Move =>
  (context) => {
    const entry = context.entry(source);
    const bands = bandsToFight(entry).map((band) => withFigures(context, entry, band));
    const { surprised, ground = 'open' } = meetingOf(context, entry, bands);
    const runners = runnersOf(
      context,
      bands.flatMap((band) =>
        creaturesOf(context.world, band)
          .filter(canAct)
          .map(() => band),
      ),
      (band) => statsNow(context, band)?.move ?? 0,
      surprised === 'opposition',
    );
    roll(
      CHASE,
      { ...runners, ground, down: [] },
      { from: { entry: source, path: '' }, facts: revealing(context, source) },
    )(context);
  };
