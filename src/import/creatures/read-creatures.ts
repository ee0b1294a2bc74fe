import { quote, type Problem } from '../../engine/library';
import { harmless, problem } from '../problems';
import type { Creature } from './creature';
import { blocksIn, type Block } from './fields';
import { figuresOf } from './figures';
import { nameIn, type Naming } from './name-words';
import { namingOf } from './names';
import { plainText } from './plain-text';
import { columnBlocksOf, rowBlocksIn } from './tables';

export interface ReadCreatures {
  creatures: Creature[];
  /** The creatures' `doubts` and guessed names come first. A problem that is not `harmless` means that no creature was read. */
  problems: Problem[];
}

export const CREATURE_LIMITS = { characters: 2_000_000, creatures: 1000 } as const;

const refusal = (kind: Problem['kind'], message: string): ReadCreatures => ({
  creatures: [],
  problems: [problem(kind, message)],
});

const pastLimit = (what: keyof typeof CREATURE_LIMITS): ReadCreatures =>
  refusal(
    'limit',
    `This has more than ${CREATURE_LIMITS[what].toLocaleString('en')} ${what}, which is the limit. Split it into smaller parts.`,
  );

const NOT_TEXT =
  'This is not plain UTF-8 text. Open it in its own program, copy the creatures and paste them here.';
const NONE =
  'No stat block was found. One needs two of armour class, hit dice and attacks, as in “AC 6, HD 2, Att 1d8”.';

type Named = Naming & { block: Block };

/** Names a block, or each kind in it if it gives several side by side. */
function named(text: string, block: Block, before?: Named): Named[] {
  const { fields, start, fromTable } = block;
  const given =
    fromTable?.name ?? fields.find(({ field }) => field === 'name')?.value.replace(/^["']|["']$/g, '');
  const naming = namingOf(text, before?.block.end ?? 0, start, before?.name ?? '');
  // A name that follows the figures may be that of a power, so a name above them comes first.
  const isLate =
    fields.findIndex(({ field }) => field === 'name') > fields.findIndex(({ field }) => field === 'ac');
  if (given !== undefined && !(isLate && naming.name))
    return [{ block, start, ...(fromTable ? { name: given } : nameIn(given, true)) }];
  const kinds = columnBlocksOf(text, block, naming.title ?? '');
  return (
    kinds?.map((kind) => ({ ...naming, block: kind, name: kind.fromTable?.name ?? '' })) ?? [
      { ...naming, block },
    ]
  );
}

/** Returns the blocks in their order, without any that overlaps the one before. */
function inOrder(blocks: Block[]): Block[] {
  let end = 0;
  return blocks
    .toSorted((a, b) => a.start - b.start)
    .filter((block) => block.start >= end && (end = block.end));
}

/** Reads every stat block in a text. */
export function readCreatures(original: string): ReadCreatures {
  if (original.length > CREATURE_LIMITS.characters) return pastLimit('characters');
  if (original.startsWith('%PDF-') || original.includes('\0')) return refusal('unreadable', NOT_TEXT);
  const { text, originOf } = plainText(original);
  const { blocks: labelled, scraps } = blocksIn(text);
  const blocks = inOrder([...rowBlocksIn(text, CREATURE_LIMITS.creatures), ...labelled]);
  if (blocks.length === 0) return refusal('unreadable', NONE);
  const all: Named[] = [];
  for (const block of blocks)
    if (all.push(...named(text, block, all.at(-1))) > CREATURE_LIMITS.creatures)
      return pastLimit('creatures');

  // Marks such as the `**` of bold type belong to the words that they open.
  const opening = (offset: number): number => (offset > 0 ? originOf(offset - 1) + 1 : 0);
  const creatures = all.map(({ block, name, isUnsure, count, level, start, title }, at): Creature => {
    const figures = figuresOf(block.fields, level);
    const each = figures.hitPoints?.length ?? 0;
    const number = count ?? (each > 1 && !figures.count ? String(each) : figures.count);
    const next = all.slice(at + 1).find((other) => other.block.start > block.start);
    const end = next ? opening(next.start) : original.length;
    const span: Creature['span'] = [opening(block.start), originOf(block.end)];
    const own = block.fromTable
      ? `${block.fromTable.text}\n\n${original.slice(span[1], end).replace(/^[\s|]+/, '')}`
      : original.slice(at > 0 || title ? opening(start) : 0, end);
    return {
      name,
      ...(name && isUnsure && { isNameGuessed: true }),
      ...figures,
      ...(number && { count: number }),
      span,
      text: own.trim(),
    };
  });
  const leftOut = text.slice(0, all[0]?.title ? all[0].start : 0).trim();
  const problems = [
    ...creatures.flatMap(({ name, doubts = [] }) =>
      doubts.map((doubt) => (name ? `${name}: ${doubt}` : doubt)),
    ),
    // This is no doubt of the creature's, since a page that holds the block has a name of its own.
    ...creatures
      .filter(({ isNameGuessed }) => isNameGuessed)
      .map(({ name }) => `The name ${quote(name)} is a guess from the words near its block. Check it.`),
    ...scraps
      .slice(0, CREATURE_LIMITS.creatures)
      .map(({ start, end }) => `${quote(text.slice(start, end))} has too few figures to be a creature.`),
  ].map(harmless);
  if (/\p{Ll}{2}[.!?]/u.test(leftOut))
    problems.push({
      ...harmless(`What stands above the first creature belongs to none: ${quote(leftOut)}`),
      kind: 'unreachable',
    });
  return { creatures, problems };
}
