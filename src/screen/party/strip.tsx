import type { ReactNode } from 'react';
import { effectWords } from '../../display/fight-outcome';
import { foodWords } from '../../display/trek';
import { entitiesOfKind } from '../../game/campaign';
import { memberOf } from '../../game/creatures';
import { purseWords } from '../../game/ledger/purse';
import { mouthsOf } from '../../game/marsh/trekking';
import { useCampaign, useLibrary, useStore, useWorld } from '../store';
import { MemberFigures, MemberName, stateOf } from './member';

/** It appears once the party has a member, or a spell is still running after its fight. */
export function PartyStrip(): ReactNode {
  const world = useWorld();
  const { id, move: typed } = useCampaign();
  const move = useStore(({ settings }) => settings.party.move);
  const purse = useStore(purseWords);
  const { turnMinutes } = useLibrary().rules('dungeon');
  const hasMembers = useStore(({ settings }) => settings.party.members.length > 0);
  const mouths = useStore(mouthsOf);
  const things = useStore(({ records }) => records.list('things'));
  const members = hasMembers
    ? entitiesOfKind(things, id, 'member').map((thing) => memberOf(world, thing))
    : [];
  const effects = world.fight ? [] : world.effects;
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
              {effectWords(effect, world.time, turnMinutes)}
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
          {world.food !== undefined && (
            <span>
              Food <b className="font-semibold">{foodWords(world.food, mouths)}</b>
            </span>
          )}
        </p>
      </section>
    )
  );
}
