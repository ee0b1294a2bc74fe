import type { ReactNode } from 'react';
import { effectWords, runningEffects } from '../../game/fight';
import { purseWords } from '../../game/ledger';
import { foodWords, mouthsOf } from '../../game/marsh';
import { rosterOf } from '../../game/party';
import { useLibrary, useSelector, useView } from '../../store/context';
import { MemberFigures, MemberName, stateOf } from './member';

/** Shows the party strip, once the party has a member or while a spell is still running after its fight. */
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
  const { members } = rosterOf(view);
  const effects = world.fight.current ? [] : runningEffects(world);
  return (
    members.length + effects.length > 0 && (
      <section
        id="party-strip"
        aria-label="The party"
        className="card row shrink-0 gap-x-5 gap-y-0 px-3 py-0.5"
      >
        {members.map((member) => (
          <p key={member.key} className="flex max-w-full items-baseline gap-1.5">
            <MemberName member={member} />
            <MemberFigures member={member} />
            <span className="caption text-accent">{stateOf(member)}</span>
          </p>
        ))}
        <p className="ml-auto flex flex-wrap gap-x-5 text-sm">
          {effects.map((effect) => (
            <b key={effect.name} className="text-accent font-semibold">
              {effectWords(effect, world.clock.time, turnMinutes)}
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
