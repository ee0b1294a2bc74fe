import { joined } from '../core';
import type { Sight } from './state';

/** Names each kind of furniture that the map draws, as one piece and as several. */
const FURNITURE: Record<string, [one: string, many: string]> = {
  altar: ['an altar', 'altars'],
  barrels: ['a barrel or tub', 'barrels or tubs'],
  beds: ['a bed', 'beds'],
  benches: ['a bench', 'benches'],
  boat: ['a boat', 'boats'],
  bones: ['bones', 'bones'],
  cages: ['a cage', 'iron bars'],
  coffins: ['a coffin or bier', 'coffins'],
  crates: ['a box', 'boxes'],
  hearth: ['a place for a fire', 'places for fires'],
  nets: ['a net', 'nets'],
  pillars: ['pillars', 'pillars'],
  plants: ['growing things', 'growing things'],
  rubble: ['rubble', 'rubble'],
  shelves: ['shelving', 'shelves'],
  statue: ['a statue', 'statues'],
  tables: ['a table', 'tables'],
  throne: ['a throne', 'thrones'],
  well: ['a well or basin', 'wells or basins'],
  wheel: ['a wheel', 'winding gear'],
};

/**
 * Says what a room looks like, such as "a room with water and shelves". This is the players' name for it, because
 * its title may tell its purpose, as "ambush room" does.
 */
export function roomLook({ furniture = '', lone, flooded }: Partial<Sight> = {}): string {
  const things = joined([flooded && 'water', FURNITURE[furniture]?.[lone ? 0 : 1]], ' and ');
  return joined(['a room', things], ' with ');
}
