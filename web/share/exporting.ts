/** Figures, tables and files to take away. */
import { button, type Child, download, element } from "../dom";
import { keyOf } from "../example/frames";
import type { Status } from "../example/status";
import { copier, row, saver } from "./controls";
import { asPng, asSvg } from "./pictures";
import { type Exports, published } from "./record";
import type { Shared } from "./shared";
import { SHARE } from "./words";

const MAX_FIGURES = 12;

export async function exportPanel(example: Shared, status: Status): Promise<Child[]> {
  const drawings = [...example.view.querySelectorAll<SVGSVGElement>("svg.kh-drawing")].slice(0, MAX_FIGURES).map(asSvg);
  const { tables, files, figures = [] } = await exportsOf(example, status);
  const pictures = [...drawings, ...figures];
  const item = (title: string, ...controls: Child[]) =>
    element("section", {}, element("h3", { dir: "auto" }, title), row(...controls));
  const named = (index: number, suffix: string) => `${example.id}${index ? `-${index + 1}` : ""}.${suffix}`;
  const items = [
    ...pictures.map((svg, index) =>
      item(
        SHARE.figure(index + 1, pictures.length),
        element("img", { src: URL.createObjectURL(svg), alt: "", class: "kh-thumbnail" }),
        button("PNG", async () => download(named(index, "png"), await asPng(svg))),
        button("SVG", () => download(named(index, "svg"), svg)),
      ),
    ),
    ...tables.map((table, index) =>
      item(
        table.title,
        copier(tabSeparated(table.html), SHARE.forOffice, table.html),
        saver(named(index, "csv"), table.csv, "CSV"),
        saver(named(index, "md"), table.markdown, "Markdown"),
        saver(named(index, "tex"), table.latex, "LaTeX"),
      ),
    ),
    ...files.map((file) => item(file.label, copier(file.text), saver(example.id + file.suffix, file.text))),
  ];
  return items.length ? items : [element("p", {}, SHARE.nothing)];
}

/** From the published record while only the step has changed, so that most exports need no Python. */
async function exportsOf(example: Shared, status: Status): Promise<Exports & { figures?: Blob[] }> {
  const same = keyOf({ ...example.state, step: 0 }) === keyOf({ ...example.printed.state, step: 0 });
  const params = { name: example.dataset.widget, state: example.state };
  const reply = same
    ? { ok: true as const, ...(await published(example)).exports }
    : await example.call<Exports>("example.exports", params, { status });
  if (!reply.ok) status.refuse(reply.error);
  const { tables, files } = reply.ok ? reply : { tables: [], files: [] };
  // A widget that paints on a canvas exports its picture as a file.
  const isFigure = (file: Exports["files"][number]) => file.suffix.endsWith(".svg");
  const figures = files.filter(isFigure).map((file) => new Blob([file.text], { type: "image/svg+xml" }));
  return { tables, files: files.filter((file) => !isFigure(file)), figures };
}

function tabSeparated(html: string): string {
  const rows = new DOMParser().parseFromString(html, "text/html").querySelectorAll("tr");
  return [...rows].map((line) => `${[...line.cells].map((cell) => cell.textContent).join("\t")}\n`).join("");
}
