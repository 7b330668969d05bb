/**
 * Names the site of an address: its host and port, with or without “www.” or https.
 * Another subdomain has its own robots.txt, and may be a staging copy, so it is another site here.
 */
export function siteIdOf(url: string): string {
  return new URL(url).host.replace(/^www\.(?=.+\.)|\.(?=:|$)/g, "");
}
