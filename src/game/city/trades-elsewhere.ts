import { isTrade, LAST_WARD } from '../../engine/city';
import {
  capital,
  joined,
  lowerFirst,
  roll,
  type CampaignEntity,
  type MoveContext,
  type Notice,
} from '../core';
import { PREMISES, SEEKING } from './buildings';
import { buildingsOf, signOf } from './directory';
import { isOpen, whyNoTrade } from './trading';

// When a ward has no such shop, the referee is told where there is one, and may put one here (S211).

type Shop = CampaignEntity<'building'> & { ward: number };
type Offer = NonNullable<Notice['offers']>[number];

export interface Question {
  ward: number;
  hours: number;
  subject: string;
  /** Returns a ward's own name for the trade, if its table has it. */
  tradeIn: (ward: number) => string | undefined;
}

const MOST_NAMED = 3;

/** Gives the name of the trade in each ward whose table has it. */
function tradeByWard({ library }: MoveContext, { tradeIn }: Question): Map<number, string> {
  const wards = Array.from({ length: LAST_WARD }, (_, index) => index + 1);
  // All the wards that have no table of their own share one.
  const ordinary = wards.find((ward) => !library.wards.has(ward));
  const usual = ordinary === undefined ? undefined : tradeIn(ordinary);
  return new Map(
    wards.flatMap((ward): [number, string][] => {
      const trade = library.wards.has(ward) ? tradeIn(ward) : usual;
      return trade ? [[ward, trade]] : [];
    }),
  );
}

/** Lists the buildings of the wards that answer the question, by any ward's name for the trade. */
export function shopsOfTrade(context: MoveContext, question: Question): Shop[] {
  const names = [...new Set([question.subject, ...tradeByWard(context, question).values()])];
  return buildingsOf(context).flatMap((building) => {
    const { ward, what } = building;
    return ward && names.some((name) => isTrade(what, name)) ? { ...building, ward } : [];
  });
}

/** Says why the ward's own shop is no use, if it has one, and names one that trades in each of a few other wards. */
function knownElsewhere(
  context: MoveContext,
  question: Question,
): { text: string; offers: Offer[]; wards: number[]; hasClosed: boolean } {
  const known = shopsOfTrade(context, question);
  const closed = whyNoTrade(context, known.findLast(({ ward }) => ward === question.ward)?.id);
  const all = known.filter((shop) => shop.ward !== question.ward && isOpen(context, shop));
  const wards = [...new Set(all.map(({ ward }) => ward))];
  const shops = wards.slice(0, MOST_NAMED).flatMap((ward) => all.find((shop) => shop.ward === ward) ?? []);
  return {
    wards,
    hasClosed: closed !== undefined,
    text: joined([closed, ...shops.map((shop) => `Ward ${shop.ward} has ${signOf(shop)}.`)], ' '),
    offers: shops.slice(0, 1).map((shop) => ({
      label: `Open ${signOf(shop)}`,
      move: (later) => later.select({ kind: 'page', id: shop.id }),
    })),
  };
}

function whereToLook(wards: number[], isMostWards: boolean): string {
  const named = wards.slice(0, isMostWards ? 1 : MOST_NAMED).map((ward) => `Ward ${ward}`);
  const rest =
    wards.length > named.length &&
    (isMostWards ? 'in most other wards' : `in ${wards.length - named.length} more`);
  return `One can be found in ${joined([named.join(' or '), rest], ', and ')}.`;
}

/** Says that a ward's table lacks a trade and which wards have it, and offers to look there or to put one here. */
export function tellOfLack(context: MoveContext, question: Question): void {
  const { ward, hours, subject } = question;
  const [known, trades] = [knownElsewhere(context, question), tradeByWard(context, question)];
  // A ward that the party has been about is likelier to be wanted than one that it has never seen.
  const visited = new Set(buildingsOf(context).map((building) => building.ward));
  const wards = [...trades.keys()]
    .filter((other) => !known.wards.includes(other))
    .sort((a, b) => Number(visited.has(b)) - Number(visited.has(a)));
  const [first] = wards;
  const trade = trades.get(first ?? known.wards[0] ?? ward);
  const look: Offer[] =
    first && trade
      ? [{ label: `Look in Ward ${first}`, move: roll(SEEKING, { ward: first, hours, trade }) }]
      : [];
  context.tell(
    joined(
      [
        `Ward ${ward} has no ${known.hasClosed ? 'other ' : ''}${lowerFirst(subject)}. No time is spent looking.`,
        known.text,
        first && whereToLook(wards, wards.length > LAST_WARD / 2),
      ],
      ' ',
    ),
    ...known.offers,
    ...look,
    { label: 'Put one here', move: roll(PREMISES, { what: capital(trade ?? subject), ward }) },
  );
}

/** After a search that found nothing, names the shops that are known in other wards. */
export function tellOfOtherWards(context: MoveContext, question: Question): void {
  const { text, offers } = knownElsewhere(context, question);
  const said = context.outcome.notice;
  if (text)
    context.outcome.notice = {
      text: joined([said?.text, text], ' '),
      offers: [...(said?.offers ?? []), ...offers],
    };
}
