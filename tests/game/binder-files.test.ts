import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { binderZip } from '../../src/features/binder/files/save-vault';
import { game } from '../../src/game';
import {
  addPage,
  addPictures,
  openPages,
  pageNamed,
  pagesOf,
  pictureNamed,
  renamePage,
  rivalTexts,
  setFields,
  unshownPictures,
  writtenPages,
} from '../../src/game/binder';
import {
  bringBackRecord,
  deleteCampaign,
  eraseOldLevels,
  erasePicture,
  newCampaign,
} from '../../src/game/campaign';
import { BUILDING } from '../../src/game/city';
import { LEVEL } from '../../src/game/dungeon';
import { handOut } from '../../src/game/players';
import { readVault } from '../../src/import/pages/read-vault';
import { closeTabs, newBrowser, openTab } from '../support/tab';
import { writePage } from '../support/write-page';

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const chosen = (files) =>
  Object.entries(files).map(([path, content]) => ({
    path,
    size: bytesOf(content).length,
    read: async () => bytesOf(content),
  }));
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])));
const dataOf = (content, type = 'image/png') =>
  `data:${type};base64,${Buffer.from(content).toString('base64')}`;

async function open(tab, files) {
  const read = await readVault(chosen(files));
  const pictures = read.pictures.map(({ path, type, bytes }) => ({ path, data: dataOf(bytes, type) }));
  await tab.play(openPages({ ...read, pictures }));
}

const page = (tab, name) => pageNamed(tab.state().view, name);
const written = (tab) => writtenPages(tab.state().view).map(({ name, text }) => [name, text]);
const rivals = (tab, name) => rivalTexts(tab.state().records.list('versions'), page(tab, name));
const add = (tab, ...pages) =>
  tab.play((context) => pages.forEach(([name, text]) => addPage(context, name, text)));
const saved = async (tab) => (await binderZip(tab.store)).zip;
const filesOf = async (tab) =>
  Object.fromEntries(
    Object.entries(unzipSync(await saved(tab))).map(([path, bytes]) => [path, strFromU8(bytes)]),
  );
const pictureData = (tab, name) =>
  tab.store.readHistory((records, { view }) => records.get('pictures', pictureNamed(view, name).id)?.data);
const emptyTab = () => (newBrowser(), openTab());

