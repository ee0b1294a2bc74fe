import type { ReactElement } from 'react';
import { lineWords, type Choice, type Split } from '../../game/core';

interface Props {
  split: Split;
  choice: Choice | undefined;
  /** Without this there is no choice, as for one file of several. */
  onChoose?: (choice: Choice) => void;
}

/** Lets the referee say which of two lines of play stays the campaign. */
export function SplitChoice({ split: { main, other, isMainOurs }, choice, onChoose }: Props): ReactElement {
  const [byDefault, otherwise]: [Choice, Choice] = isMainOurs ? ['ours', 'theirs'] : ['theirs', 'ours'];
  const options = [
    { side: byDefault, line: main },
    { side: otherwise, line: other },
  ];
  return (
    <fieldset className="mb-3 font-serif wrap-anywhere" disabled={!onChoose}>
      <legend>
        “{main.campaign.name}” has been played on differently here and in the backup, so the two cannot be
        merged. One stays the campaign:
      </legend>
      {options.map(({ side, line }) => (
        <label key={side} className="my-1 flex items-baseline gap-2">
          <input
            type="radio"
            name={other.campaign.id}
            checked={side === (choice ?? byDefault)}
            onChange={() => onChoose?.(side)}
          />
          {side === 'ours' ? 'As played here' : 'As in the backup'}: {lineWords(line)}
        </label>
      ))}
      <p>The other is kept whole, as a campaign of its own.</p>
    </fieldset>
  );
}
