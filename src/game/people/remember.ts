import type { Library } from '../../engine/library';
import { notablesOf, unglossed } from '../../engine/people';
import {
  heldIn,
  isLive,
  joined,
  nameFrom,
  revealing,
  within,
  type CampaignEntity,
  type Move,
  type MoveContext,
} from '../core';
import { personIn, recordOf, type Person } from './known';
import { ofEstablishment } from './person-text';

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

export function recalled(context: MoveContext, { id, entry: source }: Who): Person {
  const known =
    personIn(context, id) ?? notables(context.library, context.campaign.id).find((one) => one.id === id);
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
      `${rest.deleted ? 'forgetting' : personIn(context, who.id) ? 'the change to' : 'keeping'} ${person.name}`,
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
    const { world } = context;
    const { time } = world.clock;
    const last = world.people.meetings.get(person.id)?.at(-1);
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
      facts: [{ is: 'spoke', person: person.id }, ...revealing(world, who.entry)],
      from: who.entry === undefined ? undefined : { entry: who.entry, path: '' },
    });
    if (!personIn(context, person.id)) context.put('things', person);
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
