import { z } from "zod";

/** One thing wrong with an input. A `BAD_REQUEST` error lists them in `data.problems`. */
export const Problem = z.object({
  path: z.array(z.union([z.string(), z.number()])),
  message: z.string(),
});
export type Problem = z.infer<typeof Problem>;

// A refusal quotes parts of the input, so its size is limited.
const MOST_PROBLEMS = 20;
const LONGEST_MESSAGE = 1000;

/** Zod words a missing field as one of the wrong type. */
const MISSING = /^Invalid input: expected \w+, received undefined$/;

export function problemsOf(error: z.ZodError): Problem[] {
  return error.issues.slice(0, MOST_PROBLEMS).map(({ path, message }) => ({
    path: path.map((step) => (typeof step === "number" ? step : String(step))),
    message: message.replace(MISSING, "This is required.").slice(0, LONGEST_MESSAGE).toWellFormed(),
  }));
}

/** One line for each problem, such as `request.fields[1].id: "size" is used twice.` */
export function describeProblems(problems: Problem[]): string {
  return problems
    .map(({ path, message }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message))
    .join("\n");
}
