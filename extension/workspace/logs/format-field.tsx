import type { VNode } from "preact";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";

const EXAMPLE = '$remote_addr [$time_local] "$request" $status "$http_user_agent"';

type Props = { format: string; onType: (format: string) => void; onCheck: () => void };

/** For a log whose lines are in no format that we know. */
export function FormatField({ format, onType, onCheck }: Props): VNode {
  return (
    <form
      class="card stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        onCheck();
      }}
    >
      <label class="stack tight">
        <strong>{t("proof_format")}</strong>
        <input
          type="text"
          class="logs-format"
          spellcheck={false}
          aria-describedby="logs-format-help"
          placeholder={EXAMPLE}
          value={format}
          onInput={(event) => onType(event.currentTarget.value)}
        />
      </label>
      <p id="logs-format-help" class="muted small">
        {t("proof_format_help")}
      </p>
      <p>
        <Button type="submit" icon="refresh">
          {t("proof_read_again")}
        </Button>
      </p>
    </form>
  );
}
