import type { InputsOf } from '../engine/rollers';
import type { Hoard, TreasureMap } from '../engine/treasure/hoard';
import type { Draft, Line } from './form';
import { contents, guardianLine, hoardHeadline, hoardLines, worth } from './hoard';
import type { Setting } from './setting';
import { capital, heads, joined } from './words';

const TO_FIND = { place: 'Found', headline: 'Treasure', starts: 'unfound' } as const;

export const ROOM_RULINGS = { magic: ['R2', 'R3'] };

const hoardDraft = (
  hoard: Hoard,
  lines: Line[],
): Pick<Draft, 'headline' | 'brief' | 'players' | 'lines'> => ({
  headline: hoardHeadline(hoard),
  brief: worth(hoard) === 'nothing' ? 'No treasure' : worth(hoard),
  players: TO_FIND,
  lines,
});

export function lairDraft(hoard: Hoard, { type, owner }: InputsOf<'rollHoard'>, setting: Setting): Draft {
  const table = setting.library.treasureTypes.get(type);
  const ruled = (id: string): string[] => table?.rows.find((row) => row.id === id)?.rulings ?? [];
  const lines = hoardLines(setting, hoard, { all: table?.dice ? [] : ['T1'] });
  return {
    panel: 'treasure',
    place: joined([owner && `${owner} lair`, table?.name]),
    among: { type },
    ...hoardDraft(
      hoard,
      lines.map((line) => ({ ...line, rulings: [...(line.rulings ?? []), ...ruled(line.path)] })),
    ),
  };
}

export const roomTreasureDraft = (
  hoard: Hoard,
  { level }: InputsOf<'rollRoomTreasure'>,
  setting: Setting,
): Draft => ({
  panel: 'dungeon',
  place: `Room treasure, level ${level}`,
  among: { level },
  ...hoardDraft(hoard, hoardLines(setting, hoard, ROOM_RULINGS)),
});

export function mapDraft(map: TreasureMap, _inputs: unknown, setting: Setting): Draft {
  const lines = [...contents(setting, map.hoard), guardianLine(setting, map)];
  lines.push({ path: map.path, label: 'Map', text: capital(map.name), minor: true });
  const draft = hoardDraft(map.hoard, lines);
  return {
    panel: 'treasure',
    place: 'End of a map',
    ...draft,
    headline: `${draft.headline}, guarded by ${heads(map.guardian)}`,
  };
}
