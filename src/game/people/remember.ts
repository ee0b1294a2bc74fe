import { ofEstablishment } from '../../display/people';
import { matches, wordsOf } from '../../display/search';
import { joined, lowerFirst } from '../../display/words';
import { isTrade, tradesOf } from '../../engine/city';
import type { Library } from '../../engine/library';
import { notablesOf, unglossed } from '../../engine/people';
import { entitiesOfKind } from '../campaign';
import type { Move, MoveContext } from '../desk';
import { heldIn } from '../holdings';
import { PREMISES, SEEKING } from '../moves/buildings';
import { isLive, type CampaignEntity } from '../records/schemas';
import { roll, viewOf } from '../rolling';
import { nameFrom, within } from '../text';
import { personIn, recordOf, type Person } from './known';

// What the referee does with people, Houses and temples.

/** Someone with a record, or else the entry that rolled them. */
export interface Who {
  id: string;
  entry?: string;
}

/** Those whom the wards' headings name. They have no record until something is done with them. */
export const notables = (library: Library, campaign: string): Person[] =>
  [...library.wards.keys()]
    .flatMap((ward) => notablesOf(library, ward))
    .map((notable) => ({
      is: 'person',
      ...notable,
      id: `${campaign} ${notable.id}`,
      campaign,
      created: 0,
      stamps: {},
    }));

function recalled(context: MoveContext, { id, entry: source }: Who): Person {
  const known =
    personIn(viewOf(context), id) ??
    notables(context.library, context.campaign.id).find((one) => one.id === id);
  if (known) return known;
  const entry = source === undefined ? undefined : context.entry(source);
  const rolled = entry && heldIn(entry, 'person').find((one) => one.id === id);
  if (!entry || !rolled) throw new Error('That person has been forgotten, or rerolled since.');
  return recordOf(entry, rolled);
}

export type PersonEdits = Partial<
  Pick<Person, 'name' | 'manner' | 'want' | 'note' | 'tie' | 'standing' | 'deleted'>
>;

/** Any change remembers them, and so does none. */
export const editPerson =
  (who: Who, { name, manner, want, note, ...rest }: PersonEdits = {}): Move =>
  (context) => {
    const person = recalled(context, who);
    const typed = Object.entries({ name, manner, want }).flatMap(([part, text]) =>
      text === undefined ? [] : [[part, nameFrom(text)]],
    );
    context.did(
      `${rest.deleted ? 'forgetting' : personIn(viewOf(context), who.id) ? 'the change to' : 'keeping'} ${person.name}`,
    );
    context.put('things', {
      ...person,
      ...rest,
      ...Object.fromEntries(typed),
      ...(note !== undefined && { note: within('note', note) }),
    });
  };

/** "Saan of the armorer", as the players take them. */
export const seemsToBe = ({ guise, people, establishment }: Person): string =>
  joined([guise ?? people, establishment && ofEstablishment(establishment)], ' ');

/** It is a row of the log, and leaves the encounter in view. Within one encounter, it counts once. */
export const talkTo =
  (who: Who): Move =>
  (context) => {
    const person = recalled(context, who);
    const { time, meetings } = context.world;
    const last = meetings.get(person.id)?.at(-1);
    if (last?.time === time && context.get('entries', last.entry)?.move === 'talk') return;
    const [place, headline] = [
      person.ward ? `Ward ${person.ward}` : 'Talk',
      `Talked with ${person.name}, ${seemsToBe(person)}`,
    ];
    context.log({
      move: 'talk',
      aside: true,
      display: {
        panel: person.ward ? 'city' : 'other',
        place,
        headline,
        players: { place, headline, starts: 'seen' },
        lines: [],
      },
      facts: [{ is: 'spoke', person: person.id }],
      from: who.entry === undefined ? undefined : { entry: who.entry, path: '' },
    });
    if (!personIn(viewOf(context), person.id)) context.put('things', person);
  };

export const tieId = (campaign: string, name: string): string => `${campaign} tie ${unglossed(name)}`;

export const editTie =
  (name: string, { standing, note }: { standing?: number; note?: string }): Move =>
  (context) => {
    const { id: campaign } = context.campaign;
    const id = tieId(campaign, name);
    const known = context.get('things', id);
    const tie: CampaignEntity<'tie'> =
      known?.is === 'tie' && isLive(known)
        ? known
        : { is: 'tie', id, campaign, created: 0, name, stamps: {} };
    context.put('things', {
      ...tie,
      ...(standing !== undefined && { standing }),
      ...(note !== undefined && { note: within('note', note) }),
    });
    context.did(`the change to ${name}`);
  };

const buildingsIn = (context: MoveContext, ward: number): CampaignEntity<'building'>[] =>
  entitiesOfKind(context.records.list('things'), context.campaign.id, 'building').filter(
    (building) => building.ward === ward,
  );

/** Each person met belongs to one of the ward's buildings: a known one of their trade, or else a new one. */
export const goToTheirPlace =
  (who: Who): Move =>
  (context) => {
    const person = recalled(context, who);
    const { ward, establishment: what } = person;
    if (!ward || !what) return;
    const all = buildingsIn(context, ward);
    const known =
      all.find(({ id }) => id === person.building) ?? all.find((building) => building.what === what);
    if (known) context.show('', `building/${known.id}`);
    else roll(PREMISES, { what, ward })(context);
  };

/** "Is there a bowyer?" A known one costs no time. */
export const askForTrade =
  (ward: number, hours: number, asked: string): Move =>
  (context) => {
    const typed = within('name', asked).replace(/^(is there )?((an?|any|the) )?|[?.]+$/gi, '');
    if (wordsOf(typed).length === 0) return context.tell('Type a trade, such as “bowyer”.');
    const trades = tradesOf(context.library, ward);
    const [words, all] = [wordsOf(typed), buildingsIn(context, ward)];
    const trade = trades.some((one) => isTrade(one, typed))
      ? typed
      : (trades.find((one) => matches(one, words)) ?? typed);
    const known =
      all.find(({ what }) => isTrade(what, trade)) ??
      all.find(({ name, sign }) => !trades.includes(trade) && matches(name || sign || '', words));
    if (known) return context.show('', `building/${known.id}`);
    if (trades.some((one) => isTrade(one, trade))) return roll(SEEKING, { ward, hours, trade })(context);
    context.tell(`Ward ${ward} has no ${lowerFirst(typed)}. No time is spent looking.`);
  };
