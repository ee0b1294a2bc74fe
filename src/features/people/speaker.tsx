import type { ReactElement } from 'react';
import type { Person as Words } from '../../engine/people';
import { capital, heldIn, type Entry, type Line, type RolledEntity } from '../../game/core';
import {
  editPerson,
  idOf,
  personIn,
  personPage,
  talkTo,
  whyNoTalk,
  type Speaking,
  type Who,
} from '../../game/people';
import { tellRumour } from '../../game/rumours';
import { useSelector, useStore } from '../../store/context';
import type { State } from '../../store/state';
import { InPlace } from '../../ui/in-place';
import { openPage, PageLink } from '../binder';
import type { Action, Actions } from '../frame';

const PARTS = ['name', 'face', 'manner', 'want'] as const;

/** Shows a person's name, face, manner and want as one sentence. Each part can be edited in place. */
export function Sentence({ who, words }: { who: Who; words: Words }): ReactElement {
  const store = useStore();
  const [name, face, manner, want] = PARTS.map((part) => (
    <InPlace
      key={part}
      inline
      isProse={part !== 'name'}
      label={capital(part)}
      className={part === 'name' ? 'font-semibold' : ''}
      width={part === 'name' ? 20 : 48}
      value={words[part] ?? ''}
      onCommit={(text) => (text ? void store.play(editPerson(who, { [part]: text })) : 'It cannot be blank.')}
    >
      {words[part]}
    </InPlace>
  ));
  return (
    <span dir="auto" className="mr-1.5">
      {name}, {words.face && <>{face}, </>}who {manner}, wants {want}.
    </span>
  );
}

export const isSpeaking = (entity: RolledEntity): entity is Speaking =>
  entity.is === 'person' || entity.is === 'acquaintance';

/** In a meeting with a rolled group, the party has more pressing choices than a rumour, so that goes under More. */
export const talkActions = (who: Who, name: string, isMeeting = false): Action[] => [
  {
    label: 'Talk',
    title: `Log a talk with ${name}, and remember them`,
    prominence: 'high',
    run: (store) => store.play(talkTo(who)),
  },
  {
    label: 'Rumour',
    title: `${name} tells a rumour`,
    prominence: isMeeting ? undefined : 'low',
    run: (store) => store.play(tellRumour(name, who.id, who.entry)),
  },
];

/** Offers to talk to whoever speaks in an entry, and to remember them. */
export function speakerActions({ view }: State, entry: Entry): Actions {
  const speaking = entry.holds.find(isSpeaking);
  if (!speaking) return [];
  const who = { id: idOf(speaking), entry: entry.id };
  const known = personPage(view, who.id);
  const { name } = known ?? (speaking.is === 'person' ? speaking : {});

  if (name === undefined) return [];
  const isInPerson = speaking.is === 'acquaintance' && speaking.isInPerson;
  return [
    ...(whyNoTalk(view, who.id, entry)
      ? []
      : talkActions(who, name, heldIn(entry, 'reaction').length > 0 && !isInPerson)),
    {
      label: known ? `Open the page of ${name}` : `Remember ${name}`,
      title: 'A page in the Binder holds a note and the party’s standing',
      run: (store) => (known ? openPage(store, known) : store.play(editPerson(who))),
    },
  ];
}

/** Shows the person who speaks for a group or runs a building. */
export function Speaker({
  entry,
  speaking,
  line: { text, fate },
}: {
  entry: string;
  speaking: Speaking;
  line: Line;
}): ReactElement {
  const who = { id: idOf(speaking), entry };
  const known = useSelector(({ view }) => personIn(view, who.id));
  const page = useSelector(({ view }) => personPage(view, who.id));
  const words = known ?? (speaking.is === 'person' ? speaking : undefined);
  return (
    <>
      {words ? (
        <Sentence who={who} words={words} />
      ) : (
        <span className="mr-1.5">
          {page ? (
            <>
              <PageLink page={page} /> speaks.
            </>
          ) : (
            text
          )}
        </span>
      )}
      {fate && <span className="caption text-accent mr-1.5">{fate} </span>}
    </>
  );
}
