import type { ReactElement, ReactNode } from 'react';
import { ofEstablishment } from '../../display/people';
import { capital, dayAndTime, joined, lowerFirst, signed } from '../../display/words';
import { tiesOf, unglossed } from '../../engine/people';
import { entitiesOfKind } from '../../game/campaign';
import { isSlain, personIn, type Person } from '../../game/people/known';
import { editPerson, editTie, goToTheirPlace, notables, tieId } from '../../game/people/remember';
import { isLive } from '../../game/records/schemas';
import { Button } from '../../ui/button';
import { Select, TextSetting } from '../../ui/fields';
import { History } from '../places/history';
import { SubjectLink } from '../places/subject-link';
import { Heading } from '../result/heading';
import { play, useStore } from '../store';
import { Sentence, TalkButtons } from './speaker';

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

/** A title such as “Magus Warlock” keeps its capitals. */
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
  const { view, library, campaign } = useStore((state) => state);
  const isKept = personIn(view, id) !== undefined;
  const person = personIn(view, id) ?? notables(library, campaign.id).find((notable) => notable.id === id);
  if (!person) return <Gone what="A person" />;
  const { name, met, how, tie = '', note = '', standing, ward, establishment } = person;
  const who = { id };
  const { houses, temples } = tiesOf(library);
  const ties = [...new Set([tie, '', ...houses, ...temples])].map(
    (one) => [one, one || 'No House or temple'] as const,
  );
  return (
    <>
      <Heading place={joined([aboutPerson(person), ward && `Ward ${ward}`], ' · ')} headline={name} />
      <div className="min-h-0 space-y-1.5 overflow-y-auto px-4">
        <p className="font-serif text-[1.0625rem]">
          <Sentence who={who} words={person} />
        </p>
        {met && (
          <p className="hint">
            First met{' '}
            {joined(
              [
                dayAndTime(met.time),
                met.place,
                how && capital(how),
                isSlain(view.world, person) && 'Since slain',
              ],
              '. ',
            )}
            .
          </p>
        )}
        <TextSetting
          label={`Note on ${name}`}
          placeholder="A note, such as “owed 40 gp”"
          className="w-full"
          value={note}
          onCommit={(text) => play(editPerson(who, { note: text }))}
        />
        <div className="row gap-x-3">
          <Standing value={standing} onChange={(value) => play(editPerson(who, { standing: value }))} />
          <Select
            bare
            label="House or temple"
            className="max-w-44"
            value={tie}
            options={ties}
            onChange={(next) => play(editPerson(who, { tie: next || undefined }))}
          />
          {tie && (
            <SubjectLink kind="tie" id={tie} className="text-sm">
              {tie}
            </SubjectLink>
          )}
        </div>
        <History
          entries={[
            ...(met ? [met.entry] : []),
            ...(view.world.meetings.get(id) ?? []).map(({ entry }) => entry),
          ]}
        />
      </div>
      <div className="row shrink-0 gap-1 px-4 py-1.5">
        <TalkButtons who={who} name={name} />
        {ward && establishment && (
          <Button data-once onClick={() => play(goToTheirPlace(who))}>
            Their building
          </Button>
        )}
        {isKept && (
          <Button
            look="small plain"
            className="ml-auto"
            onClick={() => play(editPerson(who, { deleted: true }))}
          >
            Forget
          </Button>
        )}
      </div>
    </>
  );
}

export function PeopleList({ people }: { people: Person[] }): ReactElement {
  return (
    <ul>
      {people.map((person) => (
        <li key={person.id} className="font-serif">
          <SubjectLink kind="person" id={person.id}>
            {person.name}
          </SubjectLink>{' '}
          <span className="hint">
            {joined([aboutPerson(person), standingWords(person.standing), person.note], ' · ')}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A House or a temple. */
export function TieResult({ name }: { name: string }): ReactElement {
  const { view, records, campaign } = useStore((state) => state);
  const thing = view.thing(tieId(campaign.id, name));
  const { standing, note = '' } = thing?.is === 'tie' && isLive(thing) ? thing : {};
  const people = entitiesOfKind(records.list('things'), campaign.id, 'person').filter(
    ({ tie }) => unglossed(tie ?? '') === unglossed(name),
  );
  return (
    <>
      <Heading place="House or temple" headline={name} />
      <div className="min-h-0 space-y-1.5 overflow-y-auto px-4 pb-2">
        <Standing value={standing} onChange={(value) => play(editTie(name, { standing: value }))} />
        <p className="hint">It is added to the reaction of any of its people.</p>
        <TextSetting
          label={`Note on ${name}`}
          placeholder="Note"
          className="w-full"
          value={note}
          onCommit={(text) => play(editTie(name, { note: text }))}
        />
        <PeopleList people={people.slice(-50)} />
        <History entries={people.flatMap(({ met }) => met?.entry ?? [])} />
      </div>
    </>
  );
}
