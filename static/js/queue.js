/** Runs asynchronous jobs one at a time, in the order they were added. */

export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => T | Promise<T>} job If it fails, its caller hears and later jobs still run.
   * @returns {Promise<T>}
   */
  async add(job) {
    const done = this.#last.then(job);
    this.#last = done.catch(() => {});
    return done;
  }

  /** Resolves when the jobs added so far have ended. */
  finished() {
    return this.#last;
  }
}
