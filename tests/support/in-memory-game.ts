import { game } from '../../src/game';
import { hasRow } from '../../src/game/core/current-display';
import { idFrom } from '../../src/game/core/ids';
import { MoveContext } from '../../src/game/core/move-context';
import { STORES } from '../../src/game/core/record-kinds';
import { repairOnOpen } from '../../src/game/core/repair';
import { revert } from '../../src/game/core/undo';
import { Memory } from '../../src/store/memory';
import { library } from './library';

/** A machine with no browser and no storage: moves on records in memory. Its dice follow from its name. */
export class InMemoryGame {
  memory = new Memory(game);
  campaign = '';
  done = [];
  undone = [];
  turns = 0;

  constructor(name, clock = { now: Date.UTC(2026, 0, 1) }) {
    Object.assign(this, { name, clock });
    this.play(repairOnOpen);
    this.done = [];
  }

  /** With no storage, what is not in memory does not exist. */
  whole(work) {
    for (;;) {
      try {
        return work();
      } catch (error) {
        if (!error.need) throw error;
        this.memory.admitNothing(error.need);
      }
    }
  }

  play(move, given?, stack = this.done) {
    const input = {
      game,
      library,
      given,
      now: (this.clock.now += 1000),
      seed: idFrom(this.name, ++this.turns),
    };
    const { changes, outcome } = this.whole(() => {
      const context = new MoveContext({ ...input, records: this.memory, campaign: this.campaign });
      move(context);
      return context;
    });
    this.memory.apply(changes);
    this.campaign = outcome.opens ?? this.campaign;
    if (changes.length > 0) stack.push({ label: outcome.label, changes });
    return outcome;
  }

  undo = () => this.play(revert(this.done.pop(), 'Undid'), undefined, this.undone);
  redo = () => this.play(revert(this.undone.pop(), 'Redid'));

  get world() {
    return this.whole(() => this.memory.projection(this.campaign).world);
  }

  get view() {
    const { memory } = this;
    return {
      game,
      library,
      world: this.world,
      campaign: memory.get('campaigns', this.campaign),
      entities: memory.list('things'),
      entity: (id) => memory.get('things', id),
      creatureNote: (id) => memory.get('creatures', id),
    };
  }

  get history() {
    return this.whole(() => this.memory.history(this.campaign));
  }

  get rows() {
    const { view } = this;
    return this.history.filter((entry) => hasRow(view, entry));
  }

  backup() {
    return {
      made: this.clock.now,
      ...Object.fromEntries(STORES.map((store) => [store, [...this.memory.loadedRecords(store)]])),
    };
  }
}
