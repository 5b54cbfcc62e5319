import { load } from "../site";
import { TROUBLES, WORDS } from "../words";
import { troubleOf } from "./status";

const MAX_UNPACKED = 20_000_000;

/** The text of a file, or a workbook's first sheet as tab-separated values. Rejects with a message for the reader. */
export async function readText(file: Blob, limit: number): Promise<string> {
  if (file.size > limit) throw new Error(WORDS.largeFile(limit));
  const { textOf } = await fetched<typeof import("../files/text")>("text");
  return (await textOf(file).catch(unreadable)) ?? readTable(await file.arrayBuffer());
}

async function readTable(content: ArrayBuffer): Promise<string> {
  const { firstSheet, unpackedSize } = await fetched<typeof import("../files/workbook")>("workbook");
  const size = await Promise.resolve(content).then(unpackedSize).catch(unreadable);
  if (size > MAX_UNPACKED) throw new Error(WORDS.largeFile(MAX_UNPACKED));
  return firstSheet(content).catch(unreadable);
}

function unreadable(): never {
  throw new Error(WORDS.binaryFile);
}

const fetched = <Module>(name: string) =>
  load<Module>(name).catch((error) => Promise.reject(new Error(TROUBLES[troubleOf(error)])));
