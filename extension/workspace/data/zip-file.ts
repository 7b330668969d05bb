import { Zip, ZipDeflate } from "fflate";
import { t } from "../../i18n/translate.ts";

/** fflate writes no Zip64, and its offsets would wrap soon after this. */
const LARGEST_GB = 4;

/** A zip in the making. Its pieces are blobs, which the browser may keep on disk. */
export class ZipFile {
  readonly #pieces: Blob[] = [];
  #size = 0;
  readonly #zip = new Zip((error, piece) => {
    if (error) throw error;
    this.#size += piece.length;
    this.#pieces.push(new Blob([piece]));
  });

  add(name: string, bytes: Uint8Array): void {
    const file = new ZipDeflate(name);
    this.#zip.add(file);
    file.push(bytes, true);
    if (this.#size > LARGEST_GB * 1e9) throw new Error(t("queue_zip_too_large", { gigabytes: LARGEST_GB }));
  }

  end(): Blob[] {
    this.#zip.end();
    return this.#pieces;
  }
}
