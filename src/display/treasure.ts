import type { InputsOf, ResultOf } from '../engine/rollers';
import type { Hoard } from '../engine/treasure';
import { seeming } from './creature';
import type { Display, Line } from './form';
import { contents, guardianLine, hoardHeadline, hoardLines, worth } from './hoard';
import { reactionLine, surpriseLine } from './meeting';
import { speakerLines } from './people';
import type { Setting } from './setting';
import { capital, heads, joined } from './words';

export const ROOM_RULINGS = { magic: ['R2', 'R3'] };

const hoardDisplay = (hoard: Hoard, lines: Line[]): Pick<Display, 'headline' | 'brief' | 'lines'> => ({
  headline: hoardHeadline(hoard),
  brief: worth(hoard) === 'nothing' ? 'No treasure' : worth(hoard),
  lines,
});

export function lairDisplay(hoard: Hoard, { type, owner }: InputsOf<'rollHoard'>, setting: Setting): Display {
  const table = setting.library.treasureTypes.get(type);
  const ruled = (id: string): string[] => table?.rows.find((row) => row.id === id)?.rulings ?? [];
  const lines = hoardLines(setting, hoard, { all: table?.dice ? [] : ['T1'] });
  return {
    panel: 'treasure',
    place: joined([owner && `${owner} lair`, table?.name]),
    ...hoardDisplay(
      hoard,
      lines.map((line) => ({ ...line, rulings: [...(line.rulings ?? []), ...ruled(line.path)] })),
    ),
  };
}

export const roomTreasureDisplay = (
  hoard: Hoard,
  { level }: InputsOf<'rollRoomTreasure'>,
  setting: Setting,
): Display => ({
  panel: 'dungeon',
  place: `Room treasure, level ${level}`,
  ...hoardDisplay(hoard, hoardLines(setting, hoard, ROOM_RULINGS)),
});

export function mapDisplay(map: ResultOf<'rollMap'>, _inputs: unknown, setting: Setting): Display {
  const { meeting, guardian } = map;
  const lines = [
    ...(meeting
      ? [
          ...speakerLines(meeting.speaker),
          reactionLine('', meeting.reaction),
          surpriseLine('', meeting.surprised),
        ]
      : []),
    guardianLine(setting, map),
    ...contents(setting, map.hoard),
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
