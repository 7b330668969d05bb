import { LIMITS } from "../../core/base/limits.ts";
import { tooMany } from "../problem.ts";

const OWN_BYTES = LIMITS.syncedBundleBytes;
/** Past one whole bundle, a workspace only gets what is left of this. The rest is kept for the others. */
const COMMON_BYTES = 3 * OWN_BYTES;
const MOST_BYTES = 8 * OWN_BYTES;

/** The memory that a replica gives to uploads, from their first byte to their answer. */
export class UploadMemory {
  readonly #held = new Map<string, number>();
  #total = 0;

  /** `hold` throws a 429 past the workspace's share. All that it took is freed when `upload` ends. */
  async lend<Result>(workspaceId: string, upload: (hold: (bytes: number) => void) => Promise<Result>): Promise<Result> {
    let taken = 0;
    try {
      return await upload((bytes) => {
        const isOwn = (this.#held.get(workspaceId) ?? 0) + bytes <= OWN_BYTES;
        if (this.#total + bytes > (isOwn ? MOST_BYTES : COMMON_BYTES)) throw tooMany(2);
        this.#count(workspaceId, bytes);
        taken += bytes;
      });
    } finally {
      this.#count(workspaceId, -taken);
    }
  }

  #count(workspaceId: string, bytes: number): void {
    this.#held.set(workspaceId, (this.#held.get(workspaceId) ?? 0) + bytes);
    this.#total += bytes;
  }
}
