import { clockTime, dayAndTime, joined } from '../display/words';
import type { Entry } from '../store/records';
import type { State } from '../store/state';
import { refereeItem } from './referee-copy';
import type { Item, Sheet, SheetLine } from './sheet';

/** Text stays text: nothing in it becomes markup, a link, a list or HTML. */
const escaped = (text: string): string =>
  text
    .replace(/\s*[\r\n]\s*/g, ' ')
    .replace(/[\\`*_[\]<>#|~&$=@^]|%(?=%)|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^[-+]|(?<=^\d+)[.)]/, '\\$&');

function lineMarkdown({ label, text, detail, standIn, dice, lines }: SheetLine, depth: number): string[] {
  const words = joined(
    [label && `**${escaped(label)}:**`, escaped(joined([text, detail], ' · ')), standIn && '†'],
    ' ',
  );
  const below = [...(dice ? [{ label: 'Dice', text: dice, lines: [] }] : []), ...lines];
  return [`${'  '.repeat(depth)}- ${words}`, ...below.flatMap((line) => lineMarkdown(line, depth + 1))];
}

const itemMarkdown = ({ place, headline, lines }: Item, when: string): string =>
  joined(
    [
      `### ${when} · ${escaped(place)}`,
      escaped(headline),
      lines.flatMap((line) => lineMarkdown(line, 0)).join('\n'),
    ],
    '\n\n',
  );

export function sheetMarkdown({ title, subtitle, days, summary }: Sheet): string {
  const parts = [
    `# ${escaped(title)}`,
    escaped(subtitle),
    ...days.flatMap(({ day, items }) => [
      `## Day ${day}`,
      ...items.map((item) => itemMarkdown(item, clockTime(item.time))),
    ]),
    '## Summary',
    summary.map(([label, text]) => `- **${label}:** ${escaped(text)}`).join('\n'),
  ];
  if (parts.some((part) => / †$/m.test(part)))
    parts.push('† uses a stand-in for a table that the sources do not print.');
  return `${parts.join('\n\n')}\n`;
}

export function entryMarkdown(state: State, entry: Entry): string {
  const { id, session, time, created } = entry;
  return `${itemMarkdown(refereeItem(state, { key: id, entry, session, time, created }), dayAndTime(time))}\n`;
}
