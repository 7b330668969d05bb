import type { Message } from "../../../base/report/schema.ts";

export const PUBLISH_PLATFORMS = ["file", "shopify", "wordpress", "nextjs", "prestashop", "magento", "shoper"] as const;
export type PublishPlatform = (typeof PUBLISH_PLATFORMS)[number];

/** A draft in the form that a platform takes. */
export type Publish = {
  platform: PublishPlatform;
  /** Where `content` is saved, from the theme's or the project's folder. Null where it goes into a field. */
  fileName: string | null;
  /** All of that file or field. It takes the place of what an earlier fix gave. */
  content: string;
  steps: Message[];
  /** What can undo the fix, and what we assume. */
  notes: Message[];
  /** The platform's own instructions. */
  link: string | null;
};

/** The owner's part of the file, today and as it should be. */
export type OwnFile = { robotsUrl: string; before: string; draft: string };

export type Form = (file: OwnFile) => Omit<Publish, "platform">;
