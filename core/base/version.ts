/** The engine version that bundles carry. A test keeps it equal to package.json's. */
export const VERSION: string = "0.2.6";

/** The audit's own robots.txt token and User-Agent. */
export const OWN_TOKEN: string = "wouldread";
export const OWN_USER_AGENT: string = `${OWN_TOKEN}/${VERSION}`;
