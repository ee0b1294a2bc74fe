import type { ReactNode } from 'react';
import { counted } from '../../game/core';
import { countdownsAfterFight, countdownWords, prisonersOf } from '../../game/fight';
import { purseWords } from '../../game/ledger';
import { foodWords, mouthsOf } from '../../game/marsh';
import { rosterOf, stateWords } from '../../game/party';
import { useLibrary, useSelector, useView } from '../../store/context';
import { MemberFigures, MemberName } from './member';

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
      <section
        id="party-strip"
        aria-label="The party"
        className="card row shrink-0 gap-x-5 gap-y-0 px-3 py-0.5"
      >
        {lines.map((line) => (
          <p key={line.record.id} className="flex max-w-full items-baseline gap-1.5">
            <MemberName line={line} />
            <MemberFigures line={line} />
            <span className="caption text-accent">{stateWords(line).join(', ')}</span>
          </p>
        ))}
        {prisoners.length > 0 && <p>{counted(prisoners.length, 'prisoner')}</p>}
        <p className="ml-auto flex flex-wrap gap-x-5 text-sm">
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
