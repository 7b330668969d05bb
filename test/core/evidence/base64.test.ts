import { expect, it } from "vitest";
import { fromBase64 } from "../../../core/evidence/har/base64.ts";

it.each(["dGVhcw==", "dGVhcw", "dGVh\r\ncw==\n", "dGVhcx=="])("reads %j as browsers do", (text) => {
  expect(fromBase64(text)).toEqual(new TextEncoder().encode("teas"));
});
