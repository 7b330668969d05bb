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
  loadedAt?: string;
};

/** What the user added to one robots.txt file's matrix: `list` is the one loaded last, and `earlier` the others. */
export type MatrixSetup = { robotsUrl: string; tokens: string[]; list: AddressList | null; earlier?: AddressList[] };

export type SetupChange = (setup: MatrixSetup) => MatrixSetup;

/** Changes that the database does not hold, as in a private window. They last while the page does. */
const unstored = new Map<string, SetupChange[]>();

export function hasUnstoredSetups(): boolean {
  return unstored.size > 0;
}

export async function loadMatrixSetup(robotsUrl: string): Promise<MatrixSetup> {
  const stored = (await db.matrices.get(robotsUrl)) ?? { robotsUrl, tokens: [], list: null };
  return (unstored.get(robotsUrl) ?? []).reduce((setup, change) => change(setup), stored);
}

/** Changes the setup as it is stored now, so nothing of another tab's is undone. A failed change still shows in this page. */
export async function changeMatrixSetup(robotsUrl: string, change: SetupChange): Promise<void> {
  try {
    await store(async () => db.matrices.put(change(await loadMatrixSetup(robotsUrl))));
    unstored.delete(robotsUrl);
  } catch (error) {
    unstored.set(robotsUrl, [...(unstored.get(robotsUrl) ?? []), change]);
    throw error;
  }
}

/** Newest first. No two have the same name. */
export function listsOf({ list, earlier = [] }: MatrixSetup): AddressList[] {
  return list ? [list, ...earlier] : earlier;
}

/** It takes the place only of a list with its name, such as the same file once it is mended. */
export function withList(list: AddressList): SetupChange {
  return (setup) => ({ ...setup, list, earlier: listsOf(setup).filter(({ name }) => name !== list.name) });
}

export function withoutList(removed: string): SetupChange {
  return (setup) => {
    const [list = null, ...earlier] = listsOf(setup).filter(({ name }) => name !== removed);
    return { ...setup, list, earlier };
  };
}

export function withTokens(added: string[]): SetupChange {
  return (setup) => {
    const known = new Set(setup.tokens.map((token) => token.toLowerCase()));
    return { ...setup, tokens: [...setup.tokens, ...added.filter((token) => !known.has(token.toLowerCase()))] };
  };
}

export function withoutToken(removed: string): SetupChange {
  return (setup) => ({ ...setup, tokens: setup.tokens.filter((token) => token !== removed) });
}
