import type { Crawler } from "../../../core/crawlers/policy/crawler.ts";
import {
  type AddressList,
  LARGEST_LIST_BYTES,
  readAddressList,
} from "../../../core/tools/logs/identity/address-list.ts";
import { type Verifier, verifiersFrom } from "../../../core/tools/logs/verifiers.ts";
import { bytesOf } from "../../bytes-of.ts";

/** The address list that is published at `url`: the user's copy, or as we fetched it. */
export type GivenList = { url: string; file: File; isFetched: boolean };

export async function readGiven({ url, file, isFetched }: GivenList): Promise<AddressList> {
  return readAddressList(await bytesOf(file.slice(0, LARGEST_LIST_BYTES + 1)), isFetched ? undefined : url);
}

export async function verifiersOf(lists: GivenList[] = []): Promise<(crawler: Crawler) => Verifier | undefined> {
  const copies = lists.filter(({ isFetched }) => !isFetched);
  return verifiersFrom({
    copies: new Map(await Promise.all(copies.map(async (list) => [list.url, await readGiven(list)] as const))),
    published(url): Promise<AddressList> | undefined {
      const fetched = lists.find((list) => list.url === url);
      return fetched && readGiven(fetched);
    },
  });
}
