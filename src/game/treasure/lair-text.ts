import type { InputsOf, ResultOf } from '../../engine/rollers';
import type { Hoard } from '../../engine/treasure';
import { capital, joined, type Display, type DisplayContext, type Line } from '../core';
import { heads, lookRulings, seeming } from '../creatures';
import { reactionLine, surpriseLine } from '../encounter';
import { speakerLines } from '../people';
import { containerLines, contents, guardianLine, hoardHeadline, hoardLines, worth } from './hoard-text';

export const ROOM_RULINGS = { magic: ['R2', 'R3'] };

export const hoardDisplay = (hoard: Hoard, lines: Line[]): Pick<Display, 'headline' | 'brief' | 'lines'> => ({
  headline: hoardHeadline(hoard),
  brief: worth(hoard) === 'nothing' ? 'No treasure' : worth(hoard),
  lines,
});

export function lairDisplay(
  hoard: Hoard,
  { type, owner }: InputsOf<'rollHoard'>,
  displayContext: DisplayContext,
): Display {
  const table = displayContext.library.treasureTypes.get(type);
  const ruled = (id: string): string[] => table?.rows.find((row) => row.id === id)?.rulings ?? [];
  const lines = [
    ...containerLines(hoard, { aloud: true }),
    ...hoardLines(displayContext, hoard, { all: table?.dice ? [] : ['T1'] }),
  ];
  return {
    panel: 'treasure',
    place: joined([owner && `${owner} lair`, table?.name]),
    ...hoardDisplay(
      hoard,
      lines.map((line) => ({ ...line, rulings: [...(line.rulings ?? []), ...ruled(line.path)] })),
    ),
  };
}

export function mapDisplay(
  map: ResultOf<'rollMap'>,
  _inputs: unknown,
  displayContext: DisplayContext,
): Display {
  const { meeting, guardian } = map;
  const lines: Line[] = [
    ...(guardian.look
      ? [
          {
            path: `${guardian.path}/look`,
            label: 'Look',
            text: guardian.look,
            aloud: true as const,
            rulings: lookRulings(displayContext.library, guardian),
          },
        ]
      : []),
    ...(meeting
      ? [
          ...speakerLines(meeting.speaker),
          reactionLine('', meeting.reaction),
          surpriseLine('', meeting.surprised),
        ]
      : []),
    guardianLine(displayContext, map),
    ...containerLines(map.hoard, { aloud: true }),
    ...contents(displayContext, map.hoard),
  ];
  lines.push({ path: map.path, label: 'Map', text: capital(map.name), minor: true });
  const display = hoardDisplay(map.hoard, lines);
  return {
    panel: 'treasure',
    place: 'End of a map',
    ...display,
    players: { place: 'End of a map', headline: seeming(guardian), starts: 'seen' },
    headline: `${display.headline}, guarded by ${heads(guardian)}`,
  };
}
