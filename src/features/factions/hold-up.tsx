import type { ReactNode } from 'react';
import { capital } from '../../game/core';
import { proposalOf, type Faction } from '../../game/factions';
import { useView } from '../../store/context';
import { ProposalCard } from './proposal-card';

/** Says why a faction with a goal takes no turns, if it takes none. A goal that is reached shows its proposal. */
export function HoldUp({ faction, onDecide }: { faction: Faction; onDecide?: () => void }): ReactNode {
  const [proposal, { obstacle }] = [proposalOf(useView(), faction), faction];
  if (proposal) return <ProposalCard proposal={proposal} onDecide={onDecide} />;
  return (
    obstacle && (
      <p className="text-accent font-serif">
        {capital(obstacle)}, so it takes no turns until it has another goal.
      </p>
    )
  );
}
