import { setImmediate } from "node:timers/promises";

const LARGEST = 20;

type Batch<Input, Output> = { inputs: Input[]; begun: boolean; outputs: Promise<Output[]> };

/** Runs one batch at a time under each key. A lone input runs at once, and those that come meanwhile run together. */
export class Batches<Input, Output> {
  readonly #latest = new Map<string, Batch<Input, Output>>();

  /** `run` returns an output for each input, in order. If it throws, so does each `join` of that batch. */
  async join(key: string, input: Input, run: (inputs: Input[]) => Promise<Output[]>): Promise<Output> {
    const latest = this.#latest.get(key);
    const batch = latest && !latest.begun && latest.inputs.length < LARGEST ? latest : this.#add(key, run);
    const place = batch.inputs.push(input) - 1;
    const output = (await batch.outputs)[place];
    if (output === undefined) throw new Error("A batch returned too few outputs");
    // The next batch starts first, so that the database works while these are answered.
    if (this.#latest.has(key)) await setImmediate();
    return output;
  }

  #add(key: string, run: (inputs: Input[]) => Promise<Output[]>): Batch<Input, Output> {
    const batch: Batch<Input, Output> = {
      inputs: [],
      begun: false,
      outputs: Promise.allSettled([this.#latest.get(key)?.outputs])
        .then(() => {
          batch.begun = true;
          return run(batch.inputs);
        })
        .finally(() => this.#latest.get(key) === batch && this.#latest.delete(key)),
    };
    this.#latest.set(key, batch);
    return batch;
  }
}
