/** Unpacks a part of the runtime as it arrives. */
import { XzReadableStream } from "xz-decompress";

export const unpacked = (packed: ReadableStream<Uint8Array>): Promise<Blob> =>
  new Response(new XzReadableStream(packed)).blob();
