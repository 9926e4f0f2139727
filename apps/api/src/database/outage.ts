import { TRPCError } from "@trpc/server";
import { z } from "zod";

const SOCKET = /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;
/** A connection's failure; a server that is stopping, has crashed or is starting; too many connections. */
const SQL_STATE = /^(08...|57P0[1-3]|53300)$/;

/** What the driver says with no code. */
const IN_WORDS =
  /(Connection terminated( unexpectedly| due to connection timeout)?|timeout exceeded when trying to connect|and is not queryable)$/;

const AdapterError = z.object({
  cause: z.union([
    z.object({ kind: z.enum(["DatabaseNotReachable", "ConnectionClosed", "SocketTimeout"]) }),
    z.object({ originalCode: z.string().regex(SQL_STATE) }),
  ]),
});

const Outage = z.union([
  AdapterError,
  z.object({ meta: z.object({ driverAdapterError: AdapterError }) }),
  z.object({ code: z.union([z.string().regex(SQL_STATE), z.string().regex(SOCKET)]) }),
  z.object({ message: z.string().trim().regex(IN_WORDS) }),
]);

/** The database is down, restarting or too busy to lend a connection. The same call may work in a moment. */
export class DatabaseOutage extends TRPCError {
  /** For Retry-After. */
  readonly seconds = 1;

  static from(error: unknown): DatabaseOutage | undefined {
    return Outage.safeParse(error).success ? new DatabaseOutage(error) : undefined;
  }

  private constructor(cause: unknown) {
    super({
      code: "SERVICE_UNAVAILABLE",
      message: "The desk's database does not answer. Try again shortly.",
      cause,
    });
  }
}
