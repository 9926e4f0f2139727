import pg from "pg";

/**
 * A connection whose statements leave in one packet if they are issued with no wait in between. Each write to the
 * socket is a system call that wakes PostgreSQL, which costs more than a small statement does.
 */
export class GatheringClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    // A Proxy keeps the types of all its overloads.
    this.query = new Proxy(this.query.bind(this), {
      apply: (query, client, args): unknown => {
        this.#holdUntilNextTick();
        return Reflect.apply(query, client, args);
      },
    });
  }

  #holdUntilNextTick(): void {
    const { stream } = this.connection;
    if (stream.writableCorked > 0) return;
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
}
