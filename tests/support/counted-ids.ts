import { beforeEach } from 'vitest';

/** No test may lean on what the dice happen to give: any other DICE_SEED must pass too. */
const SEED = Number(process.env.DICE_SEED ?? 0);

const hex = (number, digits) => number.toString(16).padStart(digits, '0');

// Seeds and ids come from `randomUUID`. Counting them makes a run repeatable.
beforeEach(() => {
  let count = 0;
  crypto.randomUUID = () => `${hex(++count, 8)}-0000-4000-8000-${hex(SEED, 12)}`;
});
