export const syncClient = {
  sync_timeout: "The server at {server} did not answer within {seconds} s.",
  sync_other_site:
    "Something answers at {server}, but not as a wouldread service. Check the address, and that the service is running.",
  sync_no_consent: "Sync has stopped: Firefox has no consent from you to send sites’ addresses and content.",
  sync_stopped_here: "Sync failed in this browser: {problem}",
  sync_copy_deleted: "The audit was deleted from this browser, so it can no longer be sent.",
  sync_site_gone: "The server no longer has an audit of {site}. To share your reviews, send a whole audit.",
  sync_preview_again:
    "An earlier version did not keep whether you confirmed the whole audit or only your reviews. Preview it again.",
  sync_old_server:
    "The server runs an earlier version of wouldread, which cannot do this. Ask its operator to update it.",
} as const;
