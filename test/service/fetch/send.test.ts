import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openFetch } from "../../../service/fetch/guarded-fetch.ts";
import { served } from "../../cli/run.ts";

const TEXT = Array.from({ length: 2000 }, (_, index) => `Disallow: /${index * 7919}\n`).join("");
const GET = { method: "GET", headers: {} };
const half = (bytes) => bytes.subarray(0, bytes.length >> 1);

async function read(coding, body) {
  const { origin } = await served({ "/": { headers: { "content-encoding": coding }, body } });
  return new Response((await openFetch()(origin, GET)).body).text();
}

test.each([
  ["br", brotliCompressSync(TEXT)],
  ["gzip, br", brotliCompressSync(gzipSync(TEXT))],
  ["UTF-8", TEXT],
])("reads a body whose Content-Encoding is %s", async (coding, body) => {
  expect(await read(coding, body)).toBe(TEXT);
});

test.each([
  ["gzip", half(gzipSync(TEXT))],
  ["br", half(brotliCompressSync(TEXT))],
])("fails on half a %s stream of plain text", async (coding, body) => {
  await expect(read(coding, body)).rejects.toThrow(/unexpected end/);
});
