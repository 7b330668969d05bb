import { fileText } from "../../../core/base/file-text.ts";
import { LIMITS } from "../../../core/base/limits.ts";
import type { Report } from "../../../core/base/report/schema.ts";
import { readBundle } from "../../../core/tools/bundle/read.ts";
import { type Verification, verifyBundle } from "../../../core/tools/bundle/verify.ts";
import { bytesOf } from "../../bytes-of.ts";
import { t } from "../../i18n/translate.ts";
import { saveBundle, storedCopyOf } from "../../storage/audits.ts";
import { sniffFile } from "../../storage/backup/format.ts";
import { mergeReviews } from "../../storage/reviews.ts";
import { store } from "../../storage/store.ts";

export type Imported =
  | { status: "refused"; differences: Verification["differences"] }
  | ({ status: "added" | "known"; id: string; report: Report; otherEngine: string | null } & Doubts);

type Doubts = Pick<Verification, "disagreements" | "unchecked">;

/** Replays a bundle, and saves it with its reviews only where its report follows from its evidence. */
export async function importBundle(file: File): Promise<Imported> {
  if ((await sniffFile(file)).backupVersion !== undefined) throw new Error(t("data_is_backup"));
  if (file.size > LIMITS.importedBundleBytes) {
    throw new Error(t("data_too_large", { megabytes: LIMITS.importedBundleBytes / 1e6 }));
  }
  const bundle = readBundle(fileText(await bytesOf(file)));
  const { verified, sameEngine, differences, disagreements, unchecked } = await verifyBundle(bundle);
  if (!verified) return { status: "refused", differences };

  const { input, report, engine, reviews } = bundle;
  // With no `reviewer` they would pass for the user's own, and be synced as such.
  const signed = reviews.map((review) => ({ ...review, reviewer: review.reviewer ?? "" }));
  return store(async () => {
    const draft = input.robotsTxt !== undefined;
    const known = await storedCopyOf({ url: input.url, auditedAt: report.auditedAt, engine, draft });
    const id = known?.id ?? (await saveBundle({ ...bundle, reviews: [] }));
    await mergeReviews(report.site.name, signed);
    return {
      status: known ? "known" : "added",
      id,
      report,
      otherEngine: sameEngine ? null : engine,
      disagreements,
      unchecked,
    };
  });
}
