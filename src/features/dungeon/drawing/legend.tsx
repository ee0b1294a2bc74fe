import { SQUARE_FEET, type Plan } from '../../../engine/dungeon';
import type { RoomMarks } from '../../../game/dungeon';
import type { LegendEntry } from '../../region';
import type { Inks } from './inks';
import { DoorSymbols, MarkSymbol, SecretLetter, StairsSymbol } from './symbols';

const DOORS = { door: 'Door', locked: 'Locked', arch: 'Arch', portcullis: 'Portcullis' } as const;

/** Lists only the symbols that this map uses, so that the players' legend gives nothing away. */
export function legendOf(
  { doors, stairs }: Plan,
  rooms: RoomMarks[],
  inks: Inks,
  hasGrid: boolean,
): LegendEntry[] {
  const has = (kind: string, isOpened?: true): boolean =>
    doors.some((door) => door.kind === kind && door.isOpened === isOpened);
  const entries: (LegendEntry | false)[] = [
    ...(Object.keys(DOORS) as (keyof typeof DOORS)[]).map(
      (kind): LegendEntry | false =>
        has(kind) && [DOORS[kind], <DoorSymbols doors={[{ kind, x: 0, y: 0 }]} inks={inks} />],
    ),
    (has('locked', true) || has('portcullis', true)) && [
      'Opened',
      <DoorSymbols doors={[{ kind: 'locked', isOpened: true, x: 0, y: 0 }]} inks={inks} />,
    ],
    has('secret') && [
      'Secret door',
      <>
        <DoorSymbols doors={[{ kind: 'secret', x: 0, y: 0 }]} inks={inks} />
        <SecretLetter inks={inks} />
      </>,
    ],
    has('secret', true) && ['Secret, found', <SecretLetter inks={inks} />],
    ...(['up', 'down'] as const).map(
      (way): LegendEntry | false =>
        stairs.some((flight) => flight.way === way) && [
          `Stairs ${way}`,
          <StairsSymbol way={way} inks={inks} />,
        ],
    ),
    rooms.some(({ monster }) => monster) && ['Monster', <MarkSymbol mark="monster" inks={inks} />],
    rooms.some(({ treasure }) => treasure === true) && [
      'Treasure',
      <MarkSymbol mark="treasure" inks={inks} />,
    ],
    rooms.some(({ treasure }) => treasure === 'left') && [
      'Left behind',
      <MarkSymbol mark="left" inks={inks} />,
    ],
    rooms.some(({ trap }) => trap) && ['Trap', <MarkSymbol mark="trap" inks={inks} />],
    rooms.some(({ state }) => state === 'visited') && [
      'Visited',
      <path d="M-4-4h8v8h-8z" fill={inks.trodden} fillOpacity={0.3} />,
    ],
    rooms.some(({ state }) => state === 'cleared') && ['Cleared', <MarkSymbol mark="cleared" inks={inks} />],
    hasGrid && [`${SQUARE_FEET} ft`, <path d="M-4-4h8v8h-8z" stroke={inks.ink} strokeWidth={0.4} />],
  ];
  return entries.filter((entry) => entry !== false);
}
