import type { StoreApi } from 'zustand';
import type { Database } from './database';
import type { State } from './state';
import { openChannel } from './tabs';

interface Pref {
  id: string;
  value: unknown;
}

/** A tab sends this as it opens, to hear what other tabs set while it was loading or could not store. */
const HELLO = 'hello';

/** Keeps this browser's preferences in the state and in storage, and tells other tabs of changes. */
export class Prefs {
  private readonly channel = openChannel('referee-screen choices');
  private readonly state: StoreApi<State>;
  private readonly database: Database;
  /** The preferences whose latest value was set in this tab. */
  private readonly setHere = new Map<string, Pref>();

  constructor(state: StoreApi<State>, database: Database) {
    this.state = state;
    this.database = database;
  }

  /** Reads the stored preferences. Any that this page holds already stay, and are stored. */
  async load(): Promise<void> {
    const stored = await this.database.use((db) => db.getAll('prefs') as Promise<Pref[]>);
    const { prefs } = this.state.getState();
    for (const [id, value] of prefs) this.store({ id, value });
    this.state.setState({
      prefs: new Map([...stored.map(({ id, value }) => [id, value] as const), ...prefs]),
    });
  }

  set(pref: Pref): void {
    this.adopt(pref);
    this.channel?.postMessage(pref);
    this.setHere.set(pref.id, pref);
  }

  /** Adopts the preferences that `isFollowed` accepts as other tabs set them. */
  follow(isFollowed: (id: string) => boolean, onChange: (pref: Pref) => void): void {
    this.channel?.addEventListener('message', ({ data }: MessageEvent<Pref | typeof HELLO>) => {
      if (data === HELLO) return this.setHere.forEach((pref) => this.channel?.postMessage(pref));
      if (!isFollowed(data.id)) return;
      this.setHere.delete(data.id);
      this.adopt(data);
      onChange(data);
    });
    this.channel?.postMessage(HELLO);
  }

  close(): void {
    this.channel?.close();
  }

  private adopt(pref: Pref): void {
    this.state.setState(({ prefs }) => ({ prefs: new Map(prefs).set(pref.id, pref.value) }));
    this.store(pref);
  }

  private store(pref: Pref): void {
    // A preference that storage refuses is merely forgotten, and the next save will warn of the cause.
    if (!this.database.isReadOnly) this.database.use((db) => db.put('prefs', pref)).catch(() => undefined);
  }
}
