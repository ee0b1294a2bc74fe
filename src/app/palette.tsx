import { Command as Menu } from 'cmdk';
import { useMemo, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { matches, wordsOf } from '../library/search';
import { rollType } from '../panels/treasure/treasure';
import { knownLairs, typeName } from '../store/lairs';
import { rollTable } from '../store/rolling';
import { getState, libraryOf } from '../store/state';
import { closeDialog, openDialog } from '../store/view';
import { Dialog } from '../ui/dialog';
import { COMMANDS, type Command } from './commands';

function everything(): [group: string, commands: Command[]][] {
  const library = libraryOf(getState());
  const tables = [...library.tables.values()];
  return [
    ['Actions', COMMANDS],
    [
      'Treasure types',
      [...library.treasureTypes].map(([type, { name }]) => ({
        title: `${name.includes(typeName(library, type)) ? name : `${name}, ${type}`}: roll a hoard`,
        run: () => rollType(type),
      })),
    ],
    [
      'Creatures',
      [
        ...knownLairs(library, getState().creatures).map(({ name, type }) => ({
          title: `${name}: roll its lair, Type ${typeName(library, type)}`,
          run: () => rollType(type, name),
        })),
        ...tables.flatMap(({ id, name, rows }) =>
          rows
            .filter(({ creature }) => creature)
            .map(({ label }) => ({
              title: `${label}: see it in ${name}`,
              run: () => openDialog({ name: 'tables', table: id }),
            })),
        ),
      ],
    ],
    [
      'Tables',
      tables.flatMap(({ id, name }) => [
        { title: `${name}: roll the table`, run: () => rollTable(id) },
        { title: `${name}: open the table`, run: () => openDialog({ name: 'tables', table: id }) },
      ]),
    ],
  ];
}

const MOST = 30;

const matching = (commands: Command[], words: string[]): Command[] =>
  commands.filter(({ title }) => matches(title, words)).slice(0, MOST);

export default function Palette(): ReactElement {
  const [query, setQuery] = useState('');
  const all = useMemo(() => everything(), []);
  const words = wordsOf(query);
  const groups = (words.length ? all : all.slice(0, 1))
    .map(([group, commands]) => ({ group, commands: words.length ? matching(commands, words) : commands }))
    .filter(({ commands }) => commands.length > 0);
  const choose = ({ run }: Command): void => {
    // The dialog hands the focus back as it closes, so it must be gone before a command takes it.
    flushSync(closeDialog);
    run();
  };
  return (
    <Dialog title="Find anything" onClose={closeDialog}>
      <Menu label="An action, treasure type, creature or table" shouldFilter={false} vimBindings={false} loop>
        <Menu.Input
          data-first
          className="input min-h-9 w-full text-base"
          placeholder="An action, treasure type, creature or table"
          value={query}
          onValueChange={setQuery}
        />
        <Menu.List className="mt-2 h-80 overflow-y-auto">
          {groups.length === 0 && (
            <Menu.Item disabled className="hint p-2">
              Nothing matches.
            </Menu.Item>
          )}
          {groups.map(({ group, commands }) => (
            <Menu.Group key={group} heading={<span className="caption">{group}</span>}>
              {commands.map((command, index) => (
                <Menu.Item
                  key={`${command.title} ${index}`}
                  value={`${command.title} ${index}`}
                  className="choice flex items-baseline justify-between py-1"
                  onSelect={() => choose(command)}
                >
                  {command.title} {command.keys && <kbd>{command.keys[0]}</kbd>}
                </Menu.Item>
              ))}
            </Menu.Group>
          ))}
        </Menu.List>
      </Menu>
    </Dialog>
  );
}
