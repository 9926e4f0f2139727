import { z } from "zod";
import { limits } from "./limits.ts";
import { isStorable, UNSTORABLE } from "./text.ts";

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

// These check values in place. `z.json()` and `z.record()` copy them, and drop a `__proto__` key
// on the way, so the call that a person approves would differ from the one that was sent.

/** JSON that the desk has accepted before. */
export const Json = z.custom<Json>((value) => value !== undefined, "Send a JSON value.");
export const JsonObject = z.custom<JsonObject>(isJsonObject, "Send a JSON object.").meta({ type: "object" });

/** JSON on its way in. */
export const JsonInput = Json.superRefine(checkJson);
export const JsonObjectInput = JsonObject.superRefine(checkJson);

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Equal values, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((each, index) => sameJson(each, b[index]));
  }
  if (isJsonObject(a) && isJsonObject(b)) return sameKeys(a, b, sameJson);
  return a === b;
}

/** Both have the same keys, and `alike` holds for the values under each. */
export function sameKeys(a: JsonObject, b: JsonObject, alike: (a: unknown, b: unknown) => boolean) {
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && alike(a[key], b[key]))
  );
}

type Fault = { path: string[]; message: string };

function checkJson(value: Json, context: z.RefinementCtx): void {
  const fault = findFault(value, 1) ?? findExcess(value);
  if (fault) context.addIssue({ code: "custom", ...fault });
}

function findFault(value: Json, depth: number): Fault | undefined {
  if (typeof value === "string" && !isStorable(value)) return { path: [], message: UNSTORABLE };
  if (typeof value === "number" && losesDigits(value)) {
    return { path: [], message: "Send this number as a string: JSON cannot carry it exactly." };
  }
  if (typeof value !== "object" || value === null) return undefined;
  if (depth > limits.jsonDepth) {
    return { path: [], message: `Nest JSON at most ${limits.jsonDepth} levels deep.` };
  }
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    if (typeof key === "string" && !isStorable(key)) return { path: [], message: UNSTORABLE };
    const fault = findFault(child, depth + 1);
    if (fault) return { ...fault, path: [String(key), ...fault.path] };
  }
  return undefined;
}

/** A 64-bit id has been rounded by now, so it may not be the one that the caller meant. */
function losesDigits(value: number): boolean {
  const size = Math.abs(value);
  return !Number.isFinite(size) || (size > Number.MAX_SAFE_INTEGER && size <= 2 ** 64);
}

function findExcess(value: Json): Fault | undefined {
  if (new TextEncoder().encode(JSON.stringify(value)).length <= limits.jsonBytes) return undefined;
  return { path: [], message: `Send at most ${limits.jsonBytes / 1024} KiB of JSON.` };
}
