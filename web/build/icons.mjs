import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { emit } from "./output.mjs";

/** The logo, and the two sizes of it that an installed site needs. */
export async function buildIcons() {
  await initWasm(await readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const logo = await readFile("docs/assets/logo.svg", "utf8");
  const png = (size) => new Resvg(logo, { fitTo: { mode: "width", value: size } }).render().asPng();
  const icons = [192, 512].map((size) => emit(`icon-${size}.png`, png(size)));
  return Object.fromEntries(await Promise.all([emit("logo.svg", logo), ...icons]));
}
