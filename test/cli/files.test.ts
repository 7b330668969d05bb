import { lstatSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { readText, writeFileSafely } from "../../cli/files.ts";
import { scratch } from "./run.ts";

it("keeps the earlier file, and leaves nothing else, where the content fails halfway", async () => {
  const files = scratch();
  async function* failing() {
    yield "half";
    throw new Error("broken");
  }
  await expect(writeFileSafely(files.write("out.csv", "earlier"), failing())).rejects.toThrow("broken");
  expect([files.names(), files.read("out.csv")]).toEqual([["out.csv"], "earlier"]);
});

it("writes through a link, which stays one", async () => {
  const files = scratch();
  symlinkSync(files.write("real.txt", "earlier"), files.path("link.txt"));
  await writeFileSafely(files.path("link.txt"), "later");
  expect([files.read("real.txt"), lstatSync(files.path("link.txt")).isSymbolicLink()]).toEqual(["later", true]);
});

it.each(["utf8", "utf16le"])("reads %s by its byte-order mark", async (encoding) => {
  expect(await readText(scratch().write("a.json", Buffer.from('\ufeff{"é":1}', encoding)))).toBe('{"é":1}');
});