describe('opening pages', () => {
  test('takes a vault in one move, says what it skipped, and makes no twin the second time', async () => {
    const tab = await openTab();
    const zip = zipOf({
      'Marsh/Hask.md': '\uFEFF\r\n---\r\nKind: Person.\r\n---\r\n![[hask.png]]',
      'Marsh/art/hask.png': 'face',
      'Marsh/art/spare.png': 'unused',
      'Marsh/rules.pdf': '%PDF-',
      'Marsh/Old.md': new Uint8Array([0x43, 0x61, 0x66, 0xe9]),
      'Marsh/Long.md': 'x'.repeat(100_001),
      'Marsh/.obsidian/notes.md': '',
      'Marsh/.trash/Gone.md': '',
      '__MACOSX/Marsh/._Hask.md': '',
    });
    await open(tab, { 'marsh.zip': zip });
    expect(written(tab)).toEqual([['Hask', '---\nKind: Person.\n---\n![[hask.png]]']]);
    expect(page(tab, 'hask').kind).toBe('person');
    expect(tab.notice()).toBe(
      'Added Hask. Took in 1 picture. Skipped “rules.pdf” (not a Markdown file); ' +
        '“Old.md” (not UTF-8 text; save it as UTF-8); “spare.png” (on no page); “Long.md” (over 100,000 characters).',
    );
    const before = tab.state().view.entities;
    await open(tab, { 'marsh.zip': zip });
    expect(tab.state().view.entities).toBe(before);
    await tab.undo();
    expect([written(tab), pictureNamed(tab.state().view, 'hask.png')]).toEqual([[], undefined]);
    await tab.redo();
    expect(await pictureData(tab, 'art/HASK.png')).toBe(dataOf('face'));
  });

  test('updates a page, a remembered one too, and offers again what was typed on it', async () => {
    const tab = await openTab();
    const house = pagesOf(tab.state().view).find(({ kind }) => kind === 'faction');
    await tab.play(writePage(house.id, 'Typed here.'));
    await open(tab, { [`${house.name.toUpperCase()}.md`]: 'From a file.' });
    expect([written(tab), page(tab, house.name).text]).toEqual([[], 'From a file.']);
    expect(rivals(tab, house.name)).toEqual(['Typed here.']);
    await open(tab, { [`${house.name}.md`]: 'Rewritten.' });
    expect(rivals(tab, house.name)).toEqual(['Typed here.']);
    expect(
      tab
        .state()
        .records.list('versions')
        .map(({ value }) => value),
    ).toEqual(['Typed here.', 'From a file.']);
  });

  test('offers to sort a vault by its folders and tags, and a later file leaves a page its kind', async () => {
    const tab = await openTab();
    const vault = {
      'V/02 - NPCs/Harbour/Hask.md': 'A man',
      'V/Locations/Odda.md': '---\ntags: [draft, type/npc]\n---\n',
      'V/Locations/Weir.md': '',
      'V/Items/List.md': '---\nkind: note\n---\n',
      'V/Rumours/Ideas.md': '',
      'V/z_Templates/NPC.md': 'Rumour: {{rumour}}',
      'V/Plan.excalidraw.md': '',
    };
    const kinds = () =>
      Object.fromEntries(writtenPages(tab.state().view).map(({ name, kind }) => [name, kind]));
    await open(tab, vault);
    expect(tab.notice()).toContain('“NPC.md” (in a folder of templates); “Plan.excalidraw.md” (a drawing)');
    expect(new Set(Object.values(kinds()))).toEqual(new Set(['note']));
    await tab.accept(/^Sort 3 notes by folder and tag$/);
    const sorted = { Hask: 'person', Odda: 'person', Weir: 'place', List: 'note', Ideas: 'note' };
    expect(kinds()).toEqual(sorted);
    await open(tab, { ...vault, 'V/02 - NPCs/Harbour/Hask.md': 'An eel' });
    expect(tab.notice()).toMatch(/^Updated Hask\. .* 4 pages are the same/);
    expect([kinds(), page(tab, 'Hask').body, rivals(tab, 'Hask')]).toEqual([sorted, 'An eel', []]);
  });

  test('keeps what was changed here when the same file is opened again, unless the file is asked for', async () => {
    const tab = await openTab();
    await open(tab, { 'Hask.md': 'A man' });
    await tab.play(setFields(page(tab, 'Hask').id, { at: 'Ward 2' }));
    await tab.play(renamePage(page(tab, 'Hask').id, 'Old Hask'));
    await open(tab, { 'Hask.md': 'A man' });
    expect(written(tab)).toEqual([['Old Hask', '---\nat: Ward 2\n---\nA man']]);
    await tab.accept(/older text/);
    expect(written(tab)).toEqual([['Old Hask', 'A man']]);
  });

  test('on two machines makes no twin when their backups are merged', async () => {
    const desk = await openTab();
    await add(desk, ['Odda', '']);
    const laptop = await emptyTab();
    await laptop.restore((await desk.backUp())[0]);
    for (const tab of [desk, laptop]) await open(tab, { 'Hask.md': 'A man' });
    await desk.restore((await laptop.backUp())[0]);
    expect(written(desk)).toEqual([
      ['Odda', ''],
      ['Hask', 'A man'],
    ]);
  });

  test('keeps two files of one name apart, and links with folders find each', async () => {
    const tab = await openTab();
    await open(tab, {
      'V/Places/Hask.md': 'A village',
      'V/People/Hask.md': 'A man',
      'V/Odda.md': '[[People/Hask]]',
    });
    await open(tab, { 'V/Places/Hask.md': 'A town' });
    expect(['[[People/Hask]]', '[[Places/Hask|it]]'].map((link) => page(tab, link).text)).toEqual([
      'A man',
      'A town',
    ]);
    expect(written(tab).map(([name]) => name)).toEqual(['Hask (Places)', 'Hask', 'Odda']);
    await tab.play(renamePage(page(tab, 'Hask').id, 'Old Hask'));
    expect(page(tab, 'Odda').text).toBe('[[Old Hask]]');
  });

  test('lets the features see all the pages that arrive together', async () => {
    const tab = await openTab();
    const seen = [];
    const feature = game.features.find(({ afterPageChange }) => afterPageChange);
    vi.spyOn(feature, 'afterPageChange').mockImplementation((context, _, after) =>
      seen.push(pageNamed(context, after.body)?.name),
    );
    await open(tab, { 'A.md': '[[B]]', 'B.md': '[[A]]' });
    expect(seen).toEqual(['B', 'A']);
  });

  test('puts in a room all the pages that name it', async () => {
    const tab = await openTab();
    const level = await tab.roll(LEVEL, { level: 1, rooms: 4 });
    const { name } = pagesOf(tab.state().view).find(({ remembered }) => remembered?.spot?.dungeon);
    const file = (kind) => `---\nkind: ${kind}\nat: "[[Places/${name}]]"\nroom: 2\n---\n`;
    await open(tab, { 'Hask.md': file('person'), 'Odda.md': file('person'), 'Bell.md': file('item') });
    const room = JSON.stringify(tab.entry(level.id).holds.filter((held) => held.room === 2));
    for (const { id } of writtenPages(tab.state().view)) expect(room).toContain(id);
    expect(tab.notice()).toBe('Added Hask, Odda and Bell.');
  });

  test('takes 2,000 files', async () => {
    const tab = await openTab();
    const kinds = ['person', 'place', 'item', 'creature', 'faction', 'rumour'];
    const files = Array.from({ length: 2000 }, (_, n) => [
      `Page ${n}.md`,
      `---\nkind: ${kinds[n % 6]}\nat: "[[Page ${n - (n % 6) + 1}]]"\n---\n> Seen.\n\n[[Page ${n + 1}]]`,
    ]);
    await open(tab, { 'all.zip': zipOf(Object.fromEntries(files)) });
    expect([tab.notice(), written(tab).length]).toEqual(['Added 2,000 pages.', 2000]);
  }, 60_000);

  test('refuses what is damaged or too large before it reads it', async () => {
    const never = (path, size) => ({ path, size, read: () => Promise.reject(new Error('It was read.')) });
    const many = (count, size) => Array.from({ length: count }, (_, n) => never(`${n}.md`, size));
    await expect(readVault([never('a.zip', 201 * 2 ** 20)])).rejects.toThrow(
      'is 201 MB, and the limit is 200 MB',
    );
    await expect(readVault(many(10_001, 1))).rejects.toThrow('more than 10,000 files');
    await expect(readVault(many(31, 2 ** 20))).rejects.toThrow('come to 31 MB, and the limit is 30 MB');
    const zip = zipOf({ 'A.md': 'Text' });
    await expect(readVault(chosen({ 'a.zip': zip.slice(0, 60) }))).rejects.toThrow('“a.zip” is damaged');
    expect((await readVault(chosen({ 'a.zip': zipOf({ 'A.md': 'x'.repeat(2 ** 21) }) }))).skipped).toEqual([
      { path: 'A.md', why: 'too long for a page' },
    ]);
  });
});

