import type { ReactElement } from 'react';
import { levelPlace } from '../../display/level';
import { forgetDungeon, pinDungeon, renameDungeon, restock } from '../../game/dungeon/edits';
import { editOf, type Level } from '../../game/dungeon/level';
import { seenLevel } from '../../game/dungeon/seen';
import { openDialog } from '../../screen/dialogs';
import { LevelMap, PlayersMap } from '../../screen/dungeon/level-map';
import { SaveMap } from '../../screen/stage/save-map';
import { getState, play, usePref, useStore } from '../../screen/store';
import { Button } from '../../ui/button';
import { FileButton } from '../../ui/files';
import { InPlace } from '../../ui/in-place';
import { MARSH_CREATURES } from './fields';
import { openOwnMap, type OwnPicture } from './own-map';

function playersMap(level: Level): ReactElement | string {
  const seen = seenLevel(getState().world, level);
  if (seen) return <PlayersMap seen={seen} look="picture" />;
  return level.picture
    ? 'A picture cannot be shown in part, so it has no players’ map.'
    : 'The party has seen nothing of this level yet.';
}

function LevelTools({ level }: { level: Level }): ReactElement {
  const { site, dungeon, name, depth } = level;
  const isPinned = useStore(({ view }) => editOf(view, 'dungeon', dungeon)?.pinned === true);
  const title = levelPlace(name, depth);
  return (
    <>
      <Button
        look="small plain"
        title="The map and its key, or the players’ map"
        onClick={() => openDialog({ name: 'preview', entry: site })}
      >
        On paper
      </Button>
      <SaveMap
        name={title}
        referee={() => <LevelMap level={level} look="picture" title={title} legend />}
        players={() => playersMap(level)}
      />
      <InPlace
        label="Dungeon’s name"
        className="button small plain cursor-pointer!"
        width={30}
        value={name}
        onCommit={(typed) => void play(renameDungeon(site, typed))}
      >
        Rename
      </InPlace>
      <Button
        look="small plain"
        data-once
        title="Keep it when its entry is deleted"
        aria-pressed={isPinned}
        onClick={() => play(pinDungeon(site, !isPinned))}
      >
        Pin
      </Button>
      <Button
        look="small plain"
        data-once
        title="Roll again the rooms that the party has emptied"
        onClick={() => play(restock(site))}
      >
        Restock
      </Button>
      <Button
        look="small plain"
        data-once
        title="Remove this dungeon, with all its levels"
        onClick={() => play(forgetDungeon(site))}
      >
        Forget
      </Button>
    </>
  );
}

/** What is done between delves, under the map. */
export function Foot({
  level,
  onPicture,
}: {
  level?: Level;
  onPicture: (picture: OwnPicture) => void;
}): ReactElement {
  const [isMarsh, setMarsh] = usePref<boolean>(MARSH_CREATURES, false);
  return (
    <>
      {level && <LevelTools level={level} />}
      <FileButton
        look="small plain"
        label="Open a map"
        onFiles={([file]) => file && openOwnMap(file, onPicture)}
      />
      <Button
        look="small plain"
        title="Stock the next dungeon from the marsh’s tables, by hit dice"
        aria-pressed={isMarsh}
        onClick={() => setMarsh(!isMarsh)}
      >
        Marsh creatures
      </Button>
    </>
  );
}
