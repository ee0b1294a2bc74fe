import { pluralOf, singularOf } from '../../engine/creatures';
import type { PlacedCreature } from '../../engine/dungeon';
import type { Creature } from '../../import/creatures/creature';
import { mentionKey, mentionsIn, type Mention } from '../../import/key/mentions';
import type { KeyRoom } from '../../import/key/read-key';
import type { KeyTreasure } from '../../import/key/treasure';
import { creatureOfPage, fieldOf, readCount, writtenCreature, type Page } from '../binder';
import { joined, type View } from '../core';
import { inGameCoin, keyTreasureWords } from './key-treasure';
import { knownNames, type Known } from './known-names';
import { levelPlace } from './level-text';
import { isSpent, isUnique, placementsOf } from './room-pages';

/** Something that was understood in a pasted room, and that the referee can tick or untick. */
export interface Finding {
  /** This stays the same while other parts of the text are changed. */
  id: string;
  room: number;
  words: string;
  detail?: string;
  /** It is probably in the room. A creature or an item then starts ticked. */
  isLikely: boolean;
  creature?: PlacedCreature;
  treasure?: KeyTreasure;
  /** This is the name of a magic item that has no page. */
  magic?: string;
  /** The creature has a name of its own, and is to have a page with this text. */
  newPerson?: string;
  /** This is the page of a person or an item, which can be in only one room. */
  page?: Page;
}

type Found = Omit<Finding, 'id' | 'room'>;

const withCount = (name: string, count = '1'): string =>
  count === '1' ? singularOf(name) : `${count} ${pluralOf(name)}`;

function figureWords({ ac, hd, attacks, hitPoints, estimated = [] }: Creature): string {
  const figures = [`AC ${ac}`, `HD ${hd}`, hitPoints && `hp ${hitPoints.join(', ')}`, attacks.join('/')];
  return joined([...figures, estimated.length > 0 && 'partly estimated'], ' · ');
}

