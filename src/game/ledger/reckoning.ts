import { sum } from '../../engine/treasure';
import {
  checkedText,
  figure,
  gp,
  isLive,
  joined,
  listed,
  type Entry,
  type EntryId,
  type Move,
  type Session,
  type View,
  type World,
} from '../core';
import { haulWords, priceOf } from '../goods';
import { rosterOf, type MemberRecord } from '../party';
import { takenIn } from '../treasure';
import { progressOf } from './levels';
import { paying } from './payments';
import { purseOf } from './purse';

// This file works out a session's experience and shares of treasure (S112).

export interface Haul {
  /** These are the find's entry, and the place where it was made. */
  entry: EntryId;
  place: string;
  words: string;
  /** `worth` is a pile's value in gp, and `due` is the part that has not yet earned experience. */
  piles: { id: string; worth: number; due: number }[];
}

export interface Earnings {
  fights: [entry: string, experience: number][];
  hauls: Haul[];
}

/** Returns a session's unawarded fights and treasure, plus treasure that was not yet safe earlier. */
export function earningsOf(world: World, session: readonly Entry[]): Earnings {
  const entries = session.filter(isLive);
  const fights = entries.flatMap(({ id, partOf = id }) =>
    world.fight.ended.get(partOf)?.experience && !world.ledger.awarded.has(partOf) ? partOf : [],
  );
  const hauls = new Map<string, string[]>();
  for (const id of new Set([
    ...world.ledger.unsafe,
    ...entries.flatMap((entry) => takenIn(world, entry).map((pile) => pile.id)),
  ])) {
    const taking = world.treasure.taken.get(id);
    if (taking && taking.goods.value > (world.ledger.awarded.get(id) ?? 0))
      hauls.set(taking.entry, [...(hauls.get(taking.entry) ?? []), id]);
  }
  return {
    fights: [...new Set(fights)].map((id) => [id, world.fight.ended.get(id)?.experience ?? 0]),
    hauls: [...hauls].map(([entry, ids]) => {
      const goods = ids.flatMap((id) => world.treasure.taken.get(id)?.goods ?? []);
      const piles = ids.map((id, index) => ({
        id,
        worth: goods[index]?.value ?? 0,
        due: (goods[index]?.value ?? 0) - (world.ledger.awarded.get(id) ?? 0),
      }));
      return {
        entry,
        place: world.treasure.taken.get(ids[0] ?? '')?.place ?? '',
        words: haulWords(goods),
        piles,
      };
    }),
  };
}

/** Holds the numbers that the referee has typed. Any that are absent are calculated. */
export interface Overruled {
  foes?: number;
  gold?: number;
  award?: number;
  /** The gold to share out. */
  pot?: number;
  /** These finds have not been brought to safety, so they earn no experience yet. */
  unsafe: string[];
  /** Both of these are keyed by member id. */
  experience: Record<string, number | undefined>;
  shares: Record<string, number | undefined>;
}

export interface Reckoning {
  earnings: Earnings;
  foes: number;
  gold: number;
  total: number;
  pot: number;
  /** A squad has one part, with each man's experience and all their gold. `reached` is a level that is then due. */
  parts: { member: MemberRecord; name: string; experience: number; share: number; reached?: number }[];
  /** This much of the pot is not shared out, and stays in the purse. */
  remainder: number;
}

export function reckon(view: View, session: readonly Entry[], overruled: Overruled): Reckoning {
  const earnings = earningsOf(view.world, session);
  const safe = earnings.hauls.filter(({ entry }) => !overruled.unsafe.includes(entry));
  const {
    foes = sum(earnings.fights.map(([, experience]) => experience)),
    gold = Math.floor(sum(safe.flatMap(({ piles }) => piles.map(({ due }) => due))) + 1e-6),
    award = 0,
    pot = Math.max(0, Math.floor(purseOf(view) + 1e-6)),
  } = overruled;
  const total = foes + gold + award;
  const { lines, living, shares } = rosterOf(view);
  const survivors = living.filter((member) => member.shares > 0);
  const [points, share] = [Math.floor(total / survivors.length), Math.floor(pot / shares)];
  const parts = lines.flatMap(({ record, name, members }) => {
    const own = members.filter((member) => survivors.includes(member));
    const weight = own[0]?.shares;
    if (!weight) return [];
    const experience = overruled.experience[record.id] ?? Math.floor(points * weight);
    const gold = overruled.shares[record.id] ?? Math.floor(share * weight) * own.length;
    return {
      member: record,
      name,
      experience,
      share: gold,
      reached: progressOf(view, record, experience).reached,
    };
  });
  return { earnings, foes, gold, total, pot, parts, remainder: pot - sum(parts.map((part) => part.share)) };
}

export const RECKONING = 'reckoning';

export const isReckoning = (entry: Entry): boolean => entry.move === RECKONING && isLive(entry);

export const setRecap =
  (id: string, recap: string): Move =>
  (context) => {
    const session = context.get('sessions', id) as Session;
    if (checkedText('note', recap) === (session.recap ?? '')) return;
    context.put('sessions', { ...session, recap: checkedText('note', recap) });
    context.setUndoLabel('the change to the recap');
  };

/** Awards the experience and pays out the shares, in the session that earned them. */
export const endSession =
  (session: string, overruled: Overruled, recap: string): Move =>
  (context) => {
    const { earnings, foes, gold, total, parts, remainder } = reckon(
      context,
      context.records.session(session),
      overruled,
    );
    const shared = sum(parts.map(({ share }) => share));
    const isSafe = ({ entry }: Haul): boolean => !overruled.unsafe.includes(entry);
    const sources = [
      foes && `${figure(foes)} for foes`,
      gold && `${figure(gold)} for gold`,
      overruled.award && `${figure(overruled.award)} from the referee`,
    ].filter(Boolean);
    const earned = sources.length > 1 ? `${figure(total)} (${listed(sources)})` : listed(sources);
    const lines = [
      // The players see only the total, because the part for gold would reveal what their stones are worth.
      ...(total ? [{ label: 'Experience', text: earned, player: figure(total) }] : []),
      ...parts.flatMap(({ member, name, experience, share, reached }) =>
        experience || share
          ? {
              label: name,
              text: joined([
                experience && `${figure(experience)} XP${member.count ? ' each' : ''}`,
                share && gp(share),
                reached && `reaches level ${reached}`,
              ]),
            }
          : [],
      ),
      ...(shared && remainder > 0
        ? [{ label: 'Remainder', text: `${gp(remainder)} stays in the purse` }]
        : []),
    ].map((line, index) => ({ player: line.text, ...line, path: `_${index}` }));
    const [place, headline] = [
      'End of the session',
      listed([total && `${figure(total)} XP`, shared && `${gp(shared)} shared out`]) || 'Nothing to award',
    ];
    context.setUndoLabel('ending the session');
    const entry = context.log({
      id: context.onceId(RECKONING, session),
      session,
      move: RECKONING,
      display: { panel: 'other', place, headline, players: { place, headline, starts: 'seen' }, lines },
      facts: [
        {
          is: 'awarded',
          of: [
            ...earnings.fights,
            ...earnings.hauls
              .filter(isSafe)
              .flatMap(({ piles }) => piles.map(({ id, worth }): [string, number] => [id, worth])),
          ],
          unsafe: earnings.hauls
            .filter((haul) => !isSafe(haul))
            .flatMap(({ piles }) => piles.map(({ id }) => id)),
          parts: parts.map(({ member, experience }) => [member.id, experience]),
        },
        paying(context, priceOf(context, shared), 'shared'),
      ],
    });
    context.present(entry);
    setRecap(session, recap)(context);
  };
