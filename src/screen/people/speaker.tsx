import type { ReactElement } from 'react';
import { capital } from '../../display/words';
import { join } from '../../engine/dice';
import type { Person as Words } from '../../engine/people';
import { rerollThrow } from '../../game/moves/revise';
import { idOf, personIn, type Speaking } from '../../game/people/known';
import { tellRumour } from '../../game/people/leads';
import { editPerson, talkTo, type Who } from '../../game/people/remember';
import { Button } from '../../ui/button';
import { InPlace } from '../../ui/in-place';
import { showSubject } from '../places/show';
import { play, useStore } from '../store';

const PARTS = ['name', 'manner', 'want'] as const;

/** The one sentence. Each part is typed over where it stands. */
export function Sentence({ who, words }: { who: Who; words: Words }): ReactElement {
  const [name, manner, want] = PARTS.map((part) => (
    <InPlace
      key={part}
      inline
      label={capital(part)}
      className={part === 'name' ? 'font-semibold' : ''}
      width={part === 'name' ? 20 : 48}
      value={words[part]}
      onCommit={(text) => (text ? void play(editPerson(who, { [part]: text })) : 'It cannot be blank.')}
    >
      {words[part]}
    </InPlace>
  ));
  return (
    <span dir="auto" className="mr-1.5">
      {name}, who {manner}, wants {want}.
    </span>
  );
}

export const TalkButtons = ({
  who,
  name,
  look,
}: {
  who: Who;
  name: string;
  look?: 'small';
}): ReactElement => (
  <>
    <Button data-once look={look} title="Log the talk, and remember them" onClick={() => play(talkTo(who))}>
      Talk
    </Button>
    <Button data-once look={look} onClick={() => play(tellRumour(name, who.id))}>
      Rumour
    </Button>
  </>
);

/** Whoever speaks for a group, or keeps a building. */
export function Speaker({
  entry,
  speaking,
  text,
}: {
  entry: string;
  speaking: Speaking;
  text: string;
}): ReactElement {
  const who = { id: idOf(speaking), entry };
  const known = useStore(({ view }) => personIn(view, who.id));
  const words = known ?? (speaking.is === 'person' ? speaking : undefined);
  if (!words) return <span className="mr-1.5">{text}</span>;
  return (
    <>
      <Sentence who={who} words={words} />
      <span className="mr-1.5 inline-flex flex-wrap gap-1">
        <TalkButtons look="small" who={who} name={words.name} />
        <Button
          data-once
          look="small"
          title="Remember them, with a note and the party’s standing"
          onClick={() => (known ? showSubject('person', who.id) : play(editPerson(who)))}
        >
          {known ? 'Notes' : 'Keep'}
        </Button>
        {speaking.is === 'person' && (
          <span className="on-hover inline-flex">
            {PARTS.map((part) => (
              <Button
                key={part}
                look="small plain"
                aria-label={`Reroll the ${part}`}
                onClick={() => play(rerollThrow(entry, join(speaking.path, part)))}
              >
                ↻ {part}
              </Button>
            ))}
          </span>
        )}
      </span>
    </>
  );
}
