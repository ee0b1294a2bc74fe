import type { Library } from '../library';
import type { Rules } from '../packs';

/** Finds the trade that a name such as "Heavy foot", "archers" or "Marsh guide" ends with (S121). */
export const tradeNamed = (
  library: Library,
  name: string,
): Rules['characters']['trades'][number] | undefined =>
  library
    .rules('characters')
    .trades.find((trade) => ` ${name.toLowerCase().replace(/(s|m[ae]n)$/, '')}`.endsWith(` ${trade.name}`));
