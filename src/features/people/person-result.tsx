import type { ReactElement, ReactNode } from 'react';
import { explainedPeople } from '../../engine/library';
import { tiesOf, unglossed } from '../../engine/people';
import { goToTheirPlace } from '../../game/city';
import { capital, dayAndTime, entitiesOfKind, joined, liveEntity, lowerFirst, signed } from '../../game/core';
import {
  editPerson,
  editTie,
  fateOf,
  notables,
  ofEstablishment,
  personIn,
  tieId,
  type Person,
} from '../../game/people';
import { useSelector, useStore, useView } from '../../store/context';
import { ProseSetting, Select } from '../../ui/fields';
import { Glossed, SelectionLink } from '../frame';
import { Happenings, Heading, ResultActions } from '../result';
import { Sentence, talkActions } from './speaker';

const STANDINGS = Object.entries({ Hated: -20, Distrusted: -10, None: 0, Liked: 10, Trusted: 20 }).map(
  ([word, value]) => [value, value ? `${word}, ${signed(value)}` : word] as const,
);

export const standingWords = (standing?: number): string | undefined =>
  standing
    ? `standing: ${lowerFirst(STANDINGS.find(([value]) => value === standing)?.[1] ?? signed(standing))}`
    : undefined;

const Standing = ({
  value = 0,
  onChange,
}: {
  value?: number;
  onChange: (value: number) => unknown;
}): ReactElement => <Select label="Standing" value={value} options={STANDINGS} onChange={onChange} />;

/** Lowers the first letter for use in a sentence. A title such as “Magus Warlock” keeps its capitals. */
const inSentence = (words: string): string => (/^(?!The ).+\p{Lu}/u.test(words) ? words : lowerFirst(words));

export const aboutPerson = ({ people, what, establishment, guise }: Person): string =>
  joined([
    people,
    guise && `passing for ${guise}`,
    what && inSentence(what),
    establishment &&
      establishment !== what &&
      (what ? inSentence(establishment) : ofEstablishment(establishment)),
  ]);

export const Gone = ({ what }: { what: string }): ReactElement => (
  <Heading place={what} headline="Forgotten. Undo brings it back." />
);

export function PersonResult({ id }: { id: string }): ReactNode {
  const store = useStore();
  const { view, library, campaign } = useSelector((state) => state);
  const isKept = personIn(view, id) !== undefined;
  const person = personIn(view, id) ?? notables(library, campaign.id).find((notable) => notable.id === id);
  if (!person) return <Gone what="A person" />;
  const { name, met, how, tie = '', note = '', standing, ward, establishment } = person;
  const [who, fate] = [{ id }, fateOf(view.world, person)];
  const about = aboutPerson({ ...person, people: explainedPeople(library, person.people) });
  const { houses, temples } = tiesOf(library);
  const ties = [...new Set([tie, '', ...houses, ...temples])].map(
    (one) => [one, one || 'No House or temple'] as const,
  );
  return (
    <>
      <Heading place={joined([about, ward && `Ward ${ward}`], ' · ')} headline={name} />
      <div className="min-h-0 space-y-1.5 overflow-y-auto px-4">
        <p className="font-serif text-[1.0625rem]">
          <Sentence who={who} words={person} />
        </p>
        {!met && fate && <p className="hint">Since {fate}.</p>}
        {met && (
          <p className="hint">
            First met{' '}
            {joined([dayAndTime(met.time), met.place, how && capital(how), fate && `Since ${fate}`], '. ')}.
          </p>
        )}
        <ProseSetting
          label={`Note on ${name}`}
          placeholder="A note, such as “owed 40 gp”"
          className="w-full"
          value={note}
          onCommit={(text) => store.play(editPerson(who, { note: text }))}
        />
        <div className="row gap-x-3">
          <Standing value={standing} onChange={(value) => store.play(editPerson(who, { standing: value }))} />
          <Select
            bare
            label="House or temple"
            className="max-w-44"
            value={tie}
            options={ties}
            onChange={(next) => store.play(editPerson(who, { tie: next || undefined }))}
          />
          {tie && (
            <SelectionLink to={{ kind: 'tie', name: tie }} className="text-sm">
              {tie}
            </SelectionLink>
          )}
        </div>
        <Happenings
          entries={[
            ...(met ? [met.entry] : []),
            ...(view.world.people.meetings.get(id) ?? []).map(({ entry }) => entry),
          ]}
        />
      </div>
      <ResultActions
        actions={[
          ...(fate === 'slain' ? [] : talkActions(who, name)),
          ward &&
            establishment && {
              label: 'Their building',
              prominence: 'high',
              run: () => store.play(goToTheirPlace(who)),
            },
          isKept && { label: 'Forget', run: () => store.play(editPerson(who, { deleted: true })) },
        ]}
      />
    </>
  );
}

export function PeopleList({ people }: { people: Person[] }): ReactElement {
  const { world } = useView();
  return (
    <ul>
      {people.map((person) => (
        <li key={person.id} className="font-serif">
          <SelectionLink to={{ kind: 'person', id: person.id }}>{person.name}</SelectionLink>{' '}
          <span className="hint">
            <Glossed>
              {joined([aboutPerson(person), fateOf(world, person), standingWords(person.standing)], ' · ')}
            </Glossed>
            {person.face && ` · ${person.face}`}
            {person.note && ` · ${person.note}`}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Shows a House or a temple in the result area, with the party's standing and a note. */
export function TieResult({ name }: { name: string }): ReactElement {
  const store = useStore();
  const view = useView();
  const { standing, note = '' } = liveEntity(view, 'tie', tieId(view.campaign.id, name)) ?? {};
  const people = entitiesOfKind(view, 'person').filter(({ tie }) => unglossed(tie ?? '') === unglossed(name));
  return (
    <>
      <Heading place="House or temple" headline={name} />
      <div className="min-h-0 space-y-1.5 overflow-y-auto px-4 pb-2">
        <Standing value={standing} onChange={(value) => store.play(editTie(name, { standing: value }))} />
        <p className="hint">It is added to the reaction of any of its people.</p>
        <ProseSetting
          label={`Note on ${name}`}
          placeholder="Note"
          className="w-full"
          value={note}
          onCommit={(text) => store.play(editTie(name, { note: text }))}
        />
        <PeopleList people={people.slice(-50)} />
        <Happenings entries={people.flatMap(({ met }) => met?.entry ?? [])} />
      </div>
    </>
  );
}
