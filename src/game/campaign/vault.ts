import { linkTo } from '../../import/pages/links';
import type { Vault, VaultPage } from '../../import/pages/write-vault';
import { dungeonOf, pageLinked, pagesOf, pictureNamed, type Page, type PageKind } from '../binder';
import { atPricesOf, buildingsOf, hirelingWords, pageRemarks, signOf, wardName, wareWords } from '../city';
import { currentDisplay, joined, signed, type CampaignEntity, type View } from '../core';
import { levelOf, sitesOf } from '../dungeon';
import { factionNow } from '../factions';
import { personIn } from '../people';
import { hexName } from '../region';
import { printedLines, type PrintedLine } from './entry-text';

// This file sets the binder out as a vault. What was rolled is described, since Obsidian has only the files.

const FOLDERS: Record<PageKind, string> = {
  person: 'People',
  faction: 'Factions',
  place: 'Places',
  creature: 'Creatures',
  item: 'Items',
  rumour: 'Rumours',
  note: 'Notes',
};

type Row = [label: string, text: string | 0 | undefined];

function personRows(view: View, person: CampaignEntity<'person'>): Row[] {
  const { face, manner, want, tie, building, standing } = person;
  const home = building ? buildingsOf(view).find(({ id }) => id === building) : undefined;
  return [
    ['Face', face],
    ['Manner', manner],
    ['Wants', want],
    ['Belongs to', tie && linkTo(tie)],
    ['Keeps', home && linkTo(signOf(home))],
    ['Standing', standing && signed(standing)],
  ];
}

function buildingRows(view: View, { id, keeper, wares, tavern }: CampaignEntity<'building'>): Row[] {
  const name = personIn(view, keeper ?? '')?.name;
  return [
    ['Keeper', name && linkTo(name)],
    ['Wares', wares && wareWords(atPricesOf(view, id, wares))],
    ['Beds', tavern && wareWords(atPricesOf(view, id, tavern.beds))],
    ['For hire', tavern?.hirelings.map(hirelingWords).join('; ')],
  ];
}

/** Describes a faction that play has changed, since its fields say only how it started. */
function factionRows(view: View, page: Page): Row[] {
  if (page.kind !== 'faction' || !view.world.factions.byPage.has(page.id)) return [];
  const { goal, marks, resources, rival } = factionNow(view, page);
  return [
    ['Goal', goal?.wants],
    ['Marks', goal && `${marks} of ${goal.needs}`],
    ['Resources', resources.join('; ')],
    ['Rival', rival && linkTo(rival.name)],
  ];
}

function rolledRows(view: View, page: Page): Row[] {
  const { record, remembered } = page;
  const { ward, hex } = remembered?.spot ?? {};
  return [
    ['Ward', record.is === 'ward' ? undefined : ward && linkTo(wardName(view, ward))],
    ['At', hex && hexName(hex)],
    ['Now', remembered && pageRemarks(view, page).join('; ')],
    ...(record.is === 'person' ? personRows(view, record) : []),
    ...(record.is === 'building' ? buildingRows(view, record) : []),
    ['Standing', record.is === 'tie' ? record.standing && signed(record.standing) : undefined],
  ];
}

const listOf = (lines: PrintedLine[], indent = ''): string[] =>
  lines.flatMap(({ label, text, detail, mark, lines: below }) => [
    `${indent}- ${joined([label && `**${label}:**`, joined([text, detail, mark], ' · ')], ' ')}`,
    ...listOf(below, `${indent}  `),
  ]);

/** Lists the rooms of each level of a dungeon. */
const keyOf = (view: View, dungeon: string): string[] =>
  sitesOf(view.world, dungeon).flatMap(({ site }) => {
    const entry = levelOf(view, site)?.entry;
    if (!entry) return [];
    const { place, headline, lines } = currentDisplay(view, entry);
    return ['', `**${place}.** ${headline}`, ...listOf(printedLines(view, entry, lines))];
  });

function vaultPage(view: View, page: Page): VaultPage {
  const { id, kind, name, text, remembered } = page;
  const dungeon = dungeonOf(page);
  const about = [
    ...(remembered?.about ? [remembered.about] : []),
    ...[...rolledRows(view, page), ...factionRows(view, page)].flatMap(([label, words]) =>
      words ? `- **${label}:** ${words}` : [],
    ),
    ...(dungeon ? keyOf(view, dungeon) : []),
  ];
  const folder = `${remembered ? 'Rolled/' : ''}${FOLDERS[kind]}`;
  return { folder, name, text, about, rolled: remembered && { id, kind } };
}

/** Returns all that goes into the binder's zip, apart from the pictures, which must be read from storage. */
export const vaultOf = (view: View): Omit<Vault, 'pictures'> => ({
  pages: pagesOf(view).map((page) => vaultPage(view, page)),
  pageMeant: (link) => pageLinked(view, link)?.name,
  pictureMeant: (link) => pictureNamed(view, link)?.name,
});
