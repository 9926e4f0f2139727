/** Lets a loop sleep until something happens. A ring while the loop is awake ends its next sleep at once. */
export class Alarm {
  #rung = false;
  #wake: (() => void) | undefined;

  readonly ring = (): void => {
    this.#rung = true;
    this.#wake?.();
  };

  async sleep(milliseconds: number): Promise<void> {
    if (!this.#rung) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, milliseconds);
        this.#wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    this.#rung = false;
  }

  /** Rings when any of them aborts. Returns the function that stops watching. */
  watch(signals: (AbortSignal | undefined)[]): () => void {
    const watched = signals.filter((signal) => signal !== undefined).map(alarmsOn);
    for (const alarms of watched) alarms.add(this);
    return () => {
      for (const alarms of watched) alarms.delete(this);
    };
  }
}

const watchers = new WeakMap<AbortSignal, Set<Alarm>>();

/** Thousands of waits watch the one signal of a server that stops, and adding a listener walks through all the others. */
function alarmsOn(signal: AbortSignal): Set<Alarm> {
  const known = watchers.get(signal);
  if (known) return known;
  const alarms = new Set<Alarm>();
  watchers.set(signal, alarms);
  signal.addEventListener("abort", () => alarms.forEach((alarm) => alarm.ring()), { once: true });
  return alarms;
}
