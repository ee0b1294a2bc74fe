/** All that the tests ask of a browser. An `element` is a script that gives one. */
export interface Driver {
  visit(url: string): Promise<unknown>;
  /** The value of an expression in the page, awaited. */
  run<T>(expression: string): Promise<T>;
  click(element: string): Promise<unknown>;
  /** Types wherever the focus is. */
  type(text: string): Promise<unknown>;
  press(key: Key): Promise<unknown>;
  chooseFile(element: string, path: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  quit(): Promise<unknown>;
}

export type Key = 'Enter' | 'ArrowUp' | 'ArrowDown' | 'ArrowLeft' | 'ArrowRight';

export const WINDOW = { width: 1366, height: 768 };