describe('the binder’s zip', () => {
  test('has plain files, and links that give the title of a file which could not have its page’s name', async () => {
    const tab = await openTab();
    await add(tab, ['Hask', '---\nkind: person\n---\nPlain.'], ['Who? Me', ''], ['Odda', 'See [[who? me]].']);
    const files = await filesOf(tab);
    expect(files['People/Hask.md']).toBe('---\nkind: person\n---\nPlain.');
    expect(files['Notes/Odda.md']).toMatch(/^See \[\[Who Me\|who\? me\]\]\.\n\n%% .* %%\n$/);
    const edited = `${files['Notes/Odda.md']}\nAnd [[Who Me]].`;
    await open(tab, { 'Odda.md': edited, 'Who Me.md': files['Notes/Who Me.md'] });
    expect(page(tab, 'Odda').text).toBe('See [[who? me]].\n\nAnd [[Who? Me]].');
    expect(written(tab)).toHaveLength(3);
  });

  test('describes what was rolled, which comes back as it was or else as a written page', async () => {
    const tab = await openTab();
    await tab.roll(BUILDING, { ward: 1 });
    await tab.roll(LEVEL, { level: 1, rooms: 4 });
    const dungeon = pagesOf(tab.state().view).find(({ remembered }) => remembered?.spot?.dungeon);
    await tab.play(writePage(dungeon.id, 'Floods at dusk.'));
    const [zip, before] = [await saved(tab), tab.state().view.entities];
    await open(tab, { 'binder.zip': zip });
    expect(tab.state().view.entities).toBe(before);
    const other = await emptyTab();
    await open(other, { 'binder.zip': zip });
    expect(page(other, dungeon.name).text).toMatch(
      /^---\nkind: place\n---\nFloods at dusk\.\n\n> \[!info\] From Referee Screen\n> dungeon[^]*Room 4/,
    );
    const after = other.state().view.entities;
    await open(other, { 'binder.zip': zip });
    expect(other.state().view.entities).toBe(after);
  });

  const NAMES = [
    'Hask',
    'hask',
    'Hask (2)',
    'Hask (Notes)',
    'A: B',
    'A - B',
    'A/B',
    'B',
    'Who?',
    'Who',
    'NUL',
    '.x',
    'x.',
    'a.md',
    'a.png',
    'O’d',
    "O'd",
    'e\u0301',
    '#3 [old]',
    '100%%',
  ];
  const name = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...NAMES) },
    { weight: 1, arbitrary: fc.string({ unit: 'grapheme', maxLength: 9 }).map((text) => `n${text}`.trim()) },
  );
  const link = fc
    .tuple(
      fc.constantFrom('[[', '![[', '[[Old/', '[[ '),
      name,
      fc.constantFrom(']]', '|x]]', '#h]]', '\\|B]]', '.md]]'),
    )
    .map((parts) => parts.join(''));
  const LABEL = '%% Referee Screen {"title":"B","name":"C"} %%';
  const mark = fc.constantFrom(
    '\n',
    '\r\n',
    '\r',
    '\uFEFF',
    '\0',
    '> ',
    '| ',
    '!',
    '---\n',
    'kind: item\n',
    '%%',
    LABEL,
  );
  const text = fc.array(fc.oneof(link, mark, fc.string({ unit: 'grapheme', maxLength: 4 })), {
    maxLength: 9,
  });

  test('changes nothing in its own campaign, and gives an empty one every written page exactly', async () => {
    const pages = fc.array(
      fc.tuple(
        name,
        text.map((parts) => parts.join('')),
      ),
      { minLength: 4, maxLength: 25, size: 'max' },
    );
    await fc.assert(
      fc.asyncProperty(pages, async (own) => {
        const tab = await emptyTab();
        const house = pagesOf(tab.state().view).find(({ kind }) => kind === 'faction');
        await tab.play(writePage(house.id, 'Rich.'));
        await add(tab, ...own, [house.name, 'A namesake.']);
        const [zip, before] = [await saved(tab), tab.state().view.entities];
        const titles = Object.keys(unzipSync(zip)).map((path) =>
          path.replace(/^(Rolled\/)?\w+\//, '').toLowerCase(),
        );
        expect(new Set(titles).size).toBe(pagesOf(tab.state().view).length);
        expect(titles.filter((title) => /[\\/:*?"<>|#^[\]]|%%|^\.|^nul\./.test(title))).toEqual([]);
        await open(tab, { 'binder.zip': zip });
        expect(tab.state().view.entities).toBe(before);
        const other = await emptyTab();
        await open(other, { 'binder.zip': zip });
        expect(written(other)).toEqual(written(tab));
        closeTabs();
      }),
      { numRuns: 40, seed: 26 },
    );
  }, 120_000);
});

describe('a page’s pictures', () => {
  async function withPicture() {
    const tab = await openTab();
    await add(tab, ['Hask', 'A ferryman.']);
    const files = ['one', 'two'].map((content) => ({ name: 'image.png', data: dataOf(content) }));
    await tab.play(addPictures(page(tab, 'Hask').id, files));
    return tab;
  }

  test('get names of their own, and are secret until they are put in the handout', async () => {
    const tab = await withPicture();
    expect(page(tab, 'Hask').text).toBe('A ferryman.\n\n![[image.png]]\n\n![[image (2).png]]\n');
    await tab.accept(/handout/);
    expect(page(tab, 'Hask').text).toBe('A ferryman.\n\n> ![[image.png]]\n\n> ![[image (2).png]]\n');
  });

  test('travel in the zip and in a backup, outlast tidying, and go with their campaign', async () => {
    const tab = await withPicture();
    await tab.play(eraseOldLevels);
    const [zip, [backup]] = [await saved(tab), await tab.backUp()];
    const opened = await emptyTab();
    await open(opened, { 'binder.zip': zip });
    expect(await pictureData(opened, 'image (2).png')).toBe(dataOf('two'));
    const restored = await emptyTab();
    await restored.restore(backup);
    await restored.restore(backup);
    expect(await pictureData(restored, 'image.png')).toBe(dataOf('one'));
    const { id } = restored.state().campaign;
    await restored.play(newCampaign('Another'));
    await restored.play(deleteCampaign(id));
    expect((await restored.stored()).pictures).toEqual([]);
  });

  test('that were replaced can be brought back', async () => {
    const tab = await withPicture();
    const { id } = pictureNamed(tab.state().view, 'image.png');
    await open(tab, { 'Hask.md': page(tab, 'Hask').text, 'image.png': 'redrawn' });
    await tab.play(bringBackRecord('things', id));
    expect(await pictureData(tab, 'image.png')).toBe(dataOf('one'));
  });

  test('that no page shows can be erased, and an older backup does not bring them back', async () => {
    const tab = await withPicture();
    const [backup] = await tab.backUp();
    await tab.play(writePage(page(tab, 'Hask').id, '![](art/IMAGE.png)'));
    const unshown = unshownPictures(tab.state().view);
    expect(unshown.map(({ name }) => name)).toEqual(['image (2).png']);
    await tab.play(erasePicture(unshown[0].id));
    await tab.restore(backup);
    expect((await tab.stored()).pictures.map(({ data }) => data)).toEqual([dataOf('one')]);
    expect(unshownPictures(tab.state().view)).toEqual([]);
  });

  test('that were handed out outlast being erased', async () => {
    const tab = await withPicture();
    await tab.accept(/handout/);
    await tab.play(handOut(page(tab, 'Hask').id));
    await tab.play(erasePicture(pictureNamed(tab.state().view, 'image.png').id));
    expect(pictureNamed(tab.state().view, 'image.png')).toBeUndefined();
    expect((await tab.stored()).pictures).toHaveLength(2);
  });

  test('give way to a changed file, and Undo brings them back', async () => {
    const tab = await withPicture();
    await open(tab, { 'Hask.md': page(tab, 'Hask').text, 'image.png': 'redrawn' });
    expect(await pictureData(tab, 'image.png')).toBe(dataOf('redrawn'));
    await tab.undo();
    expect(await pictureData(tab, 'image.png')).toBe(dataOf('one'));
  });
});
