import { isTrade, LAST_WARD } from '../../engine/city';
import { capital, joined, lowerFirst, roll, type CampaignEntity, type MoveContext, type Notice } from '../core';
import { PREMISES, SEEKING } from './buildings';
import { buildingsOf, signOf } from './directory';
import { isOpen } from './trading';

// When a ward has no such shop, the referee is told where there is one, and may put one here (S211).

type Building = CampaignEntity<'building'>;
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

/** Lists the city's buildings that answer the question and still trade, by any ward's name for the trade. */
export function shopsOfTrade(context: MoveContext, question: Question): Building[] {
  const names = [...new Set([question.subject, ...tradeByWard(context, question).values()])];
  return buildingsOf(context).filter(
    (shop) => shop.ward > 0 && names.some((name) => isTrade(shop.what, name)) && isOpen(context, shop),
  );
}

/** Names a known shop in each of a few other wards, and offers to open the first. */
function knownElsewhere(context: MoveContext, question: Question): { text: string; offers: Offer[]; wards: number[] } {
  const all = shopsOfTrade(context, question).filter(({ ward }) => ward !== question.ward);
  const wards = [...new Set(all.map(({ ward }) => ward))];
  const shops = wards.slice(0, MOST_NAMED).flatMap((ward) => all.find((shop) => shop.ward === ward) ?? []);
  return {
    wards,
    text: shops.map((shop) => `Ward ${shop.ward} has ${signOf(shop)}.`).join(' '),
    offers: shops.slice(0, 1).map((shop) => ({
      label: `Open ${signOf(shop)}`,
      move: (later) => later.select({ kind: 'page', id: shop.id }),
    })),
  };
}

function whereToLook(wards: number[], isMostWards: boolean): string {
  const named = wards.slice(0, isMostWards ? 1 : MOST_NAMED).map((ward) => `Ward ${ward}`);
  const rest = wards.length > named.length && (isMostWards ? 'in most other wards' : `in ${wards.length - named.length} more`);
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
  const look: Offer[] = first && trade ? [{ label: `Look in Ward ${first}`, move: roll(SEEKING, { ward: first, hours, trade }) }] : [];
  context.tell(
    joined(
      [
        `Ward ${ward} has no ${lowerFirst(subject)}. No time is spent looking.`,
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
    context.outcome.notice = { text: joined([said?.text, text], ' '), offers: [...(said?.offers ?? []), ...offers] };
}
