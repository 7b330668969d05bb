import type { VNode } from "preact";
import { finishEdits } from "../../storage/draft-journal.ts";
import { draftsOf } from "../../storage/drafts.ts";
import { loadMatrixSetup } from "../../storage/matrices.ts";
import { WhenLoaded } from "../../ui/states.tsx";
import { useAsync } from "../../ui/use-async.ts";
import type { AuditViewProps, CurrentAudit } from "../view.ts";
import { useJobRunner } from "../worker/job-runner.ts";
import { Desk } from "./desk.tsx";
import "./robots.css";

export default function RobotsView({ audit }: AuditViewProps): VNode {
  return <Opened key={audit.key} audit={audit} />;
}

function Opened({ audit }: { audit: CurrentAudit }): VNode {
  const runner = useJobRunner();
  const loaded = useAsync(async () => {
    const { input, har } = await audit.loadEvidence();
    const baseline = await runner.run("openAudit", { input, har });
    const { url } = baseline.report.robots;
    const collision = await finishEdits(url);
    return { baseline, savedDrafts: { all: await draftsOf(url), collision }, savedMatrix: await loadMatrixSetup(url) };
  }, []);
  return <WhenLoaded loaded={loaded}>{(saved) => <Desk {...saved} runner={runner} />}</WhenLoaded>;
}