const PROPER_NAME =
  /^(?:(?:Sir|Lady|Lord|Brother|Sister|Father|Mother|Captain|King|Queen) (\p{Lu}\p{Ll}+)$|(\p{Lu}[\p{Ll}’']+(?: \p{Lu}\p{Ll}+)?)(?:,| the) )/u;

/** Tests for a name such as "Grik, kobold chief" or "Sir Odo". "Beetle, Fire" is none, since the room speaks of a beetle. */
function isProperName(name: string, { text }: KeyRoom, names: Map<string, Known>): boolean {
  const [, proper] = PROPER_NAME.exec(name)?.filter(Boolean) ?? [];
  const key = mentionKey(proper ?? '');
  const isKind = [...names].some(([words, { chosen }]) => chosen && words.split(' ').includes(key));
  return !!proper && !isKind && !new RegExp(`\\b${key}`).test(text);
}

/** Returns the creature of a stat block. `mention` is the room's use of its name, which may give its page or number. */
function ofBlock(block: Creature, mention: Mention<Known> | undefined, newPerson?: string): Found {
  const { known } = mention ?? {};
  const { figures, hitPoints } = writtenCreature(block);
  const detail = figureWords(block);
  if (known?.page?.kind === 'person') {
    const creature = { ...creatureOfPage(known.page), figures, hitPoints };
    return { words: known.name, detail: `your page · ${detail}`, isLikely: true, creature, page: known.page };
  }
  const count = readCount(block.count ?? mention?.count);
  const isOne = !count || count === '1';
  if (newPerson && isOne) {
    const creature = { name: block.name, figures, hitPoints };
    return { words: block.name, detail: `gets a page · ${detail}`, isLikely: true, creature, newPerson };
  }
  const printed = singularOf(block.name || (known?.name ?? 'creature'));
  // A key gives every word of "Giant Rats" a capital, which the game's sentences do not.
  const name = !isOne && /^(?:\p{Lu}\p{Ll}+ ?)+$/u.test(printed) ? printed.toLowerCase() : printed;
  const creature = { name, figures, hitPoints, count };
  return { words: withCount(name, count), detail, isLikely: true, creature };
}

function ofMention(view: View, { known, count, isPresent }: Mention<Known>): Found {
  const { kind, name, from, page, block, chosen } = known;
  if (page && kind !== 'creature') {
    const [now] = placementsOf(view, page.id);
    const elsewhere = now && `now in ${levelPlace(now.level.name, now.level.depth, now.room)}`;
    const detail = joined([from, !isPresent && 'only mentioned', elsewhere], ' · ');
    const creature = kind === 'person' ? creatureOfPage(page) : undefined;
    return { words: name, detail, isLikely: isPresent && !(now && fieldOf(page, 'room')), creature, page };
  }
  const written = page
    ? creatureOfPage(page)
    : block && { ...writtenCreature(block), name, hitPoints: undefined };
  const creature = chosen
    ? { ...chosen, count: readCount(count) }
    : written && { ...written, count: readCount(count ?? (block ? undefined : written.count)) };
  const detail = joined([from, !isPresent && 'only mentioned'], ' · ');
  return {
    words: creature?.count ? withCount(name, creature.count) : name,
    detail,
    isLikely: isPresent,
    creature,
  };
}

/** Tests whether a name is part of a stat block's name, as "ghoul" is of "toll ghouls". */
const isNameOf = ({ name }: Creature, known: Known): boolean =>
  ` ${mentionKey(singularOf(name))} ${mentionKey(name)} `.includes(` ${mentionKey(singularOf(known.name))} `);

function foundIn(view: View, room: KeyRoom, names: Map<string, Known>): Found[] {
  const mentions = mentionsIn(room, names).filter(
    ({ known: { page } }) => !(page && isUnique(page) && isSpent(view, page.id)),
  );
  const used = new Set<Mention<Known>>();
  const blocks = room.creatures.map((block) => {
    const own = mentions.filter((mention) =>
      block.name
        ? mention.known.kind !== 'item' && isNameOf(block, mention.known)
        : mention.known.kind !== 'item' && mention.isPresent && !used.has(mention),
    );
    // "Vashti's guards" are not Vashti.
    const person = own.find(
      ({ known }) => known.kind === 'person' && !/['’]s\b/.test(block.name.replace(known.name, '')),
    );
    const meant = person ?? own.find(({ known }) => known.kind === 'creature');
    for (const mention of own)
      if (mention === meant || (block.name && mention.known.kind === 'creature')) used.add(mention);
    const newPerson = `${block.name}: ${room.text.slice(...block.span)}\n`;
    return ofBlock(block, meant, isProperName(block.name, room, names) ? newPerson : undefined);
  });
  // Many creatures of the tables have common words for names, such as the guard of "guard room".
  const named = mentions.filter(
    (mention) => !used.has(mention) && (!mention.known.chosen || mention.isPresent || mention.isPlural),
  );
  const treasure = room.treasure.map((sum): Found => {
    const detail = joined(
      [inGameCoin(view, sum).note, sum.isDoubtful && 'perhaps a price, or what each carries'],
      ' · ',
    );
    return { words: keyTreasureWords(sum), detail, isLikely: !sum.isDoubtful, treasure: sum };
  });
  const magic = room.magic
    .filter((name) => !names.has(mentionKey(name)))
    .map((name): Found => ({ words: name, isLikely: true, magic: name }));
  return [...blocks, ...named.map((mention) => ofMention(view, mention)), ...treasure, ...magic];
}

/** Lists what was understood in each room. A person or an item is likely only in the last room that seems to hold it. */
export function findingsIn(view: View, rooms: KeyRoom[]): Finding[] {
  const names = knownNames(view, rooms);
  const seen = new Map<string, number>();
  const all = rooms.flatMap((room) =>
    foundIn(view, room, names).map((found): Finding => {
      const key = `${room.number} ${found.words}`;
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return { ...found, room: room.number, id: `${key} ${seen.get(key)}` };
    }),
  );
  const homes = new Map(all.flatMap(({ page, isLikely, id }) => (page && isLikely ? [[page.id, id]] : [])));
  return all.map((one) => (one.page ? { ...one, isLikely: homes.get(one.page.id) === one.id } : one));
}

/** Holds the referee's own ticks, by the id of their finding. */
export type Ticks = Readonly<Record<string, boolean>>;

export const isTreasure = ({ treasure, magic }: Finding): boolean => !!(treasure ?? magic);

/** Treasure waits for the referee's tick, and anything else has one if it is likely. */
export const isTicked = (ticks: Ticks, finding: Finding): boolean =>
  ticks[finding.id] ?? (finding.isLikely && !isTreasure(finding));

/** Sets one tick. Ticking a person or an item takes it out of any other room. */
export function withTick(all: Finding[], ticks: Ticks, { id, page }: Finding, isOn: boolean): Ticks {
  const others = isOn && page ? all.filter((other) => other.page?.id === page.id) : [];
  return { ...ticks, ...Object.fromEntries(others.map((other) => [other.id, false])), [id]: isOn };
}
