import type { Translation } from "../translation.ts";
import { addressLists } from "./address-lists.ts";
import { common } from "./common.ts";
import { core } from "./core/index.ts";
import { crawlers } from "./crawlers.ts";
import { data } from "./data.ts";
import { draft } from "./draft.ts";
import { enforcing } from "./enforcing.ts";
import { fixing } from "./fixing.ts";
import { history } from "./history.ts";
import { others } from "./others.ts";
import { overview } from "./overview.ts";
import { popup } from "./popup.ts";
import { proof } from "./proof.ts";
import { queue } from "./queue.ts";
import { reviews } from "./reviews.ts";
import { rightsView } from "./rights-view.ts";
import { run } from "./run.ts";
import { syncView } from "./sync-view.ts";
import { termsView } from "./terms-view.ts";
import { wanting } from "./wanting.ts";
import { workspace } from "./workspace.ts";

export const uk: Translation = {
  ...core,
  ...common,
  ...crawlers,
  ...others,
  ...proof,
  ...draft,
  ...fixing,
  ...popup,
  ...reviews,
  ...data,
  ...history,
  ...queue,
  ...termsView,
  ...rightsView,
  ...overview,
  ...wanting,
  ...addressLists,
  ...enforcing,
  ...run,
  ...syncView,
  ...workspace,
};
