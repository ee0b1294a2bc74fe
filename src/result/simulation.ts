import type { Library } from '../engine/tables/library';
import type { Answer, Question } from './richness-worker';

export const HOARDS = 20_000;

let running: { library: Library; worker: Worker; answers: Map<string, Promise<Float64Array>> } | undefined;

/** The values of many hoards like one, in rising order, worked out once and off the main thread. */
export function valuesOf(
  library: Library,
  like: Pick<Question, 'type' | 'level' | 'switches'>,
): Promise<Float64Array> {
  const isNew = running?.library !== library;
  if (!running || isNew) {
    running?.worker.terminate();
    const worker = new Worker(new URL('./richness-worker.ts', import.meta.url), { type: 'module' });
    running = { library, worker, answers: new Map() };
  }
  const { worker, answers } = running;
  const key = JSON.stringify(like);
  const answer =
    answers.get(key) ??
    new Promise<Float64Array>((resolve) => {
      worker.addEventListener(
        'message',
        ({ data }: MessageEvent<Answer>) => data.key === key && resolve(data.values),
      );
      worker.postMessage({
        key,
        ...like,
        hoards: HOARDS,
        packs: isNew ? [...library.packs] : undefined,
      } satisfies Question);
    });
  answers.set(key, answer);
  return answer;
}

export interface Standing {
  /** The share of hoards that are worth less, in whole percent, rounded down. */
  percent: number;
  /** Counts in even steps of value. The last bar also holds the richest hundredth. */
  bars: number[];
  /** The bar that holds this hoard. */
  own: number;
  top: number;
}

const BARS = 30;

export function standing(values: Float64Array, value: number): Standing {
  const top = values[Math.floor(values.length * 0.99)] || 1;
  const barOf = (worth: number): number => Math.min(BARS - 1, Math.floor((worth / top) * BARS));
  const bars = new Array<number>(BARS).fill(0);
  let poorer = 0;
  for (const other of values) {
    bars[barOf(other)] = (bars[barOf(other)] ?? 0) + 1;
    if (other < value - 0.005) poorer++;
  }
  return { percent: Math.floor((100 * poorer) / values.length), bars, own: barOf(value), top };
}
