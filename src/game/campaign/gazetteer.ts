import { counted, heldIn, joined, listed, type World } from '../core';
import { creaturesOf, DRIVEN_OUT, hasCondition, isDead, isGone } from '../creatures';
import { sitesOf } from '../dungeon';
import { haulWords } from '../goods';
import { hoardOf, type Pin } from '../region';

/** Describes the current state of a pinned place, and returns the entry of its hoard. */
export function pinState(world: World, { rolled }: Pin): { words: string; hoard?: string } {
  if (!rolled) return { words: '' };
  const { kind, entry, pile } = rolled;
  if (kind === 'dungeon')
    return {
      words: joined([
        counted(sitesOf(world, entry).length, 'level'),
        world.dungeon.explored.has(entry) ? 'entered' : 'not entered',
      ]),
    };
  const source = world.playable.entries.get(entry);
  const met = source && !pile ? heldIn(source, 'band') : [];
  const hoard = hoardOf(world, rolled, met);
  const kept = hoard === undefined ? undefined : world.playable.entries.get(hoard);
  if (pile && !hoard) return { words: 'not yet followed' };
  const bands = pile && kept ? heldIn(kept, 'band').filter(({ beyond }) => !beyond) : met;
  const living = bands.map((band) => {
    const left = creaturesOf(world, band).filter((creature) => !isGone(creature));
    const hurt = left.filter(({ damage }) => damage > 0).length;
    return (
      left.length && joined([counted(left.length, band.one, band.many), hurt && `(${hurt} wounded)`], ' ')
    );
  });
  const all = bands.flatMap((band) => creaturesOf(world, band));
  const goods = (kept ? heldIn(kept, 'pile') : [])
    .filter(({ id }) => !world.treasure.taken.has(id))
    .map((held) => held.goods);
  return {
    words: joined(
      [
        living.length > 0 &&
          (listed(living) ||
            (all.every(isDead)
              ? 'all slain'
              : all.some((one) => hasCondition(one, DRIVEN_OUT))
                ? 'its occupants were driven out'
                : 'none left')),
        hoard && (haulWords(goods) || 'nothing left of the hoard'),
      ],
      '; ',
    ),
    hoard,
  };
}
