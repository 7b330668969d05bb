import type { VNode } from "preact";
import type { List } from "../../../core/read/lists/read-list.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Notice } from "../../ui/notice.tsx";

/** What was left out of a list, and what was assumed of it. */
export function ListNotices({ list: { skipped, notes } }: { list: List }): VNode {
  const kinds = [
    ["warn", "queue_skipped", skipped],
    ["info", "queue_notes", notes],
  ] as const;
  return (
    <>
      {kinds.map(
        ([tone, title, { count, samples }]) =>
          count > 0 && (
            <Notice key={title} tone={tone}>
              <p>{t(title, { count })}</p>
              {samples.map((sample, index) => (
                <p key={index} class="small">
                  {translate(sample)}
                </p>
              ))}
            </Notice>
          ),
      )}
    </>
  );
}
