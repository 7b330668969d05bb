/** What a request was for. The message `logs_job_NAME` names it. */
export type Job =
  | "robots"
  | "homepage"
  | "liveness"
  | "freshness"
  | "screenshot"
  | "analyzer"
  | "archive"
  | "pricing"
  | "icon"
  | "sitemap"
  | "terms"
  | "catalogue"
  | "page"
  | "resource"
  | "podcasts";

// A log shows only addresses, so what a request was for is told from the look of its path.
const JOBS: [Job, RegExp][] = [
  ["robots", /^\/robots\.txt$/],
  ["homepage", /^\/([a-z]{2}([-_][a-z]{2})?\/?)?(index\.(html?|php))?$/i],
  ["icon", /\.ico$|(favicon|apple-touch-icon|\/icon)[^/]{0,60}\.(png|svg|webp|jpe?g|gif)$/i],
  ["sitemap", /sitemap[^/]{0,60}\.(xml|txt|gz)$/i],
  ["resource", /\.(css|m?js|map|png|jpe?g|gif|webp|avif|svg|woff2?|ttf|otf|wasm|mp3|mp4|webm|m3u8|vtt)$/i],
  ["pricing", /\/(pricing|plans|prices|cennik|preise|tarifs)(\/|\.html?)?$/i],
  ["terms", /[/_-](terms|tos|regulamin|agb|conditions|legal|policies)\b/i],
];

export function withoutQuery(path: string): string {
  const end = path.indexOf("?");
  return end < 0 ? path : path.slice(0, end);
}

export function jobOfPath(path: string): Job {
  const bare = withoutQuery(path);
  return JOBS.find(([, pattern]) => pattern.test(bare))?.[0] ?? "page";
}
