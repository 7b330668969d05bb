import type { Bundle, Review } from "../../../core/audit/bundle.ts";
import { InputError } from "../../../core/base/input-error.ts";
import { type Comparison, diffBundles } from "../../../core/tools/diff/audits.ts";
import { botJobs } from "../crawlers/others/bot-jobs.ts";
import { fixJobs } from "../fix/fix-jobs.ts";
import { checkLog } from "../logs/job.ts";
import { draftJobs } from "../robots/draft-jobs.ts";
import { matrixJobs } from "../robots/matrix/matrix-jobs.ts";
import type { Call, JobReply, Progress } from "./protocol.ts";

const compare = ({
  before,
  after,
  reviews,
}: {
  before: Bundle;
  after: Bundle;
  reviews: Review[];
}): Promise<Comparison> => diffBundles(before, after, reviews);

const { opened, ...drafting } = draftJobs();
const jobs = { ...drafting, ...fixJobs(opened), ...matrixJobs(), ...botJobs, checkLog, compare };
const running = new Map<number, AbortController>();

export type Jobs = typeof jobs;

addEventListener("message", async ({ data: call }: MessageEvent<Call>) => {
  if ("cancel" in call) return running.get(call.id)?.abort();
  const stop = new AbortController();
  running.set(call.id, stop);
  postMessage(await run(call, stop.signal));
  running.delete(call.id);
});

async function run({ id, name, input }: Extract<Call, { name: string }>, signal: AbortSignal): Promise<JobReply> {
  const onProgress = (done: number): void => postMessage({ id, done } satisfies Progress);
  try {
    // `JobRunner.run` has typed the name and its input.
    return { id, value: await jobs[name as keyof Jobs](input as never, { signal, onProgress }) };
  } catch (error) {
    if (error instanceof InputError) return { id, said: error.said };
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}
