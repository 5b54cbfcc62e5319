import { download } from "../dom";

/** Saves a file that is named after what someone typed. */
export const saveAs = (name: string, suffix: string, content: BlobPart): void =>
  download(
    `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 60)}.${suffix}`,
    new Blob([content], { type: "application/octet-stream" }),
  );
