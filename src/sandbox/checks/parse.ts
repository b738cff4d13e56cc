import { z } from "zod";
import { Refusal } from "../errors.ts";

export function text(min: number, max: number): z.ZodString {
  return z.string().min(min).max(max);
}

export function between(min: number, max: number): z.ZodNumber {
  return z.int().min(min).max(max);
}

export const snowflake = z.string().regex(/^\d{1,20}$/);

export function areDistinct(values: unknown[]): boolean {
  const given = values.filter((value) => value !== undefined);
  return new Set(given).size === given.length;
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `${issue.path.join(".") || "body"}: ${issue.message}`);
  throw new Refusal("invalidBody", problems.join("; "));
}
