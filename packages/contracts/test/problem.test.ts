import { expect, test } from "vitest";
import { describeProblems, problemsOf, SubmitInput } from "../src/index.ts";

const crowd = Object.fromEntries(Array.from({ length: 50_000 }, (_, n) => [`key${n}`, 1]));
const refusalOf = (input) =>
  describeProblems(problemsOf(SubmitInput.safeParse({ id: "a", revision: 1, ...input }).error));

test("a refusal stays short, however much of the input is wrong", () => {
  expect(refusalOf({ answer: { values: crowd } })).toBe("answer.values: Send one value for each field.");
  expect(refusalOf({ answer: { values: {} }, ...crowd })).toHaveLength(1000);
});

test("a missing field is called missing, and one of the wrong type is not", () => {
  expect(refusalOf({ revision: undefined })).toBe("revision: This is required.\nanswer: This is required.");
  expect(refusalOf({ answer: 1 })).toBe("answer: Invalid input: expected object, received number");
});
