import { describe, expect, test } from 'vitest';
import { loadLibrary } from '../../../src/engine';
import { allEffects, effectOf, magicIn } from '../../../src/engine/goods';
import { hasMoved } from '../../../src/engine/revise';
import { library, packs } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';
import { roll, unrecorded, upTo } from '../../support/rolls';

const KINDS = ['sword', 'armour', 'weapon', 'potion', 'scroll', 'ring', 'wand', 'misc'];
const ITEM_TABLES = [...KINDS.map((kind) => `magic-${kind}`), 'leader-potion', 'leader-scroll'];

const labels = (id) => library.table(id).rows.map(({ label }) => label);
const named = (text, context?) =>
  magicIn(library, text, context).map(({ start, end }) => text.slice(start, end));
const alone = (table, row, options?) => roll('rollTable', { table }, { row }, options);

describe('nothing that can be rolled lacks an effect', () => {
  test.each(ITEM_TABLES)('every face of %s, in the item and where its name is drawn', (table) => {
    for (const face of upTo(library.table(table).die.max)) {
      const [item] = alone(table, face, { seed: `${face}` }).result.items;
      expect(item.effect, item.name).toMatch(/\.\)?$/);
      expect(magicIn(library, item.name, 'a potion').at(-1)?.effect.text, item.name).toBe(item.effect);
      expect(item.spells?.effects.filter(Boolean).length).toBe(item.spells?.names.length);
    }
  });

  test('every curse has its own', () => {
    const effects = labels('scroll-curse').map((curse) =>
      effectOf(library, 'item', `Cursed scroll: ${curse}`),
    );
    expect(new Set(effects.map(({ name }) => name)).size).toBe(5);
  });

  test('every spell of both lists, and the ten of the patrol’s warlock', () => {
    const spells = [...library.tables.keys()]
      .filter((id) => /^(mage|cleric)-spells-/.test(id))
      .flatMap(labels);
    expect(spells).toHaveLength(70 + 26);
    expect(named(`knows ${spells.join(', ')}`)).toEqual(spells);
    const { spellsKnown } = library.rules('city').troops.find(({ name }) => name === 'warlock');
    expect(named(`knows ${spellsKnown}`)).toHaveLength(10);
  });

  test('every power, voice and purpose of a sword', () => {
    const parts = ['sword-intelligence', 'sword-powers', 'sword-marvels', 'sword-purpose']
      .flatMap(labels)
      .filter((label) => !/rolls$|^an extra|^no mind/.test(label));
    expect(named(`intelligence 12, ego 12; ${parts.join('; ')}`)).toEqual(['ego', ...parts]);
  });

  test('the weapons of patrols and marsh leaders', () => {
    expect(named('chain mail · magic +2 bardiche, bow · magic +1 mace')).toEqual(['magic +2', 'magic +1']);
    expect(named('+1 weapon')).toEqual(['+1 weapon']);
  });
});

describe('the effects', () => {
  test('are short, name only the five saves, and say where their numbers are from', () => {
    for (const { name, text } of allEffects(library)) {
      expect(text.length, name).toBeLessThanOrEqual(162);
      for (const [, save] of text.matchAll(/\bsaves? against (?!their|other)(\w+)/g))
        expect(['death', 'wands', 'stone', 'breath', 'spells'], name).toContain(save);
    }
    const tables = new Set(allEffects(library).map(({ table }) => library.table(table)));
    expect([...tables].flatMap(({ rows }) => rows).filter(({ rulings }) => !rulings?.length)).toEqual([]);
  });

  test('S123: conditions last as they do in a fight', () => {
    const lengths = { Sleep: '10 turns', 'Hold Person': '9 turns', Web: '8 hours', 'Charm Person': '7 days' };
    for (const [name, length] of Object.entries(lengths))
      expect(effectOf(library, 'spell', name).text).toContain(length);
    expect(effectOf(library, 'item', 'Wand of Paralyzation').text).toContain('5 turns');
  });

  test('are left out with an earlier release’s packs', () => {
    const earlier = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-magic'));
    const [scroll] = alone('magic-scroll', 5, { library: earlier }).result.items;
    expect(scroll).not.toHaveProperty('effect');
    expect(Object.keys(scroll.spells)).toEqual(['list', 'names']);
  });

  test('can be reworded without stranding the rolls that were made before', () => {
    const mine = shippedWith(evenTable('potion-effects', ['potion of growth: Twice as tall.']));
    expect(alone('magic-potion', 1, { library: mine }).result.items[0].effect).toBe('Twice as tall.');
    expect(hasMoved(mine, alone('magic-potion', 1))).toBe(false);
  });
});

describe('finding names in a text', () => {
  test.each([
    'Light patrol',
    'Light rain, and a Slow barge',
    'Sleep',
    'Quest: a Knock at the door',
    'Fly, giant',
    'Poison',
    'shield, spear, strength, healing',
    'a crystal ball of plain glass',
    '1 invisible stalker',
    'Ring of Protection +3',
    'Ring of Protection from Fire',
    'Greater Potion of Healing',
    'Sword +1, +4 vs. giants',
    'Armour -1',
    'Potion of Speedwell',
    'Sword +10',
  ])('“%s” names nothing', (text) => expect(named(text)).toEqual([]));

  test('an ordinary word is a spell in a list of spells, before its level, or under a label', () => {
    expect(named('Light cavalry · knows Light, Sleep · Slow')).toEqual(['Light', 'Sleep']);
    expect(named('mage: Fly (3rd), Knock (2nd)')).toEqual(['Fly', 'Knock']);
    expect(named('Quest', 'Cleric spells, 5th level')).toEqual(['Quest']);
  });

  test('an item is found in the ledger’s rows of the log', () => {
    expect(named('Drank Potion of Speed')).toEqual(['Potion of Speed']);
    expect(named('Spent a charge of Wand of Fear')).toEqual(['Wand of Fear']);
  });

  test('a name that two lists share is read by where it stands', () => {
    const sorts = (text) => magicIn(library, text).map(({ effect }) => effect.of);
    expect(sorts('knows Shield, Telekinesis')).toEqual(['spell', 'spell']);
    expect(sorts('Shield +1; Ring of Telekinesis')).toEqual(['item', 'item']);
    expect(sorts('intelligence 12; telekinesis')).toEqual(['mind']);
  });

  test('a name may be typed in any case, and with a keyboard’s signs', () => {
    expect(effectOf(library, 'item', 'cursed sword -2').name).toBe('Cursed sword −2');
    expect(effectOf(library, 'spell', "Invisibility 10' radius (3rd)").name).toBe('Invisibility 10′ Radius');
  });
});

describe('an item rolled alone', () => {
  test('leaves the table’s text as it was, and has what it would have in a hoard', () => {
    const { text, items } = alone('magic-scroll', 8).result;
    expect(text).toBe('Scroll of 3 spells');
    expect(items[0].spells.names).toHaveLength(3);
    expect(alone('magic-wand', 41).result.items[0]).toMatchObject({ name: 'Wand of Cold', charges: 100 });
    expect(alone('magic-potion', 81).result.items[0].disguise).toMatch(/^Potion of/);
  });

  test('comes of any table that leads to one, once for each roll', () => {
    expect(unrecorded('rollTable', { table: 'magic-item', times: 5 }).items).toHaveLength(5);
    expect(unrecorded('rollTable', { table: 'compass' })).not.toHaveProperty('items');
  });
});
