import { nameFor, thinks, type Group } from '../creatures';
import { chooseAmong, type Dice } from '../dice';
import { rollSpeaker, type Named } from '../encounter';
import { isUndead } from '../fight';
import { inNumber, rollText, type Library } from '../library';
import type { Row, Table } from '../packs';
import { rollLine, wordsOf } from '../people';
import { canFill, drawFitting, fill, standingRow, type Blanks } from './blanks';
import { roomOption } from './link-places';
import { fixedPhrase } from './room-links';
import type { StoryRow } from './story-row';

// This file gives each of a level's monsters its part in the story, and one of them a name (S171, S172).

export interface Role {
  /** A sentence that ties the monster to the level's story or to another room. */
  part?: string;
  /** The room of those that it is at odds with. */
  rival?: number;
  /** The one of this group who has a name, if the level's named one is in it. */
  named?: Named;
}

export interface Tenant {
  room: number;
  monster: Group;
}

type Nature = 'thinker' | 'beast' | 'mindless' | 'undead';

const MINDLESS = /jelly|pudding|ooze|slime|mou?ld\b|golem|elemental|weird|mud-man|mouther|xag-ya|cube/i;

/** A group's rival is one of this many groups on either side of it in the key. */
const NEIGHBOURS = 5;

function natureOf(library: Library, monster: Group): Nature {
  if (library.sections.characters && isUndead(library, monster.name, monster.stats?.powers)) return 'undead';
  if (thinks(monster)) return 'thinker';
  return ['plant', 'cthuloid'].includes(monster.kind) || MINDLESS.test(monster.name) ? 'mindless' : 'beast';
}

export const partPath = (roomPath: string): string => `${roomPath}/monster/_part`;

/** A part is thrown for under its monster's path and name, so that a new monster gets a new one. */
const diceOf = (dice: Dice, { room, monster }: Tenant): Dice =>
  dice
    .at('room')
    .at(room)
    .at('monster')
    .at('_part')
    .at(wordsOf(monster.name).join('-') || 'unnamed');

export const theGroup = (monster: Group, count = monster.count): string =>
  `the ${nameFor(monster, count).replace(/^(the|an?) /i, '')}`;

/** Chooses the group of the named one. It stays the same until that monster is gone, or the referee picks another. */
function chooseChief(dice: Dice, tenants: Tenant[], goal: number): Tenant {
  const at = dice.at('story');
  const option = ({ room, monster }: Tenant): string => `${roomOption(room)}: ${monster.name}`;
  const kept = tenants[at.chosen?.('named', tenants.map(option)) ?? -1];
  const narrowed = (some: Tenant[], test: (tenant: Tenant) => boolean): Tenant[] =>
    some.some(test) ? some.filter(test) : some;
  // A newcomer is preferred, since no other group then loses its part.
  const isNew = (tenant: Tenant): boolean => !diceOf(dice, tenant).keeps?.('words');
  const likely = [
    ({ monster }: Tenant) => thinks(monster),
    isNew,
    ({ room }: Tenant) => room !== goal,
  ].reduce(narrowed, tenants);
  const most = Math.max(...likely.map(({ monster }) => monster.hd ?? 0));
  const wanted = kept ? [kept] : likely.filter(({ monster }) => (monster.hd ?? 0) === most);
  return chooseAmong(at, 'named', 'Who has a name', tenants, option, wanted);
}

function rollNamed(library: Library, dice: Dice, monster: Group, story: StoryRow): Named {
  if (thinks(monster)) return rollSpeaker(library, dice, monster, { want: story.want });
  const line = (id: string): string => fill(rollLine(library, dice, id, natureOf(library, monster)), story);
  return {
    name: rollText(library, dice, 'name', 'story-nicknames'),
    manner: line('story-creature-marks'),
    want: line('story-creature-wants'),
    people: monster.name,
  };
}

