/** Bytes to text. Fetched when a file is opened. */
import { chardet } from "jschardet";

const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1256"];

/** The file's text, or null if it is not text. */
export async function textOf(file: Blob): Promise<string | null> {
  const options = { includeEncodings: ENCODINGS, noMatchEncoding: "cp1256", maxBytes: file.size + 1 };
  // The detector takes the escape in a terminal's colour codes for a sign of binary data.
  const bytes = new Uint8Array(await file.arrayBuffer()).map((byte) => (byte === 0x1b ? 0x20 : byte));
  const { encoding } = chardet.detect(bytes, options);
  if (!encoding) return null;
  // Unlike TextDecoder, FileReader takes the byte order from the mark. The web spells `utf-16-le` as `utf-16le`.
  const reader = new FileReader();
  reader.readAsText(file, encoding.replace("16-", "16"));
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
}
