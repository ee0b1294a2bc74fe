import { haulWords } from '../../display/goods';
import { counted, joined, listed } from '../../display/words';
import type { RecordReader } from '../../game/books';
import { creaturesOf } from '../../game/creatures';
import { sitesOf } from '../../game/dungeon/level';
import { heldIn } from '../../game/holdings';
import { hoardOf, type Pin } from '../../game/marsh/pins';
import type { World } from '../../game/world';

/** How a rolled place was left, and the entry of its hoard. It throws `NotLoaded` for entries that are not in memory. */
export function stateOf(
  records: RecordReader,
  world: World,
  { rolled }: Pin,
): { words: string; hoard?: string } {
  if (!rolled) return { words: '' };
  const { kind, entry, pile } = rolled;
  if (kind === 'dungeon')
    return {
      words: joined([
        counted(sitesOf(world, entry).length, 'level'),
        world.explored.has(entry) ? 'entered' : 'not entered',
      ]),
    };
  const source = records.get('entries', entry);
  const met = source && !pile ? heldIn(source, 'band') : [];
  const hoard = hoardOf(world, rolled, met);
  const kept = hoard === undefined ? undefined : records.get('entries', hoard);
  if (pile && !kept) return { words: 'not yet followed' };
  const living = (pile && kept ? heldIn(kept, 'band').filter(({ beyond }) => !beyond) : met).map((band) => {
    const left = creaturesOf(world, band).filter(({ condition }) => condition !== 'slain');
    const hurt = left.filter(({ damage }) => damage > 0).length;
    return (
      left.length && joined([counted(left.length, band.one, band.many), hurt && `(${hurt} wounded)`], ' ')
    );
  });
  const goods = (kept ? heldIn(kept, 'pile') : [])
    .filter(({ id }) => !world.taken.has(id))
    .map((held) => held.goods);
  return {
    words: joined(
      [
        living.length > 0 && (listed(living) || 'all slain'),
        kept && (haulWords(goods) || 'nothing left of the hoard'),
      ],
      '; ',
    ),
    hoard,
  };
}
