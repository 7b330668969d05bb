import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Rights } from "../../../core/base/report/schema.ts";
import {
  CHANNELS,
  type Channel,
  PROSE_CHANNELS,
  type Stance,
  USES,
  type Use,
} from "../../../core/base/report/vocabulary.ts";
import {
  answerLabel,
  type CellAnswer,
  cellOf,
  channelLabel,
  stanceLabel,
  useLabel,
} from "../../../core/tools/export/rights.ts";
import { t, translate } from "../../i18n/translate.ts";
import { SiteScope } from "../../site/scope.ts";
import type { Looks, Tone } from "../../ui/icon.tsx";
import { Badge, wishedLooks } from "../../ui/verdict.tsx";

export type Place = { use: Use; channel: Channel };

const STANCE_LOOKS: Record<Stance, Looks> = {
  refused: { icon: "blocked", tone: "bad" },
  allowed: { icon: "reads", tone: "good" },
  partly: { icon: "half", tone: "warn" },
  conflict: { icon: "warning", tone: "warn" },
  silent: { icon: "empty", tone: "neutral" },
  unknown: { icon: "question", tone: "neutral" },
};

const ANSWER_TONES: Record<CellAnswer, Tone> = {
  no: "bad",
  yes: "good",
  some: "warn",
  both: "warn",
  unread: "neutral",
};

type Props = { rights: Rights; opened: Place | null; onOpen: (place: Place | null) => void };

export function RightsTable({ rights, opened, onOpen }: Props): VNode {
  const { wanted } = useContext(SiteScope);

  function cell(place: Place): VNode {
    const { use, channel } = place;
    const answer = cellOf(rights[use], channel)?.answer;
    if (!answer) {
      return (
        <td key={channel} class="muted">
          –
        </td>
      );
    }
    const [where, said] = [translate(channelLabel(channel)), translate(answerLabel(answer))];
    const isOpen = opened?.use === use && opened.channel === channel;
    return (
      <td key={channel} data-channel={where}>
        <button
          type="button"
          class="tag"
          data-tone={ANSWER_TONES[answer]}
          aria-label={`${translate(useLabel(use))}, ${where}: ${said}`}
          aria-expanded={isOpen}
          onClick={() => onOpen(isOpen ? null : place)}
        >
          {said}
        </button>
      </td>
    );
  }

  return (
    <table class="rights-table">
      <thead>
        <tr>
          <th rowSpan={2}>{t("rights_use")}</th>
          <th colSpan={PROSE_CHANNELS.length}>{t("rights_in_prose")}</th>
          <th colSpan={CHANNELS.length - PROSE_CHANNELS.length}>{t("rights_for_machines")}</th>
        </tr>
        <tr>
          {CHANNELS.map((channel) => (
            <th key={channel}>{translate(channelLabel(channel))}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {USES.map((use) => (
          <tr key={use} data-use={use} data-stance={rights[use].stance}>
            <th scope="row">
              <span>{translate(useLabel(use))}</span>
              <Badge
                {...wishedLooks(STANCE_LOOKS[rights[use].stance], wanted.statements[use])}
                label={translate(stanceLabel(rights[use].stance))}
              />
            </th>
            {CHANNELS.map((channel) => cell({ use, channel }))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
