export const capacity = {
  service_unavailable: "The service cannot use its database just now. Try again soon.",
  service_busy: "The service was too busy to replay this bundle. Try again soon.",
  service_stalled: "The request stopped arriving before its end. Send it again.",
  recheck_too_costly: "Auditing this site takes more time or memory than the service allows.",
  recheck_busy: "The service was too busy to finish its own audit of this site.",
} as const;
