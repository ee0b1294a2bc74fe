import { isDice } from '../engine/notation';
import { knownLairs, typeName } from '../game/lairs';
import { addNote, DICE } from '../game/moves/sundries';
import { rollOnTable } from '../game/moves/table';
import { roll } from '../game/rolling';
import { WARD } from '../panels/city/actions';
import { city } from '../panels/city/city';
import { setTyped } from '../panels/numbers';
import { actionsOf } from '../panels/spec';
import { rollType } from '../panels/treasure/treasure';
import { openDialog } from '../screen/dialogs';
import { otherNames } from '../screen/library/search';
import { getState, play } from '../screen/store';
import { COMMANDS, type Command } from './commands';

// What the finder offers.

export type Offers = [group: string, commands: Command[]];

/** Each takes the party there, as typing the ward's number would. */
function wardCommands(number: number): Command[] {
  const name = getState().library.wards.get(number)?.ward?.name;
  return [{ title: 'Go there', run: () => undefined }, city.roll, ...actionsOf(city)].map(
    ({ title, run }) => ({
      title: `Ward ${number}${name ? `, ${name}` : ''}: ${title}`,
      run: () => {
        setTyped(WARD, `${number}`);
        return run();
      },
    }),
  );
}

/** What the words themselves ask for: dice to throw, or a note to write. */
export function typedOut(query: string): Command[] {
  const dice = query.trim().replace(/^(?:roll|throw) +/i, '');
  const [, note] = /^\s*note:? +(\S.*)/i.exec(query) ?? [];
  return [
    ...(isDice(dice) ? [{ title: `Throw ${dice}`, run: () => play(roll(DICE, { dice })) }] : []),
    ...(note ? [{ title: `Add the note “${note.trim()}”`, run: () => play(addNote(note.trim())) }] : []),
  ];
}

/** The actions come first. Wards with no table of their own are there only for the number in `query`. */
export function findable(query: string): Offers[] {
  const { library, creatures } = getState();
  const tables = [...library.tables.values()];
  const asked = Number(/\bward\W*(\d+)/i.exec(query)?.[1]);
  const wards = new Set([
    ...library.wards.keys(),
    ...(asked >= WARD.least && asked <= WARD.most ? [asked] : []),
  ]);
  return [
    ['Actions', COMMANDS],
    ['Wards', [...wards].flatMap(wardCommands)],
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
        ...knownLairs(library, creatures).map(({ name, type }) => ({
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
      tables.flatMap((table) => {
        const { id } = table;
        const others = getState().tables.has(id) && otherNames(library, table);
        const name = others ? `${table.name} (${others})` : table.name;
        return [
          { title: `${name}: roll the table`, run: () => play(rollOnTable({ table: id })) },
          { title: `${name}: open the table`, run: () => openDialog({ name: 'tables', table: id }) },
        ];
      }),
    ],
  ];
}
