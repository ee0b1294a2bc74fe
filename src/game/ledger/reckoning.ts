import { haulWords } from '../../display/goods';
import { figure, gp, joined, listed } from '../../display/words';
import { sum } from '../../engine/treasure';
import type { RecordReader } from '../books';
import { livingMembers } from '../campaign';
import type { Move } from '../desk';
import { takenIn } from '../moves/finds';
import { isLive, type CampaignEntity, type Entry, type Session } from '../records/schemas';
import { within } from '../text';
import type { World } from '../world';
import { paying, priceOf } from './payments';
import { purseOf, type Counting } from './purse';

// S112: what a session has earned.

export interface Haul {
  /** The find. */
  entry: string;
  words: string;
  /** The gold of each pile: all of it, and what is yet to be awarded for. */
  piles: { id: string; worth: number; due: number }[];
}

export interface Earnings {
  fights: [entry: string, experience: number][];
  hauls: Haul[];
}

/** This session's, with any treasure that an earlier one held back. What has been awarded is left out. */
export function earningsOf(world: World, session: readonly Entry[]): Earnings {
  const entries = session.filter(isLive);
  const fights = entries.flatMap(({ id, partOf = id }) =>
    world.fought.get(partOf)?.experience && !world.awarded.has(partOf) ? partOf : [],
  );
  const hauls = new Map<string, string[]>();
  for (const id of new Set([
    ...world.unsafe,
    ...entries.flatMap((entry) => takenIn(world, entry).map((pile) => pile.id)),
  ])) {
    const taking = world.taken.get(id);
    if (taking && taking.goods.value > (world.awarded.get(id) ?? 0))
      hauls.set(taking.entry, [...(hauls.get(taking.entry) ?? []), id]);
  }
  return {
    fights: [...new Set(fights)].map((id) => [id, world.fought.get(id)?.experience ?? 0]),
    hauls: [...hauls].map(([entry, ids]) => {
      const goods = ids.flatMap((id) => world.taken.get(id)?.goods ?? []);
      const piles = ids.map((id, index) => ({
        id,
        worth: goods[index]?.value ?? 0,
        due: (goods[index]?.value ?? 0) - (world.awarded.get(id) ?? 0),
      }));
      return { entry, words: haulWords(goods), piles };
    }),
  };
}

/** What the referee has typed over. Anything absent is worked out. */
export interface Overruled {
  foes?: number;
  gold?: number;
  award?: number;
  /** The gold to share out. */
  pot?: number;
  /** The finds that are not yet safe. */
  unsafe: string[];
  /** By member. */
  experience: Record<string, number | undefined>;
  shares: Record<string, number | undefined>;
}

export interface Reckoning {
  earnings: Earnings;
  foes: number;
  gold: number;
  total: number;
  pot: number;
  parts: { member: CampaignEntity<'member'>; experience: number; share: number }[];
  /** Of the pot. It stays in the purse. */
  remainder: number;
}

type Reckoner = Counting & { records: RecordReader };

export function reckon(counting: Reckoner, session: string, overruled: Overruled): Reckoning {
  const { records, world } = counting;
  const earnings = earningsOf(world, records.session(session));
  const safe = earnings.hauls.filter(({ entry }) => !overruled.unsafe.includes(entry));
  const {
    foes = sum(earnings.fights.map(([, experience]) => experience)),
    gold = Math.floor(sum(safe.flatMap(({ piles }) => piles.map(({ due }) => due))) + 1e-6),
    award = 0,
    pot = Math.max(0, Math.floor(purseOf(counting) + 1e-6)),
  } = overruled;
  const total = foes + gold + award;
  const survivors = livingMembers(counting).filter(({ role }) => role !== 'bearer');
  const weightOf = ({ role }: CampaignEntity<'member'>): number => (role ? 0.5 : 1);
  const share = Math.floor(pot / sum(survivors.map(weightOf)));
  const parts = survivors.map((member) => ({
    member,
    experience:
      overruled.experience[member.id] ?? Math.floor(Math.floor(total / survivors.length) * weightOf(member)),
    share: overruled.shares[member.id] ?? Math.floor(share * weightOf(member)),
  }));
  return { earnings, foes, gold, total, pot, parts, remainder: pot - sum(parts.map((part) => part.share)) };
}

export const RECKONING = 'reckoning';

export const isReckoning = (entry: Entry): boolean => entry.move === RECKONING && isLive(entry);

export const setRecap =
  (id: string, recap: string): Move =>
  (context) => {
    const session = context.get('sessions', id) as Session;
    if (within('note', recap) === (session.recap ?? '')) return;
    context.put('sessions', { ...session, recap: within('note', recap) });
    context.did('the change to the recap');
  };

/** Awards the experience and pays out the shares, in the session that earned them. */
export const endSession =
  (session: string, overruled: Overruled, recap: string): Move =>
  (context) => {
    const { earnings, foes, gold, total, parts, remainder } = reckon(context, session, overruled);
    const shared = sum(parts.map(({ share }) => share));
    const isSafe = ({ entry }: Haul): boolean => !overruled.unsafe.includes(entry);
    const sources = [
      foes && `${figure(foes)} for foes`,
      gold && `${figure(gold)} for gold`,
      overruled.award && `${figure(overruled.award)} from the referee`,
    ].filter(Boolean);
    const earned = sources.length > 1 ? `${figure(total)} (${listed(sources)})` : listed(sources);
    const lines = [
      // The part for gold would tell the players what stones are worth.
      ...(total ? [{ label: 'Experience', text: earned, player: figure(total) }] : []),
      ...parts.flatMap(({ member, experience, share }) =>
        experience || share
          ? {
              label: member.name,
              text: joined([experience && `${figure(experience)} XP`, share && gp(share)]),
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
    context.did('ending the session');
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
