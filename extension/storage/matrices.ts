import type { Sampled } from "../../core/base/collections.ts";
import type { Message } from "../../core/base/report/schema.ts";
import { db } from "./database.ts";
import { store } from "./store.ts";

/** Addresses that the user pasted or loaded, and what was left out of them. */
export type AddressList = {
  source: "sitemap" | "own";
  name: string;
  urls: string[];
  skipped: Sampled<Message>;
  /** What was assumed of the list, such as its column of addresses. */
  notes?: Sampled<Message>;
};

/** What the user added to one robots.txt file's matrix. With no list, it shows the crawlers' planned requests. */
export type MatrixSetup = { robotsUrl: string; tokens: string[]; list: AddressList | null };

export async function loadMatrixSetup(robotsUrl: string): Promise<MatrixSetup> {
  return (await db.matrices.get(robotsUrl)) ?? { robotsUrl, tokens: [], list: null };
}

export async function saveMatrixSetup(setup: MatrixSetup): Promise<void> {
  await store(() => db.matrices.put(setup));
}
