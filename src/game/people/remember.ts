import type { Library } from '../../engine/library';
import { notablesOf, unglossed } from '../../engine/people';
import { keepLinks } from '../binder';
import {
  factsIn,
  heldIn,
  joined,
  liveEntity,
  nameFrom,
  revealing,
  type CampaignEntity,
  type Move,
  type MoveContext,
  type View,
} from '../core';
import { whyNoTalk } from './absence';
import { personIn, recordOf, type Person } from './known';
import { pageOfPerson, personPage, rolledPersonOf } from './pages';
import { isResident } from './whereabouts';
import { ofEstablishment } from './person-text';

// These moves remember people, edit what was rolled of them, and talk to them.

/** Identifies a person. `entry` is the entry that rolled them, which is needed if they have no record. */
export interface Who {
  id: string;
  entry?: string;
  /** They are spoken to in a building of this ward. */
  ward?: number;
}

/** Returns the people named in the ward tables' headings. They are stored only once edited or talked to. */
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

export function recalled(context: MoveContext, { id, entry: source }: Who): Person {
  const known =
    personIn(context, id) ?? notables(context.library, context.campaign.id).find((one) => one.id === id);
  if (known) return known;
  const entry = source === undefined ? undefined : context.entry(source);
  const rolled = entry && heldIn(entry, 'person').find((one) => one.id === id);
  if (!entry || !rolled) throw new Error('That person has been forgotten, or rerolled since.');
  return recordOf(entry, rolled);
}

export type PersonEdits = Partial<Pick<Person, 'name' | 'face' | 'manner' | 'want' | 'deleted'>>;

/** Edits a person, and creates their record if need be. With no edits, it only creates the record. */
export const editPerson =
  (who: Who, { name, face, manner, want, ...rest }: PersonEdits = {}): Move =>
  (context) => {
    keepLinks(context, who.id, name);
    const person = recalled(context, who);
    const typed = Object.entries({ name, face, manner, want }).flatMap(([part, text]) =>
      text === undefined ? [] : [[part, nameFrom(text)]],
    );
    context.setUndoLabel(
      `${rest.deleted ? 'forgetting' : personIn(context, who.id) ? 'the change to' : 'keeping'} ${person.name}`,
    );
    context.put('things', {
      ...person,
      ...rest,
      ...Object.fromEntries(typed),
    });
  };

/** Describes a person as the players see them, such as "Saan of the armorer". */
export const seemsToBe = ({ guise, people, establishment }: Person): string =>
  joined([guise ?? people, establishment && ofEstablishment(establishment)], ' ');

function wardOfTalk(context: MoveContext, { entry, ward }: Who): number | undefined {
  const { location } = context.world.party;
  const [meeting] = entry === undefined ? [] : factsIn(context.entry(entry), 'inWard');
  return ward ?? meeting?.ward ?? (location.kind === 'ward' ? location.ward : undefined);
}

/** Logs a talk with a person and leaves the encounter in view. A repeat at the same game time is ignored. */
export const talkTo =
  (who: Who): Move =>
  (context) => {
    const page = personPage(context, who.id) ?? pageOfPerson(recalled(context, who));
    const refusal = whyNoTalk(
      context,
      who.id,
      who.entry === undefined ? undefined : context.entry(who.entry),
    );
    if (refusal) return context.tell(refusal);
    const [{ id, name }, rolled, { world }] = [page, rolledPersonOf(page), context];
    // Where a page puts someone is secret, so a talk with them is logged where it happens.
    const ward = rolled && !isResident(page) ? rolled.ward : wardOfTalk(context, who);
    const { time } = world.clock;
    const last = world.people.meetings.get(id)?.at(-1);
    if (last?.time === time && context.get('entries', last.entry)?.move === 'talk') return;
    const [place, headline] = [
      ward ? `Ward ${ward}` : 'Talk',
      joined([`Talked with ${name}`, rolled && seemsToBe(rolled)]),
    ];
    context.log({
      move: 'talk',
      aside: true,
      display: {
        panel: ward ? 'city' : 'other',
        place,
        headline,
        players: { place, headline, starts: 'seen' },
        lines: [],
      },
      facts: [{ is: 'spoke', person: id, ward }, ...revealing(context, who.entry)],
      from: who.entry === undefined ? undefined : { entry: who.entry, path: '' },
    });
    if (rolled && !personIn(context, rolled.id)) context.put('things', rolled);
  };

const tieId = (campaign: string, name: string): string => `${campaign} tie ${unglossed(name)}`;

/** Returns the record of a House or temple, or a blank one if nothing has been stored about it. */
export function tieRecord(view: View, name: string): CampaignEntity<'tie'> {
  const [campaign, id] = [view.campaign.id, tieId(view.campaign.id, name)];
  return liveEntity(view, 'tie', id) ?? { is: 'tie', id, campaign, created: 0, name, stamps: {} };
}
