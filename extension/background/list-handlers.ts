import { z } from "zod";
import { fileText } from "../../core/base/file-text.ts";
import { download } from "../../core/evidence/download.ts";
import { LARGEST_LIST_BYTES } from "../../core/tools/logs/identity/address-list.ts";
import { handler } from "../messaging/handler.ts";
import { keepAlive } from "./keep-alive.ts";
import { whileOnline } from "./while-online.ts";

export const listHandlers = {
  /** The text of an operator's address list, fetched with no cookies. One byte past the limit shows that it is too large. */
  "addressList.at": handler(z.object({ url: z.url({ protocol: /^https?$/ }) }), ({ url }) =>
    keepAlive(async () => {
      const { body } = await whileOnline(url, (fetch, signal) => download(url, { fetch, signal }));
      return fileText(body.subarray(0, LARGEST_LIST_BYTES + 1));
    }),
  ),
};
