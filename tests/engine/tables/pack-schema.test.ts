import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { packSchema } from '../../../src/engine/tables/schema';

test('the shipped JSON Schema is the zod schema’s (npm run schema writes it again)', async () => {
  const schema = { title: 'Referee Screen pack', ...z.toJSONSchema(packSchema, { io: 'input' }) };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    '../../../public/pack.schema.json',
  );
  expect(schema.required).toEqual(['format', 'id', 'name', 'tables']);
});
