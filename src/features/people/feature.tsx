import type { RolledEntity } from '../../game/core';
import type { Speaking } from '../../game/people';
import type { ScreenFeature } from '../frame';
import { PersonResult, TieResult } from './person-result';
import { Speaker } from './speaker';

const isSpeaking = (entity: RolledEntity): entity is Speaking =>
  entity.is === 'person' || entity.is === 'acquaintance';

export const peopleScreen: ScreenFeature = {
  pages: { person: PersonResult, tie: TieResult },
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
