/** Resolves in a later task. A timer would do, but a browser slows timers to a crawl in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Long work gives way to clicks and painting after this many milliseconds. */
const SLICE = 4;

/** Is told what share of some work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Returns a function for long work to await between its steps. It waits only once the work has run for a while. */
export function createPacer(): () => Promise<void> | undefined {
  let until = performance.now() + SLICE;
  return () =>
    performance.now() < until ? undefined : nextTask().then(() => void (until = performance.now() + SLICE));
}
