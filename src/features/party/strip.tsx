import { useState, type ReactElement, type ReactNode } from 'react';
import { counted } from '../../game/core';
import { countdownsAfterFight, countdownWords, prisonersOf } from '../../game/fight';
import { purseWords } from '../../game/ledger';
import { foodWords, mouthsOf } from '../../game/marsh';
import { rosterOf, stateWords, type PartyLine } from '../../game/party';
import { useLibrary, useSelector, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { HitPointsText, MemberFigures, MemberName } from './member';

const States = ({ line }: { line: PartyLine }): ReactElement => (
  <i className="text-accent text-sm empty:hidden">{stateWords(line).join(', ')}</i>
);

/** Lists the members as plain text. A click makes their names and figures editable, without leaving the map. */
function Members({ lines }: { lines: PartyLine[] }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const member = 'flex max-w-full items-baseline gap-1.5';
  if (!isEditing)
    return (
      <button
        type="button"
        title="Change hit points"
        className="row hover:bg-wash min-w-0 cursor-pointer gap-x-4 gap-y-0 rounded-sm text-left"
        onClick={() => setEditing(true)}
      >
        {lines.map((line) => (
          <span key={line.record.id} className={member}>
            <bdi className="max-w-40 truncate">{line.name}</bdi> <HitPointsText line={line} />{' '}
            <States line={line} />{' '}
          </span>
        ))}
      </button>
    );
  return (
    <>
      {lines.map((line) => (
        <p key={line.record.id} className={member}>
          <MemberName line={line} />
          <MemberFigures line={line} />
          <States line={line} />
        </p>
      ))}
      <Button look="small" onClick={() => setEditing(false)}>
        Done
      </Button>
    </>
  );
}

/** Shows the party strip, once the party has a member or a prisoner, or while a spell is still running after its fight. */
export function PartyStrip(): ReactNode {
  const view = useView();
  const {
    world,
    campaign: { move: typed },
  } = view;
  const move = useSelector(({ settings }) => settings.party.move);
  const purse = useSelector(purseWords);
  const { turnMinutes } = useLibrary().rules('dungeon');

  const mouths = useSelector(mouthsOf);
  const [{ lines }, prisoners] = [rosterOf(view), prisonersOf(world)];
  const effects = world.fight.current ? [] : countdownsAfterFight(world);
  return (
    lines.length + prisoners.length + effects.length > 0 && (
      <section aria-label="The party" className="row min-w-0 grow gap-x-4 gap-y-0">
        {lines.length > 0 && <Members lines={lines} />}
        {prisoners.length > 0 && <p>{counted(prisoners.length, 'prisoner')}</p>}
        <p className="ml-auto flex flex-wrap gap-x-4 text-sm">
          {effects.map((effect) => (
            <b key={`${effect.name} ${effect.until}`} className="text-accent font-semibold">
              {countdownWords(effect, world.clock.time, turnMinutes)}
            </b>
          ))}
          <span>
            Move <b className={`font-semibold ${move < typed ? 'text-accent' : ''}`}>{move}″</b>
          </span>
          {purse && (
            <span>
              Purse <b className="font-semibold">{purse}</b>
            </span>
          )}
          {world.marsh.food !== undefined && (
            <span>
              Food <b className="font-semibold">{foodWords(world.marsh.food, mouths)}</b>
            </span>
          )}
        </p>
      </section>
    )
  );
}
