/** All that the tests ask of one of a browser's windows. An `element` is a script that gives one. */
export interface Driver {
  visit(url: string): Promise<unknown>;
  /** The value of an expression in the page, awaited. */
  run<T>(expression: string): Promise<T>;
  click(element: string): Promise<unknown>;
  /** Types wherever the focus is. */
  type(text: string): Promise<unknown>;
  press(key: Key): Promise<unknown>;
  chooseFile(element: string, path: string): Promise<unknown>;
  /** Clicks an element that opens a second window, and gives that window. */
  openWindow(element: string): Promise<Driver>;
  /** Gives the PDF that the browser's own Print command makes of the page. */
  print(): Promise<Buffer>;
  screenshot(): Promise<Buffer>;
}

export interface Browser {
  /** Drives the window that the browser starts with. */
  driver: Driver;
  quit(): Promise<unknown>;
}

export type Key = 'Enter' | 'ArrowUp' | 'ArrowDown' | 'ArrowLeft' | 'ArrowRight';

export const WINDOW = { width: 1366, height: 768 };

/** How long to wait for anything, and how soon to look again. */
export const PATIENCE = { timeout: 30_000, intervals: [50, 100, 250] };
