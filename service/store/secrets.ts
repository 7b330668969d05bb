import { createHash, randomBytes } from "node:crypto";

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** A version 8 UUID that is the same each time for the same parts. */
export function idFrom(...parts: string[]): string {
  return hashOf(parts.join(" ")).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

/** Only this is stored. A random secret cannot be guessed, so a slow hash would add nothing. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
