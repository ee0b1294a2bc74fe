import type { ReactElement } from 'react';
import { allLines } from '../../display/form';
import { DOOR_NAMES, dressingPath, exitTo, roomPath } from '../../display/level';
import { capital } from '../../display/words';
import { areaOfRoom, DOOR_KINDS, exitsOf, type LevelRollInputs } from '../../engine/dungeon';
import { openWithoutDice } from '../../game/dungeon/doings';
import { changeDoor, placeInRoom, rewriteRoom } from '../../game/dungeon/edits';
import { editOf, type Level } from '../../game/dungeon/level';
import { contentsOf } from '../../game/dungeon/rooms';
import { isHidden, isStuck } from '../../game/dungeon/route';
import { putParty } from '../../game/dungeon/walk';
import { foeMeant } from '../../game/fight/foe-names';
import { typeOptions } from '../../game/lairs';
import { Button } from '../../ui/button';
import { Select, TextSetting } from '../../ui/fields';
import { play, tell, useHistory, useLibrary, useStore } from '../store';

const KINDS = DOOR_KINDS.map((kind) => [kind, DOOR_NAMES[kind]] as const);

function Doors({ level, room }: { level: Level; room: number }): ReactElement[] {
  const world = useStore((state) => state.world);
  return exitsOf(level.plan, areaOfRoom(level.plan, room)).map((exit) => {
    const { door, direction, kind } = exit;
    const isSecret = isHidden(world, level, door);
    return (
      <span key={door} className="row">
        <Select
          label={`${capital(direction)}, ${exitTo(exit)}`}
          value={kind}
          options={KINDS}
          onChange={(next) => play(changeDoor(level.site, door, next))}
        />
        {(isSecret || isStuck(world, level, door)) && (
          <Button look="small" data-once onClick={() => play(openWithoutDice(level.site, door))}>
            {isSecret ? 'They find it' : 'They open it'}
          </Button>
        )}
      </span>
    );
  });
}

export function RoomEditor({ level, room }: { level: Level; room: number }): ReactElement {
  const library = useLibrary();
  const view = useStore((state) => state.view);
  const { site, entry } = level;
  const edit = editOf(view, 'room', site, room);
  const rolled = allLines(entry.display.lines.filter(({ path }) => path === roomPath(room)));
  const inputs = useHistory((records) => records.get('rolls', site)?.inputs) as LevelRollInputs | undefined;
  const placed = inputs?.placed?.[room];
  const { band, room: held } = contentsOf(entry, room);

  function placeMonster(typed: string): unknown {
    if (!typed) return play(placeInRoom(site, room, { monster: undefined }));
    const sort = foeMeant(library, typed, true)?.sort;
    return sort && 'table' in sort
      ? play(placeInRoom(site, room, { monster: sort }))
      : tell(
          `No table has a creature called “${typed}”. Type its name alone; its number is rolled, and can be typed over.`,
        );
  }

  return (
    <div
      role="group"
      aria-label={`Change room ${room}`}
      className="bg-wash mb-1 flex flex-col gap-1 rounded-sm p-2"
    >
      <TextSetting
        label="What the room is"
        value={edit?.name || (held?.title ?? '')}
        onCommit={(name) => play(rewriteRoom(site, room, { name }))}
      />
      <TextSetting
        label="What to say of it"
        value={edit?.note || (rolled.find(({ path }) => path === dressingPath(room))?.text ?? '')}
        onCommit={(note) => play(rewriteRoom(site, room, { note }))}
      />
      <div className="row">
        <TextSetting
          label="Monster to put there"
          placeholder="Put a monster there"
          className="w-0 grow"
          value={placed?.monster ? (band?.one ?? '') : ''}
          onCommit={placeMonster}
        />
        <Select
          label="Hoard"
          value={placed?.hoard ?? ''}
          options={[['', 'By the dice'], ...typeOptions(library)]}
          onChange={(hoard) => play(placeInRoom(site, room, { hoard: hoard || undefined }))}
        />
      </div>
      <div className="row gap-x-3">
        <Doors level={level} room={room} />
        <Button look="small" data-once onClick={() => play(putParty(site, room))}>
          Put the party here
        </Button>
      </div>
    </div>
  );
}
