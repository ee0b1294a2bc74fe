/** Keeps work in order while some of it waits for storage. Work that finds the queue empty starts at once. */
export class WorkQueue {
  private tail: Promise<unknown> | undefined;

  add<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.tail ? this.tail.then(work) : work();
    const tail = (this.tail = result
      .catch(() => undefined)
      .finally(() => {
        if (this.tail === tail) this.tail = undefined;
      }));
    return result;
  }

  /** Resolves when the work that has been added so far is done. */
  async done(): Promise<void> {
    await this.tail;
  }
}
