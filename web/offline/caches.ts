/** The caches that a page and the service worker share. */

/** Runtime files are named by their content and outlive releases, so they have a cache of their own. */
export const RUNTIME_CACHE = "khutwa-runtime";

/** A mark among the kept files: the reader asked for the whole site, so each release is fetched whole. */
export const SAVED_WHOLE = "saved-whole.html";

/** Each file of a release: digest, size, and size when compressed. */
export type Listing = Record<string, [string, number, number]>;

/** What the service worker tells a page that wants to save the site: where, and each missing file's sizes. */
export interface Missing {
  cache: string;
  files: [path: string, size: number, compressed: number][];
}

export const isRuntime = (path: string): boolean => path.startsWith("runtime/");

/** A copy for a cache, since a response that was redirected cannot answer a navigation. */
export const copyOf = (response: Response, content: Blob): Response =>
  new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
