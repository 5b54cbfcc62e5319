import writeXlsxFile from "write-excel-file/universal";

/** A right-to-left workbook under a bold heading. Text stays text, whatever it looks like. */
export function workbook(rows: (string | number)[][]): Promise<Blob> {
  const cells = rows.map((row, line) =>
    row.map((value) => ({
      ...(typeof value === "string" ? { value, type: String, format: "@" } : { value, type: Number }),
      ...(line ? {} : { fontWeight: "bold" as const }),
    })),
  );
  const columns = rows[0]?.map((_, column) => ({ width: column ? 14 : 30 }));
  return writeXlsxFile(cells, { columns, rightToLeft: true, stickyRowsCount: 1 }).toBlob();
}
