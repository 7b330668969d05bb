import type { ComponentChildren, VNode } from "preact";
import { formatAddress } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { type Choices, impliedHost, jobFor } from "./choices.ts";
import type { PastRobots } from "./past-robots.ts";

type Props = {
  choices: Choices;
  audited: PastRobots | undefined;
  onType: (changes: Partial<Choices>) => void;
  onCheck: (changes: Partial<Choices>) => void;
};

/** What the log is judged against. */
export function LogOptions({ choices, audited, onType, onCheck }: Props): VNode {
  return (
    <form
      class="card stack"
      aria-label={t("proof_options")}
      onSubmit={(event) => {
        event.preventDefault();
        onCheck({});
      }}
    >
      <FileChoice title={t("proof_robots")} file={choices.robots} onFile={(robots) => onCheck({ robots })}>
        {audited ? auditedText(audited) : t("proof_robots_none")}
      </FileChoice>
      <div class="logs-fields">
        <label class="stack tight">
          <span class="small">{t("proof_host")}</span>
          <input
            type="text"
            spellcheck={false}
            placeholder={impliedHost(choices, audited)}
            value={choices.host}
            onInput={(event) => onType({ host: event.currentTarget.value })}
          />
        </label>
        <label class="stack tight">
          <span class="small">{t("proof_since")}</span>
          <input
            type="datetime-local"
            max="9999-12-31T23:59"
            value={choices.since}
            onInput={(event) => onType({ since: event.currentTarget.value })}
          />
        </label>
      </div>
      {jobFor(choices, audited) && (
        <p>
          <Button type="submit" icon="refresh">
            {t("proof_check")}
          </Button>
        </p>
      )}
    </form>
  );
}

function auditedText({ url, versions }: PastRobots): string {
  const address = formatAddress(url);
  if (versions.length === 1) return t("proof_robots_audited", { address });
  return t("proof_robots_versions", { address, count: versions.length });
}

type FileChoiceProps = {
  title: string;
  file: File | undefined;
  onFile: (file: File | undefined) => void;
  /** What holds while no file is chosen. */
  children: ComponentChildren;
};

function FileChoice({ title, file, onFile, children }: FileChoiceProps): VNode {
  return (
    <fieldset class="logs-file" aria-label={title}>
      <div>
        <h3>{title}</h3>
        <p class="muted small">{file ? file.name : children}</p>
      </div>
      <div class="row">
        {file && (
          <Button kind="quiet" onClick={() => onFile(undefined)}>
            {t("proof_remove_file")}
          </Button>
        )}
        <FileButton onFile={onFile}>{t("proof_choose_file")}</FileButton>
      </div>
    </fieldset>
  );
}
