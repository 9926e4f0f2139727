import pRetry from "p-retry";
import { z } from "zod";

const UNIQUE_VIOLATION = "23505";
const DEADLOCK = "40P01";

const code = z.enum([UNIQUE_VIOLATION, DEADLOCK]);

/** As the driver says it, and as Prisma does. */
const LostRace = z.union([
  z.object({ code }),
  z.object({ meta: z.object({ driverAdapterError: z.object({ cause: z.object({ originalCode: code }) }) }) }),
]);

/**
 * Runs it again when the database turned it back in favour of another transaction: two first adds
 * under one key, say, where neither had a row to lock. The next try finds the winner's.
 */
export function retryingRaces<Result>(attempt: () => Promise<Result>): Promise<Result> {
  return pRetry(attempt, {
    retries: 8,
    minTimeout: 2,
    randomize: true,
    shouldRetry: ({ error }) => LostRace.safeParse(error).success,
  });
}
