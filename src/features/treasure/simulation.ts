import type { Library } from '../../engine/library';
import type { Answer, Question } from './richness-worker';

export const HOARDS = 20_000;

let running: { library: Library; worker: Worker; answers: Map<string, Promise<Float64Array>> } | undefined;

/** Simulates many similar hoards in a worker, once, and returns their values in rising order. */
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

/** Returns the share of hoards that are worth less than `value`, as a percentage rounded down. */
export const percentPoorer = (values: Float64Array, value: number): number =>
  Math.floor((100 * values.filter((other) => other < value - 0.005).length) / values.length);
