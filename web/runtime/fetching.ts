/** A download that reports its progress, and fails when it stalls instead of waiting for ever. */

const STALLED_AFTER = 45_000;

export interface Download {
  response: Response;
  /** It fills as bytes arrive, however slowly it is read. */
  body: ReadableStream<Uint8Array<ArrayBuffer>>;
}

/** With `size`, a body of any other length is an error. */
export async function download(
  address: string,
  onBytes: (count: number) => void,
  { size, ...options }: RequestInit & { size?: number },
): Promise<Download> {
  const stop = new AbortController();
  const abort = () => stop.abort();
  options.signal?.throwIfAborted();
  options.signal?.addEventListener("abort", abort);
  let stall = setTimeout(abort, STALLED_AFTER);
  const response = await fetch(address, { ...options, signal: stop.signal });
  const reader = response.body?.getReader();
  const body = new ReadableStream<Uint8Array<ArrayBuffer>>(
    {
      async pull(controller) {
        const { value } = (await reader?.read()) ?? {};
        clearTimeout(stall);
        if (!value) return size ? controller.error(new Error("cut short")) : controller.close();
        if (size !== undefined) size -= value.length;
        stall = setTimeout(abort, STALLED_AFTER);
        onBytes(value.length);
        controller.enqueue(value);
      },
    },
    { highWaterMark: Number.MAX_SAFE_INTEGER },
  );
  return { response, body };
}
