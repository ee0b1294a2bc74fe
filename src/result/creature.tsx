import { useState, type ReactElement } from 'react';
import type { Line } from '../display/form';
import { rollLair } from '../store/on-demand';
import { lairOf, typeName, typeOptions } from '../store/lairs';
import { creatureId, noteCreature } from '../store/marks';
import type { Entry } from '../store/records';
import { useLibrary, useStore } from '../store/state';
import { Button, IconButton } from '../ui/button';
import { Select, TextSetting } from '../ui/fields';

interface Props {
  entry: Entry;
  path: string;
  creature: NonNullable<Line['creature']>;
}

/** A creature's stat line and its lair, both remembered by its name. */
export function Creature({ entry, path, creature }: Props): ReactElement {
  const library = useLibrary();
  const creatures = useStore((state) => state.creatures);
  const [editing, setEditing] = useState<'stats' | 'lair'>();
  const [chosen, setChosen] = useState('');
  const { name } = creature;
  const stats = creatures.get(creatureId(name))?.stats || creature.stats;
  const type = lairOf(library, creatures, creature);
  const stop = (): void => setEditing(undefined);
  const choose = (): void => {
    stop();
    void noteCreature(name, { lair: chosen });
    void rollLair(entry.id, path, name, chosen);
  };
  return (
    <>
      {editing === 'stats' ? (
        <span onBlur={stop} onKeyDown={({ key }) => key === 'Enter' && stop()}>
          <TextSetting
            autoFocus
            label={`Stat line of ${name}`}
            placeholder="AC, move, damage…"
            className="mr-1 w-72 max-w-full"
            value={stats ?? ''}
            onCommit={(text) => noteCreature(name, { stats: text })}
          />
        </span>
      ) : (
        <Button
          look="small plain"
          className={`mr-1 shrink text-left whitespace-normal ${stats ? 'text-ink text-sm' : ''}`}
          title={`Type a stat line for every ${name}`}
          onClick={() => setEditing('stats')}
        >
          {stats ?? '+ stat line'}
        </Button>
      )}
      <span className="mr-1 inline-flex items-center">
        {editing === 'lair' ? (
          <>
            <Select
              bare
              label={`Lair type of ${name}`}
              value={chosen}
              options={[['', 'Treasure type…'], ...typeOptions(library)]}
              onChange={setChosen}
            />
            <Button look="small" className="ml-1" disabled={!chosen} onClick={choose}>
              Use it
            </Button>
          </>
        ) : (
          <Button
            look="small"
            onClick={() => (type ? rollLair(entry.id, path, name, type) : setEditing('lair'))}
          >
            {type ? `Lair treasure ${typeName(library, type)}` : 'Lair treasure…'}
          </Button>
        )}
        {type && !editing && (
          <IconButton
            icon="down"
            label={`Another lair type for ${name}`}
            onClick={() => setEditing('lair')}
          />
        )}
      </span>
    </>
  );
}
