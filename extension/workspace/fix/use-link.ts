import { useLayoutEffect, useState } from "preact/hooks";
import { type Intent, intentSchema } from "../../../core/base/report/intent.ts";
import type { Roster } from "../../../core/crawlers/roster.ts";
import { readJson } from "../../../core/read/page/json.ts";
import { wishesOfIntents, withWishes } from "../../../core/tools/wishes/edit.ts";
import { wishSchema } from "../../../core/tools/wishes/schema.ts";
import { db } from "../../storage/database.ts";
import { viewHref } from "../route.ts";
import type { AuditViewProps } from "../view.ts";
import type { Wishes } from "../wishes/use-wishes.ts";
import { withMends } from "./mends.ts";
import type { Mends } from "./use-mends.ts";

type Setting = Pick<AuditViewProps, "site" | "audit" | "params"> & { wishes: Wishes; mends: Mends; roster: Roster };
type Status = "taking" | "damaged" | "idle";

/** Takes in the intents of a link, once: they leave the address, so that no reload or Back brings them again. */
export function useLink({ site, audit, params, wishes, mends, roster }: Setting): Status {
  const link = params.get("intents");
  const [status, setStatus] = useState<Status>("idle");

  async function fileOf(auditId: string | null): Promise<string | null> {
    if (!auditId) return null;
    const known = [audit, site.audit].find((each) => each?.id === auditId);
    return (known ?? (await db.reports.get(auditId)))?.report.robots.text ?? null;
  }

  async function take(intents: Intent[]): Promise<Status> {
    const { wishes: added, rest } = wishesOfIntents(intents, roster);
    if (!wishSchema.array().safeParse(added).success) return "damaged";
    const counted = await fileOf(params.get("from"));
    const newest = (site.audit ?? audit).report.robots.text;
    if (added.length === 0) wishes.dismiss();
    else await wishes.change((stated) => ({ ...stated, wishes: withWishes(stated.wishes, added) }));
    const asked = rest.map((intent) => ({ intent, file: "line" in intent ? counted : newest }));
    mends.edit((existing) => withMends(existing, asked, counted === newest));
    return "idle";
  }

  useLayoutEffect(() => {
    if (link === null) return;
    location.replace(viewHref("fix"));
    const intents = readJson(link, intentSchema.array().min(1));
    setStatus(intents ? "taking" : "damaged");
    if (intents) take(intents).then(setStatus, () => setStatus("damaged"));
  }, [link]);
  return link === null ? status : "taking";
}