/** Chooses whom a group is at odds with. A new choice falls on another sort of creature, if there is one. */
function chooseRival(dice: Dice, tenant: Tenant, tenants: Tenant[]): Tenant {
  const index = tenants.indexOf(tenant);
  const near = tenants
    .slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1)
    .filter((one) => one !== tenant);
  const option = ({ room }: Tenant): string => roomOption(room);
  const kept = near[dice.chosen?.('rival', near.map(option)) ?? -1];
  const unlike = near.filter(({ monster }) => monster.name !== tenant.monster.name);
  return chooseAmong(
    dice,
    'rival',
    'At odds with',
    near,
    option,
    kept ? [kept] : unlike.length > 0 ? unlike : near,
  );
}

const isFeud = ({ text }: Row): boolean => text.includes('<rival>');
const isOwnTie = ({ text }: Row): boolean => text.includes('<tie>');

interface Actor {
  tenant: Tenant;
  at: Dice;
  table: Table;
  tie?: string;
  fits: (row: Row) => boolean;
  standing?: Row;
}

/** Rolls the parts of all the groups but the named one's. One of them is always at odds with another group. */
function rollParts(
  library: Library,
  dice: Dice,
  tenants: Tenant[],
  chief: Tenant,
  known: Blanks,
): Map<number, Role> {
  const actors = tenants.flatMap((tenant): Actor[] => {
    const nature = natureOf(library, tenant.monster);
    const [at, table] = [diceOf(dice, tenant), library.tables.get(`story-${nature}-parts`)];
    if (!table || tenant === chief) return [];
    const tie = known[nature === 'undead' ? nature : `${nature}s`];
    const fits = ({ text }: Row): boolean => canFill(text, { ...known, tie, who: '', rival: '' });
    return [{ tenant, at, table, tie, fits, standing: standingRow(at, table, fits) }];
  });
  const used = new Set(actors.map(({ standing }) => standing));
  const isUnused = (row: Row): boolean => !used.has(row);
  // The quarrel goes to a group that has no part yet, or else to one whose part was not just picked.
  const willing = actors.filter(({ table, fits }) => table.rows.some((row) => isFeud(row) && fits(row)));
  const quarrelsome = actors.some(({ standing }) => standing && isFeud(standing))
    ? undefined
    : (willing.findLast(({ standing }) => !standing) ??
      willing.find(({ at }) => at.keeps?.('words')) ??
      willing[0]);

  return new Map(
    actors.map((actor) => {
      const { tenant, at, table, tie } = actor;
      const fits = (row: Row): boolean => actor.fits(row) && (actor !== quarrelsome || isFeud(row));
      const drawn = drawFitting(library, at, table, fits, (row) => isOwnTie(row) && isUnused(row), isUnused);
      if (!drawn) return [tenant.room, {}];
      used.add(drawn.row);
      const text = inNumber(fill(drawn.text, { tie }), tenant.monster.count);
      const foe = text.includes('<rival>') ? chooseRival(at, tenant, tenants) : undefined;
      const rival = foe && `${theGroup(foe.monster)} in room ${foe.room}`;
      return [
        tenant.room,
        {
          part: fill(text, { ...known, who: theGroup(tenant.monster), rival }),
          ...(foe && { rival: foe.room }),
        },
      ];
    }),
  );
}

/** Returns each group's role, by room number. `goal` is the room with the story's payoff. */
export function rollCast(
  library: Library,
  dice: Dice,
  story: StoryRow,
  tenants: Tenant[],
  goal: number,
): Map<number, Role> {
  if (tenants.length === 0) return new Map();
  const chief = chooseChief(dice, tenants, goal);
  const named = rollNamed(library, diceOf(dice, chief).at('named'), chief.monster, story);
  // Nobody serves a beast, so the rows that name the chief do not fit then.
  const known = { ...story, chief: thinks(chief.monster) ? `${named.name} (room ${chief.room})` : undefined };
  const { name, want } = named;
  const part = fixedPhrase(library, 'Named one', { ...story, name, want }, '<name> wants <want>.');
  return rollParts(library, dice, tenants, chief, known).set(chief.room, { named, part });
}
