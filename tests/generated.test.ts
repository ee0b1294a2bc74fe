import { format } from 'prettier';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { packSchema } from '../src/engine/packs/schema';
import { library } from './support/library';

// These files follow from the code and the packs. `npm run generate` writes them again.

test('the shipped JSON Schema is the zod schema’s', async () => {
  const schema = { title: 'Referee Screen pack', ...z.toJSONSchema(packSchema, { io: 'input' }) };
  expect(schema.required).toEqual(['format', 'id', 'name', 'tables']);
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../public/pack.schema.json');
});

const INTRODUCTION = `# Rulings and stand-ins

The sources cannot be rolled as printed: ranges overlap, dice go unnamed, and some tables are only cited. A
**ruling** (§ on a result) says how one such place is read. A **stand-in** († on a result) fills in for a
missing table until you [replace it](own-tables.md). The switches for T1, T5, T11, M2 and M3 are on the
screen's Rulings page.

Whether a creature is an animal or a monster, can think, roams or changes shape, and how an unidentified item
looks, is model-labelled and has not been checked against the books.

This page is written by \`npm run generate\` from the packs in \`public/tables\`, which are the place to change it.`;

test('the page of rulings is the packs’', async () => {
  const all = [...library.rulings.values()];
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const sections = [...new Set(all.map(({ topic }) => topic))].map((topic) => {
    const own = all.filter((ruling) => ruling.topic === topic);
    const heads = own[0].origin ? ['Id', 'Missing', 'Stand-in', 'Origin'] : ['Id', 'Printed', 'Read as'];
    const rows = own.map(({ id, printed, reading, origin }) =>
      [id, printed, reading, origin].filter(Boolean),
    );
    return `## ${topic}\n\n${[heads, heads.map(() => '-'), ...rows].map(line).join('\n')}`;
  });
  const page = await format([INTRODUCTION, ...sections].join('\n\n'), { parser: 'markdown' });
  await expect(page).toMatchFileSnapshot('../docs/rulings.md');
});
