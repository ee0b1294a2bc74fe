import { useState, type ReactElement, type ReactNode } from 'react';
import { factsIn, joined, type Move } from '../../game/core';
import {
  acceptProposal,
  changeWords,
  proposalsOf,
  refuseProposal,
  resourceWords,
  unearnedAfter,
  type Proposal,
} from '../../game/factions';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { PageLink } from '../binder';
import type { EntryProps } from '../frame';
import { ProposalForm } from './proposal-form';

interface Props {
  proposal: Proposal;
  /** The card names its faction, where nothing else does. */
  isNamed?: boolean;
  /** This runs before any decision. */
  onDecide?: () => void;
}

/** Says what a goal that is reached would change, and lets the referee accept, edit or refuse that. */
export function ProposalCard({ proposal, isNamed, onDecide }: Props): ReactElement {
  const [store, view] = [useStore(), useView()];
  const [isEditing, setEditing] = useState(false);
  const { faction, terms, lapse } = proposal;
  const { page } = faction;
  const play = (move: Move): void => {
    onDecide?.();
    setEditing(false);
    void store.play(move);
  };
  return (
    <div
      role="group"
      aria-label={`Proposal of ${page.name}`}
      className="border-accent my-1 space-y-1 border-l-2 pl-2 font-serif wrap-anywhere"
    >
      <p className="text-accent">
        {isNamed ? (
          <>
            The goal of <PageLink page={page} /> is reached.
          </>
        ) : (
          'The goal is reached.'
        )}
      </p>
      {isEditing ? (
        <ProposalForm proposal={proposal} onSend={play} onCancel={() => setEditing(false)} />
      ) : (
        <>
          <p dir="auto">{joined([lapse, changeWords(view, page, terms)], ' ')}</p>
          {terms.news && (
            <p dir="auto">
              <span className="caption">News </span> {terms.news}
            </p>
          )}
          <p dir="auto" className="hint">
            {resourceWords(faction, terms)}
          </p>
          <div className="row gap-1 font-sans">
            <Button onClick={() => play(acceptProposal(page.id))}>Accept</Button>
            <Button onClick={() => setEditing(true)}>Edit</Button>
            <Button
              title="Nothing changes, and the faction goes on to another goal"
              onClick={() => play(refuseProposal(page.id))}
            >
              Refuse
            </Button>
          </div>
        </>
      )}
    </div>
  );
}

/** Shows, above a turn's lines, the proposals that it led to, and any that was accepted on dice that have changed since. */
export function TurnProposals({ entry }: EntryProps): ReactNode {
  const [store, view] = [useStore(), useView()];
  if (factsIn(entry, 'marksGained').length === 0) return undefined;
  return (
    <>
      {proposalsOf(view)
        .filter(({ reachedIn }) => reachedIn === entry.id)
        .map((proposal) => (
          <ProposalCard key={proposal.faction.page.id} proposal={proposal} isNamed />
        ))}
      {unearnedAfter(view, entry).map(({ words, takeBack }) => (
        <p key={words} className="text-accent my-1 font-serif">
          {words}{' '}
          <Button look="small" className="font-sans" onClick={() => store.play(takeBack)}>
            Take it back
          </Button>
        </p>
      ))}
    </>
  );
}
