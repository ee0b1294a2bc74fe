import { encounterCreature, fightCreature } from '../../src/game/bestiary';
import {
  addPage,
  addPictures,
  bringBackPage,
  deletePage,
  pasteCreatures,
  putAt,
  renamePage,
  setFields,
  writtenPages,
} from '../../src/game/binder';
import { buildingsOf } from '../../src/game/city';
import { entitiesOfKind } from '../../src/game/core';
import { allLevels, findingsIn, isSpent, layKey, putInRoom, putParty, walkTo } from '../../src/game/dungeon';
import { addToEncounters } from '../../src/game/encounter';
import { fightPerson, meetPerson } from '../../src/game/fight';
import { buyItem, giveToParty, putInHoard, putInShop, unfoundHoards } from '../../src/game/items';
import { restorePerson, setPersonHitPoints, setStanding, slayPerson, talkTo } from '../../src/game/people';
import { handOut, handoutOf } from '../../src/game/players';
import { tellNow, tellRumour } from '../../src/game/rumours';
import { readCreatures, readKey } from '../../src/import';
import { pick } from './pick';

// A week's preparation in the binder, and what a referee does with it. Whatever the players must never see says
// "Secret note". The names in `LEARNT` are secret only until the party learns them.

export const LEARNT = { person: 'Marra Quill', place: 'Saltworks', item: 'Brinebell' };

const PAGES = {
  [LEARNT.person]: `---
kind: person
faction: "[[Secret note cult]]"
at: Ward 1
---
> A stooped woman with the badge of [[Secret note cult|a sect]]. %% Secret note 1 %%
> ![[Secret note seal.png]]
Secret note 2, which runs on from the quote.

> [!secret] Secret note 3
> Secret note 4

AC 4, HD 3 (12hp), Att 1 × Secret note hook (1d8), ML 10

Rumour: Lamps burn at [[${LEARNT.place}|the old pans]].
False rumour: [[${LEARNT.person}|Somebody]] has drowned.`,
  'Secret note cult': '---\nkind: faction\nstanding: hated\n---\n> They wear grey.\n\nSecret note 5',
  [LEARNT.place]: '---\nkind: place\nat: "0303"\n---\n> Three chimneys.\n\nSecret note 6',
  [LEARNT.item]: `---
kind: item
worth: 3 gp
charges: 2
---
> A green handbell from [[${LEARNT.place}|the coast]]. It is cracked.

Secret note 7`,
  'Brine hound': `---
kind: creature
faction: "[[Secret note cult]]"
talks: true
at: "[[${LEARNT.place}]]"
encounters: [Any ward 1 in 2, Any dungeon 1 in 2]
---
> White with [[Secret note cult|salt]].

Secret note 8

> AC 7, HD 1, Att 1 × bite (1d4), NA 1d3, Special: Secret note 9`,
  'Secret note tale': `---
kind: rumour
truth: false
---
> A bell rings under [[${LEARNT.place}|the mud]].

Secret note 10`,
};

const KEY = `Secret note 11

1. SECRET NOTE GATE: Secret note 12
> A gate of [[Secret note cult|grey wood]].

Secret note 13

> Secret note 14, for when they open it.

2. Secret note kennel. 2 brine hounds lie on 40 gp.

3. Secret note bunks.
> 3 pan-men: AC 7, HD 1, Att 1 × rake (1d6), Special: Secret note 15

4. Secret note chapel. ${LEARNT.person} kneels here, guarding the ${LEARNT.item}.

5. Secret note well.`;

const SEAL = { name: 'Secret note seal.png', data: 'data:image/png;base64,AAAA' };

/** Returns one of the prepared pages, even if it has been renamed. */
const prepared = ({ view }, name) =>
  writtenPages(view).find((page) => page.name === name || page.record.formerNames?.includes(name));

/** Writes whichever of the pages the campaign has never had. */
export function prepare(top) {
  const had = top.memory.list('things').flatMap(({ name, formerNames = [] }) => [name, ...formerNames]);
  for (const [name, text] of Object.entries(PAGES))
    if (!had.includes(name)) top.play((context) => void addPage(context, name, text));
}

export function pasteKey(top, n) {
  const [key, page] = [readKey(KEY), prepared(top, LEARNT.place)];
  const pasted = { ...key, accepted: findingsIn(top.view, key.rooms), page: page?.id, depth: 1 };
  return page && layKey({ ...pasted, name: page.name }, { on: n % 2 ? 'rolled' : 'none' });
}

const onPage = (name, movesOf) => (top, n) => {
  prepare(top);
  const page = prepared(top, name);
  const isOfItsKind = page && PAGES[name].includes(`kind: ${page.kind}`);
  return isOfItsKind && pick(movesOf(page, top, n), n >> 4);
};

function inSomeRoom({ id }, { view }, n) {
  const level = pick(allLevels(view), n);
  return level && !isSpent(view, id) && putInRoom(id, level.site, 1 + (n % 3));
}

export const BINDING = {
  villain: onPage(LEARNT.person, ({ id }) => [meetPerson(id), fightPerson(id), meetPerson(id, 1)]),
  villainsLife: onPage(LEARNT.person, (page, top, n) => [
    talkTo({ id: page.id }),
    setPersonHitPoints(page.id, 1 + (n % 9)),
    slayPerson(page.id),
    restorePerson(page.id),
    setStanding(page.id, 10),
    putAt(page.id, pick(['Ward 1', '0202', ''], n)),
    inSomeRoom(page, top, n),
  ]),
  hounds: onPage('Brine hound', (page, top, n) => [
    encounterCreature(page.id),
    fightCreature(page.id, '2'),
    addToEncounters(page.id, 'Within 3 hexes of its lair', [1, 2]),
    inSomeRoom(page, top, n),
    pasteCreatures(readCreatures(`Bog ape ${n}: AC 5, HD 4, Att 1d8`).creatures),
  ]),
  relic: onPage(LEARNT.item, (page, top, n) => {
    const [hoard, shop] = [pick(unfoundHoards(top.view), n), pick(buildingsOf(top.view), n)];
    return [
      giveToParty(page.id),
      buyItem(page.id, 'A shop'),
      hoard && putInHoard(page.id, hoard.id),
      shop && putInShop(page.id, shop.id),
      inSomeRoom(page, top, n),
    ];
  }),
  lairOfPage: onPage(LEARNT.place, (_, top, n) => {
    const level = allLevels(top.view).find(({ name }) => name.startsWith(LEARNT.place));
    return level ? [walkTo(level.site, 1 + (n % 5)), putParty(level.site, 1 + (n % 5))] : [pasteKey(top, n)];
  }),
  tale: onPage('Secret note tale', ({ id }) => [tellNow(id), tellRumour('a ferryman')]),
  shuffle(top, n) {
    prepare(top);
    const page = prepared(top, pick(Object.keys(PAGES), n));
    const gone = top.memory.list('things').find(({ is, deleted }) => is === 'page' && deleted);
    if (!page) return gone && bringBackPage(gone.id);
    return pick(
      [
        // The hound's figures are quoted, so its handout would have them.
        !page.name.startsWith('Brine hound') && handoutOf(top.view, page) && handOut(page.id),
        entitiesOfKind(top.view, 'picture').length === 0 && addPictures(page.id, [SEAL]),
        renamePage(page.id, `${page.name} ${top.turns}`),
        setFields(page.id, { kind: 'note' }),
        deletePage(page.id),
      ],
      n >> 4,
    );
  },
};
