import type { PrintedLine } from '../../game/campaign';
import { clockTime, dateAndTime, joined, type Entry } from '../../game/core';
import type { ChronicleDay } from '../../game/players';
import type { Item, Printout, PrintSource } from './form';
import { MAGIC_HEADING } from './magic';
import { refereeItem } from './referee-copy';

/** Escapes text so that nothing in it becomes markup, a link, a list or HTML. */
const escaped = (text: string): string =>
  text
    .replace(/\s*[\r\n]\s*/g, '\n')
    .replace(/[\\`*_[\]<>#|~&$=@^]|%(?=%)|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^[-+]|(?<=^\d+)[.)]/gm, '\\$&')
    // Two spaces at the end of a line keep its break.
    .replaceAll('\n', '  \n');

function lineMarkdown(
  { label, text, detail, mark, standIn, dice, lines }: PrintedLine,
  depth: number,
): string[] {
  const words = joined(
    [
      label && `**${escaped(label)}:**`,
      escaped(joined([text, detail], ' · ')),
      mark && `(${escaped(mark)})`,
      standIn && '†',
    ],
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

const sectionMarkdown = ([heading, rows]: Printout['sections'][number]): string[] =>
  rows.length === 0
    ? []
    : [
        `## ${escaped(heading)}`,
        rows
          .map(
            ([label, text]) =>
              `- ${joined([label && `**${escaped(label)}${text && ':'}**`, escaped(text)], ' ')}`,
          )
          .join('\n'),
      ];

const briefMarkdown = ({ time, place, headline, lines, heading }: Item): string =>
  joined(
    [
      heading && `### ${escaped(heading)}`,
      [
        `- ${clockTime(time)}: **${escaped(headline)}**${place && ` (${escaped(place)})`}`,
        ...lines.flatMap((line) => lineMarkdown(line, 1)),
      ].join('\n'),
    ],
    '\n\n',
  );

const itemsMarkdown = (heading: string, items: Item[]): string[] =>
  items.length === 0
    ? []
    : [
        `## ${heading}`,
        ...items.map((item) =>
          item.isBrief ? briefMarkdown(item) : itemMarkdown(item, clockTime(item.time)),
        ),
      ];

const chronicleMarkdown = ({ heading, passages }: ChronicleDay): string[] => [
  `## ${escaped(heading)}`,
  ...passages.flatMap(({ place, paragraphs }) => [
    ...(place ? [`### ${escaped(place)}`] : []),
    ...paragraphs.map(escaped),
  ]),
];

export function printoutMarkdown({
  title,
  subtitle,
  hasFront,
  recap,
  sections,
  days,
  apart,
  summary,
  magic = [],
  comingUp = [],
  chronicle = [],
  whole,
}: Printout): string {
  if (whole) return whole.markdown;
  const totals = sectionMarkdown(['Summary', summary]);
  const parts = [
    `# ${escaped(title)}`,
    escaped(subtitle),
    ...(recap ?? '').split(/\n+/).filter(Boolean).map(escaped),
    ...chronicle.flatMap(chronicleMarkdown),
    ...sections.flatMap(sectionMarkdown),
    ...(hasFront ? totals : []),
    ...days.flatMap(({ day, items }) => itemsMarkdown(escaped(day), items)),
    ...itemsMarkdown(
      'Rolled, and not reached',
      apart.filter(({ level }) => !level),
    ),
    ...itemsMarkdown(
      'Keys',
      apart.filter(({ level }) => level),
    ),
    ...(hasFront ? [] : totals),
    ...sectionMarkdown(['Coming up', comingUp]),
    ...sectionMarkdown([MAGIC_HEADING, magic]),
  ];
  if (parts.some((part) => / †$/m.test(part)))
    parts.push('† uses a stand-in for a table that the sources do not print.');
  return `${parts.join('\n\n')}\n`;
}

export const entryMarkdown = (state: PrintSource, entry: Entry): string =>
  `${itemMarkdown(refereeItem(state, entry), escaped(dateAndTime(state, entry.time)))}\n`;
