import type { ReactElement } from 'react';
import { join } from '../../engine/dice';
import type { Person as Words } from '../../engine/people';
import { capital, rerollThrow, type Line } from '../../game/core';
import { editPerson, idOf, personIn, talkTo, type Speaking, type Who } from '../../game/people';
import { tellRumour } from '../../game/rumours';
import { useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { InPlace } from '../../ui/in-place';

const PARTS = ['name', 'manner', 'want'] as const;

/** Shows a person's name, manner and want as one sentence. Each part can be edited in place. */
export function Sentence({ who, words }: { who: Who; words: Words }): ReactElement {
  const store = useStore();
  const [name, manner, want] = PARTS.map((part) => (
    <InPlace
      key={part}
      inline
      isProse={part !== 'name'}
      label={capital(part)}
      className={part === 'name' ? 'font-semibold' : ''}
      width={part === 'name' ? 20 : 48}
      value={words[part]}
      onCommit={(text) => (text ? void store.play(editPerson(who, { [part]: text })) : 'It cannot be blank.')}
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

export function TalkButtons({ who, name, look }: { who: Who; name: string; look?: 'small' }): ReactElement {
  const store = useStore();
  return (
    <>
      <Button look={look} title="Log the talk, and remember them" onClick={() => store.play(talkTo(who))}>
        Talk
      </Button>
      <Button look={look} onClick={() => store.play(tellRumour(name, who.id, who.entry))}>
        Rumour
      </Button>
    </>
  );
}

/** Shows the person who speaks for a group or runs a building, with buttons to talk to and remember them. */
export function Speaker({
  entry,
  speaking,
  line: { text, fate },
}: {
  entry: string;
  speaking: Speaking;
  line: Line;
}): ReactElement {
  const store = useStore();
  const who = { id: idOf(speaking), entry };
  const known = useSelector(({ view }) => personIn(view, who.id));
  const words = known ?? (speaking.is === 'person' ? speaking : undefined);
  if (!words) return <span className="mr-1.5">{text}</span>;
  return (
    <>
      <Sentence who={who} words={words} />
      {fate && <span className="caption text-accent mr-1.5">{fate} </span>}
      <span className="mr-1.5 inline-flex flex-wrap gap-1">
        {fate !== 'slain' && <TalkButtons look="small" who={who} name={words.name} />}
        <Button
          look="small"
          title="Remember them, with a note and the party’s standing"
          onClick={() => (known ? store.select({ kind: 'person', id: who.id }) : store.play(editPerson(who)))}
        >
          {known ? 'Notes' : 'Keep'}
        </Button>
        {speaking.is === 'person' && (
          <span className="on-hover inline-flex">
            {PARTS.map((part) => (
              <Button
                key={part}
                data-repeats
                look="small plain"
                aria-label={`Reroll the ${part}`}
                onClick={() => store.play(rerollThrow(entry, join(speaking.path, part)))}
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
