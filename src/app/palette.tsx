import { Command as Menu } from 'cmdk';
import { use, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { openPage } from '../features/binder';
import { closeDialog, OfferedActions, type Command } from '../features/frame';
import { aboutPage, findPages, withRemarks, type Page } from '../game/binder';
import { pageRemarks } from '../game/city';
import { joined, matches, wordsOf } from '../game/core';
import { useStore } from '../store/context';
import { Dialog } from '../ui/dialog';
import { findable, typedOut } from './findable';

const MOST = 30;
const MOST_KNOWN = 12;

/**
 * Ranks a title from 0 to 4: a part of it is the query, starts with its words, or starts with its letters; it has
 * the words elsewhere; or only the command's keywords have them.
 */
function rankOf(title: string, words: string[]): number {
  if (!matches(title, words)) return 4;
  const query = words.join(' ');
  const ranks = title.split(': ').map((part) => {
    const text = wordsOf(part).join(' ');
    return text === query ? 0 : text.startsWith(`${query} `) ? 1 : text.startsWith(query) ? 2 : 3;
  });
  return Math.min(...ranks);
}

const matching = (commands: Command[], words: string[]): Command[] =>
  commands
    .filter(({ title, keywords }) => matches(joined([title, keywords], ' '), words))
    .map((command) => ({ command, rank: rankOf(command.title, words) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST)
    .map(({ command }) => command);

export function Palette(): ReactElement {
  const store = useStore();
  const [query, setQuery] = useState('');
  const all = findable(store, query, [...use(OfferedActions)].flat());
  const words = wordsOf(query);
  const found = (words.length ? all : all.slice(0, 1)).map(([group, commands]) => ({
    group,
    commands: words.length ? matching(commands, words) : commands,
  }));
  const { view } = store.getState();
  const pages = words.length
    ? findPages(view, query, MOST_KNOWN + view.library.wards.size)
        .filter(({ record }) => record.is !== 'ward')
        .slice(0, MOST_KNOWN)
    : [];
  // Nearly any word is somewhere in a large binder, so those pages must not come before the actions.
  const isCalled = ({ name, remembered }: Page): boolean =>
    matches(joined([name, remembered?.about], ' '), words);
  const opening = (page: Page): Command => ({
    title: joined([withRemarks(page.name, pageRemarks(view, page)), aboutPage(page).slice(0, 80)], ': '),
    run: () => openPage(store, page),
  });
  const groups = [
    { group: 'As typed', commands: typedOut(store, query) },
    { group: 'Pages', commands: pages.filter(isCalled).map(opening) },
    ...found,
    { group: 'In the text of pages', commands: pages.filter((page) => !isCalled(page)).map(opening) },
  ].filter(({ commands }) => commands.length > 0);
  const choose = ({ run }: Command): void => {
    // A closing dialog restores the focus, so it must close before a command moves the focus.
    flushSync(() => closeDialog(store));
    run(store);
  };
  return (
    <Dialog title="Find anything" onClose={() => closeDialog(store)}>
      <Menu label="An action, treasure type, creature or table" shouldFilter={false} vimBindings={false} loop>
        <Menu.Input
          data-first
          className="input min-h-9 w-full text-base"
          placeholder="A page, action, treasure type, creature, spell, item, table or dice"
          value={query}
          onValueChange={setQuery}
        />
        <Menu.List className="mt-2 h-80 overflow-y-auto">
          {groups.length === 0 && (
            <Menu.Item disabled className="hint p-2">
              Nothing matches.
            </Menu.Item>
          )}
          {groups.map(({ group, commands }) => (
            <Menu.Group key={group} heading={<span className="caption">{group}</span>}>
              {commands.map((command, index) => (
                <Menu.Item
                  key={`${command.title} ${index}`}
                  value={`${command.title} ${index}`}
                  className="choice flex flex-wrap items-baseline justify-between py-1"
                  onSelect={() => choose(command)}
                >
                  {command.title} {command.keys && <kbd>{command.keys[0]}</kbd>}
                  {command.answer && <span className="basis-full font-serif">{command.answer}</span>}
                </Menu.Item>
              ))}
            </Menu.Group>
          ))}
        </Menu.List>
      </Menu>
    </Dialog>
  );
}
