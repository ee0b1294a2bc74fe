import type { ScreenFeature } from '../frame';
import { PersonResult, TieResult } from './person-result';
import { isSpeaking, Speaker, speakerActions } from './speaker';

export const peopleScreen: ScreenFeature = {
  pages: { person: PersonResult, tie: TieResult },
  entryActions: speakerActions,
  lineText({ entry, line }, entities) {
    const speaking = entities.find(isSpeaking);
    return speaking && <Speaker entry={entry.id} speaking={speaking} line={line} />;
  },
  lineControls: ({ line }, entities) =>
    entities.some(isSpeaking) &&
    line.note && (
      <p dir="auto" className="text-[0.9375rem] leading-snug italic">
        {line.note}
      </p>
    ),
};
