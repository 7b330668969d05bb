import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/translate.ts";
import { Button } from "./button.tsx";

const SHOWN_MS = 2500;

type Props = { text: () => string | Promise<string | null>; children?: ComponentChildren };

/** Copies what `text` gives at the time of the click, unless that is null, and says for a moment how that went. */
export function CopyButton({ text, children }: Props): VNode {
  const [outcome, setOutcome] = useState<"copied" | "not_copied" | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    const given = await text();
    if (given === null) return;
    navigator.clipboard.writeText(given).then(
      () => setOutcome("copied"),
      () => setOutcome("not_copied"),
    );
  }

  return (
    <Button icon={outcome === "copied" ? "check" : "copy"} onClick={copy}>
      <span aria-live="polite">{outcome ? t(`draft_${outcome}`) : (children ?? t("draft_copy"))}</span>
    </Button>
  );
}
