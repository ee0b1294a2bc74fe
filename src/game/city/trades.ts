import { isTrade, tradeAmong, tradesOf } from '../../engine/city';
import type { Library } from '../../engine/library';
import {
  checkedText,
  entitiesOfKind,
  heldIn,
  isFiller,
  liveEntity,
  logRoll,
  matches,
  roll,
  searchable,
  throwDice,
  wordsOf,
  type CampaignEntity,
  type Move,
  type MoveContext,
} from '../core';
import { recalled, type Who } from '../people';
import { PREMISES, SEEKING } from './buildings';
import { shopsOfTrade, tellOfLack, tellOfOtherWards } from './trades-elsewhere';
import { isOpen } from './trading';

const buildingsIn = (context: MoveContext, ward: number): CampaignEntity<'building'>[] =>
  entitiesOfKind(context, 'building').filter((building) => building.ward === ward);

/** Opens a person's building: their own, or a known one of their trade, or else a newly rolled one. */
export const goToTheirPlace =
  (who: Who): Move =>
  (context) => {
    const person = recalled(context, who);
    const { ward, establishment: what } = person;
    const personsOwn = liveEntity(context, 'building', person.building ?? '');
    if (personsOwn) return context.select({ kind: 'page', id: personsOwn.id });
    if (!ward || !what) return;
    const known = buildingsIn(context, ward).find((building) => building.what === what);
    if (known) context.select({ kind: 'page', id: known.id });
    else roll(PREMISES, { what, ward })(context);
  };

/** A question about a shop has these words round the trade, as well as those that any search ignores. */
const ASKING = new Set(
  `any anyone anywhere around best buy by cheap close closest decent for get good here local looking near nearby
  nearest need sell sells some someone somewhere there this town want ward we wheres who`.split(/\s+/),
);

/** Trims a question to what it asks for: "Is there a good inn nearby?" asks for "inn". */
export function subjectOf(question: string): string {
  const words = question.split(/[\s?.!]+/);
  const isTelling = (word: string): boolean => {
    const bare = searchable(word).trim();
    return bare !== '' && !isFiller(bare) && !ASKING.has(bare);
  };
  return words.slice(words.findIndex(isTelling), words.findLastIndex(isTelling) + 1).join(' ');
}

/** Returns the one of `trades` that `subject` names, or else the first that it lists, as in "bows and arrows". */
export function tradeMeant(library: Library, trades: string[], subject: string): string | undefined {
  const named = (text: string): string | undefined =>
    tradeAmong(library, trades, text) ?? trades.find((one) => matches(one, wordsOf(text)));
  return [subject, ...subject.split(/,| and | or |&/i).map(subjectOf)].map(named).find(Boolean);
}

/** Answers a question such as "Is there a bowyer?" Finding a known building takes no game time. */
export const askForTrade =
  (ward: number, hours: number, asked: string): Move =>
  (context) => {
    const subject = subjectOf(checkedText('name', asked));
    if (!subject) return context.tell('Type a trade, such as “bowyer”.');
    const words = wordsOf(subject);
    const trade = tradeMeant(context.library, tradesOf(context.library, ward), subject);
    const all = buildingsIn(context, ward);
    const names = [wordsOf(asked).join(), words.join()];
    const question = {
      ward,
      hours,
      subject,
      tradeIn: (other: number) => tradeMeant(context.library, tradesOf(context.library, other), subject),
    };
    const known =
      all.find(({ name, sign }) => names.includes(wordsOf(name || sign || '').join())) ??
      all.find((shop) => isTrade(shop.what, trade ?? subject) && isOpen(context, shop)) ??
      (trade
        ? undefined
        : shopsOfTrade(context, question).find((shop) => shop.ward === ward && isOpen(context, shop))) ??
      all.find((shop) => !trade && matches(shop.name || shop.sign || '', words) && isOpen(context, shop));
    if (known) return context.select({ kind: 'page', id: known.id });
    if (!trade) return tellOfLack(context, question);
    const search = logRoll(
      context,
      SEEKING,
      throwDice(context, SEEKING, SEEKING.inputs(context, { ward, hours, trade })),
    );
    if (heldIn(search, 'building').length === 0) tellOfOtherWards(context, question);
  };
