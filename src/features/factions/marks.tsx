import type { ReactElement } from 'react';
import { counted } from '../../game/core';
import { marksWords, type Faction } from '../../game/factions';

interface Props {
  faction: Faction;
  onSet: (marks: number) => void;
}

/** Draws a goal's marks as dots. A click fills the dots up to that one, or empties it if it is the last full one. */
export function Marks({ faction: { page, goal, marks }, onSet }: Props): ReactElement {
  const needs = goal?.needs ?? 0;
  return (
    <span role="group" aria-label={`${page.name}: ${marksWords(marks, needs)}`} className="-ml-1 inline-flex">
      {Array.from({ length: needs }, (_, index) => {
        const [isFull, next] = [index < marks, index + 1 === marks ? index : index + 1];
        return (
          <button
            key={index}
            type="button"
            aria-label={`Mark ${index + 1}`}
            aria-pressed={isFull}
            title={`${next > marks ? 'Add' : 'Remove'} ${counted(Math.abs(next - marks), 'mark')}, for what the party did`}
            className="hover:bg-wash grid size-6 cursor-pointer place-items-center rounded-full"
            onClick={() => onSet(next)}
          >
            <span
              className={`border-accent size-3 rounded-full border forced-color-adjust-none ${isFull ? 'bg-accent' : ''}`}
            />
          </button>
        );
      })}
    </span>
  );
}
