// Events that carry a value, to listeners that a signal ends.

export class Emitter {
  #target = new EventTarget();

  /**
   * @param {string} type
   * @param {(value: any) => void} listener
   * @param {AbortSignal} [signal]
   */
  on(type, listener, signal) {
    this.#target.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail), {
      signal,
    });
  }

  /**
   * @protected
   * @param {string} type
   * @param {object} [value]
   */
  emit(type, value) {
    this.#target.dispatchEvent(new CustomEvent(type, { detail: value }));
  }
}
