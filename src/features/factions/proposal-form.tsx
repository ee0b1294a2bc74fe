import { useState, type ReactElement } from 'react';
import { CHANGE_KINDS, type ChangeKind } from '../../engine/factions';
import { joined, MOST_TEXT, type Move } from '../../game/core';
import {
  acceptProposal,
  CHANGE_RULES,
  changeWords,
  editProposal,
  factionNow,
  faultInTerms,
  mostPercent,
  plainNews,
  subjectsFor,
  usualPercent,
  type Proposal,
  type Terms,
} from '../../game/factions';
import { useView } from '../../store/context';
import { Button } from '../../ui/button';
import { NumberField, Select, TextBox } from '../../ui/fields';
import { readNumber } from '../../ui/numbers';
import { ProseBox } from '../../ui/prose-box';

const KINDS = CHANGE_KINDS.map(
  (kind) => [kind, kind === 'none' ? 'Only news' : CHANGE_RULES[kind].label] as const,
);

interface Props {
  proposal: Proposal;
  onSend: (move: Move) => void;
  onCancel: () => void;
}

/** Takes the referee's edits to a proposal, and says what they would do. */
export function ProposalForm({
  proposal: { faction, terms: proposed },
  onSend,
  onCancel,
}: Props): ReactElement {
  const view = useView();
  const [draft, setDraft] = useState(proposed);
  const [amount, setAmount] = useState(`${proposed.percent}`);
  const [isNewsTyped, setNewsTyped] = useState(false);
  const { page, rival } = faction;
  const [isOfPrices, bounds] = [draft.change.startsWith('prices'), { least: 1, most: mostPercent(draft) }];
  const percent = isOfPrices ? readNumber(amount, bounds) : proposed.percent;
  const terms = { ...draft, percent: percent ?? 0 };
  const fault = percent === undefined ? 'Say by how much' : faultInTerms(view, page, terms);
  const subjects = subjectsFor(view, draft.change);
  const losses = rival ? factionNow(view, rival).resources : [];

  // News that was written for another change would be false, so it follows the change until the referee types in it.
  const redirect = (parts: Pick<Terms, 'change' | 'subject'>): void => {
    const next = { ...draft, ...parts };
    const isAsProposed = next.change === proposed.change && next.subject === proposed.subject;
    const news = isNewsTyped ? draft.news : isAsProposed ? proposed.news : plainNews(view, faction, next);
    setDraft({ ...next, news });
  };
  const chooseKind = (change: ChangeKind): void => {
    const stillFits = change === 'none' || subjectsFor(view, change).some(({ id }) => id === draft.subject);
    setAmount(`${change === proposed.change ? proposed.percent : usualPercent(change)}`);
    redirect({ change, subject: stillFits ? draft.subject : undefined });
  };
  return (
    <div className="space-y-1 font-sans">
      <div className="row gap-1">
        <Select bare label="Kind of change" value={draft.change} options={KINDS} onChange={chooseKind} />
        {draft.change !== 'none' && (
          <Select
            bare
            label="Subject of the change"
            className="max-w-60"
            value={draft.subject ?? ''}
            options={[
              ['', subjects.length > 0 ? 'Choose…' : 'The campaign has none'],
              ...subjects.map(
                ({ id, name, remembered }) => [id, joined([name, remembered?.about], ' · ')] as const,
              ),
            ]}
            onChange={(subject) => redirect({ change: draft.change, subject: subject || undefined })}
          />
        )}
        {isOfPrices && (
          <NumberField label="By per cent" bounds={bounds} value={amount} onChange={setAmount} />
        )}
      </div>
      <p dir="auto" className="font-serif">
        {fault ? `${fault}.` : changeWords(view, page, terms)}
      </p>
      <ProseBox
        isOneLine
        label="News"
        placeholder="What people will say. Leave it blank for no news."
        className="w-full"
        maxLength={MOST_TEXT.note}
        value={draft.news}
        onChange={(news) => (setNewsTyped(true), setDraft({ ...draft, news }))}
      />
      <div className="row gap-1">
        <label className="row flex-nowrap gap-1 text-sm">
          Gains
          <TextBox
            label="Gains"
            placeholder="Nothing"
            className="w-56"
            maxLength={MOST_TEXT.name}
            value={draft.gains}
            onChange={(gains) => setDraft({ ...draft, gains })}
          />
        </label>
        {losses.length > 0 && (
          <Select
            label="Rival loses"
            className="max-w-48"
            value={draft.rivalLoses}
            options={[['', 'Nothing'], ...losses.map((one) => [one, one] as const)]}
            onChange={(rivalLoses) => setDraft({ ...draft, rivalLoses })}
          />
        )}
      </div>
      <div className="row gap-1">
        <Button disabled={!!fault} onClick={() => onSend(acceptProposal(page.id, terms))}>
          Accept
        </Button>
        <Button disabled={!!fault} onClick={() => onSend(editProposal(page.id, terms))}>
          Keep for later
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </div>
  );
}
