/** An XLSX workbook as text. Fetched when one is opened. */
import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";

/** How many bytes the archive says that it holds. Nothing is unpacked. */
export function unpackedSize(content: ArrayBuffer): number {
  let size = 0;
  unzipSync(new Uint8Array(content), {
    filter: (part) => {
      size += part.originalSize;
      return false;
    },
  });
  return size;
}

/** The first sheet that holds anything, as tab-separated values. */
export async function firstSheet(content: ArrayBuffer): Promise<string> {
  const sheets = await readWorkbook(content, { trim: false });
  const filled = sheets.map(({ data }) => data.filter((row) => row.some((cell) => cell !== null)));
  return (filled.find((rows) => rows.length) ?? []).map((row) => `${row.map(written).join("\t")}\n`).join("");
}

function written(cell: unknown): string {
  // A time is stored as a fraction of a day, and can fall just short of its second.
  if (cell instanceof Date) return new Date(cell.getTime() + 500).toISOString().slice(0, 19).replace("T", " ");
  const text = typeof cell === "boolean" ? String(cell).toUpperCase() : String(cell ?? "");
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
