/** Unpacks a part of the runtime as it arrives. */
import { XzReadableStream } from "xz-decompress";

const TURN = 40;

export function unpacked(packed: ReadableStream<Uint8Array>): Promise<Blob> {
  let since = performance.now();
  // When the bytes are all at hand, nothing else would let the page paint or answer a touch.
  const turns = new TransformStream({
    async transform(chunk, output) {
      output.enqueue(chunk);
      if (performance.now() - since < TURN) return;
      await new Promise((done) => setTimeout(done));
      since = performance.now();
    },
  });
  return new Response(new XzReadableStream(packed).pipeThrough(turns)).blob();
}
