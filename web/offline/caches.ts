/** Runtime files are named by their content and outlive releases, so they have a cache of their own. */
export const RUNTIME_CACHE = "khutwa-runtime";

/** Each file of a release: digest, size, and size when compressed. */
export type Listing = Record<string, [string, number, number]>;

/** What the service worker tells the page that asked it to measure or to save. */
export type Saving = { done: number; total: number; failed?: boolean };
