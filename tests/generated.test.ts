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

Referee Screen takes its rules from [published sources](../README.md#credits), which cannot be rolled exactly as printed.
Some of their ranges overlap, some dice are not named, and some tables are cited but not given. This page lists
what was done about each such place.

- A **ruling** says how an unclear or faulty passage is read. A line of a result that follows one is marked §.
- A **stand-in** fills in for a missing table or rule. A line that uses one is marked †. You can
  [replace a stand-in table](own-tables.md) with your own.

**Rulings**, under **More** in the screen's top bar, shows the same list. It also has switches that choose another reading
of T1, T5, T11, M2, M3 and S47.

Bhakashal is the setting of the city and the marsh. Its source letters its tables and notes, as in "Table F" and
"note D". Distances and moves in inches (″) are those of the old rules, in which a person walks at 12″.

"Model-written" means that a language model wrote the stand-in, and "model-labelled" that one sorted things into kinds.
These labels are a model's, and have not been checked against the books: whether a creature is an animal or a monster,
whether it can think, roams or changes shape, and how an unidentified item looks.

Do not edit this page. Change the packs in \`public/tables\`, and then run \`npm run generate\`.`;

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
