import { isTrade, tradesOf } from '../../engine/city';
import { untagged } from '../../engine/people';
import { hexesApart } from '../../engine/region';
import { buildingsOf, isOpen, PREMISES, signOf, subjectOf, tradeMeant, whyNoTrade } from '../city';
import {
  capital,
  checkedText,
  joined,
  lowerFirst,
  lowerThe,
  matches,
  roll,
  wordsOf,
  type CampaignEntity,
  type Move,
  type View,
} from '../core';
import { wayWords } from '../region';
import { rolledVillage, villageName, villagePins } from './villages';

type Building = CampaignEntity<'building'>;

/** Lists the trades that the tables give a village, and then those of the city. */
export function knownTrades({ library }: Pick<View, 'library'>): string[] {
  const rows = ['village-trade', 'city-trades'].flatMap((id) => library.tables.get(id)?.rows ?? []);
  const ofWards = [...library.wards.keys()].flatMap((ward) => tradesOf(library, ward));
  return [...new Set(['Inn', ...rows.map(({ label }) => untagged(label)), ...ofWards])];
}

function answering(view: View, buildings: Building[], subject: string): Building[] {
  const trade = tradeMeant(
    view.library,
    buildings.map(({ what }) => what),
    subject,
  );
  return buildings.filter((one) =>
    trade ? isTrade(one.what, trade) : matches(signOf(one), wordsOf(subject)),
  );
}

/** Answers "Is there a smith?" in a village, where everyone knows at once (S231). */
export const askInVillage =
  (id: string, asked: string): Move =>
  (context) => {
    const subject = subjectOf(checkedText('name', asked));
    const [pins, village] = [villagePins(context), rolledVillage(context, id)];
    const pin = pins.find((one) => one.id === id);
    if (!pin || !village) return context.tell('That village is no longer on the map.');
    if (!subject) return context.tell('Type a trade, such as “smith”.');
    const shopsIn = (place: string): Building[] =>
      answering(
        context,
        buildingsOf(context).filter((one) => one.village?.pin === place),
        subject,
      );
    const isTrading = (shop: Building): boolean => isOpen(context, shop);
    const [own, name] = [shopsIn(id), villageName(pin)];
    const open = own.find(isTrading);
    if (open) return context.select({ kind: 'page', id: open.id });
    const [nearest] = pins
      .filter((other) => other !== pin && shopsIn(other.id).some(isTrading))
      .sort((a, b) => hexesApart(pin.hex, a.hex) - hexesApart(pin.hex, b.hex));
    const what = capital(tradeMeant(context.library, knownTrades(context), subject) ?? subject);
    context.tell(
      joined(
        [
          whyNoTrade(context, own[0]?.id) ?? `${name} has no ${lowerFirst(subject)}.`,
          nearest &&
            `There is one in ${lowerThe(villageName(nearest))}, ${wayWords(context, pin.hex, nearest.hex)}.`,
        ],
        ' ',
      ),
      {
        label: 'Put one here',
        move: roll(PREMISES, { what, village: { pin: id, name, people: village.people } }),
      },
    );
  };
