import type { ReactElement } from 'react';
import { lineWords, type CampaignId, type Split } from '../../game/core';

interface Props {
  split: Split;
  chosen: CampaignId[];
  onChange: (chosen: CampaignId[]) => void;
}

/** Lets the referee say which of two lines of play stays the campaign. */
export function SplitChoice({ split: { main, other }, chosen, onChange }: Props): ReactElement {
  const { id } = other.campaign;
  const isExchanged = chosen.includes(id);
  return (
    <fieldset className="mb-3 font-serif wrap-anywhere">
      <legend>
        “{main.campaign.name}” has been played on differently here and in the backup, so the two cannot be
        merged. Which is to stay the campaign?
      </legend>
      {[main, other].map((line) => (
        <label key={line.campaign.id} className="my-1 flex items-baseline gap-2">
          <input
            type="radio"
            name={id}
            checked={isExchanged === (line === other)}
            onChange={() => onChange(line === other ? [...chosen, id] : chosen.filter((one) => one !== id))}
          />
          {line.isOurs ? 'As played here' : 'As in the backup'}: {lineWords(line)}
        </label>
      ))}
      <p>The other is kept whole, as “{other.campaign.name}”.</p>
    </fieldset>
  );
}
