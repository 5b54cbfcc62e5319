import { WORDS } from "../words";

/** The text of a file saved as UTF-8, UTF-16 or Windows-1256. Rejects with a message for the reader. */
export async function readText(file: Blob, limit: number): Promise<string> {
  if (file.size > limit) throw new Error(WORDS.largeFile(limit));
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Error(WORDS.binaryFile);
  return text;
}

function decode(bytes: Uint8Array): string {
  const zeros = (parity: number) => bytes.subarray(0, 400).filter((byte, i) => !byte && i % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || odd > 4 * even) return new TextDecoder("utf-16le").decode(bytes);
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || even > 4 * odd) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1256").decode(bytes);
  }
}
