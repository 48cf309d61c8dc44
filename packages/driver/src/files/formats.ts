import mime from "mime";
import type { FileFormat } from "./parser-api.ts";

const FORMATS: Record<string, FileFormat> = {
  "application/pdf": "pdf",
  "text/csv": "csv",
  "text/tab-separated-values": "csv",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "xlsx",
  "application/vnd.ms-excel.sheet.macroenabled.12": "xlsx",
  "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "docx",
};

/** How a file of this name is read, if it can be. */
export function formatOf(name: string): FileFormat | undefined {
  const type = mime.getType(name) ?? "";
  return FORMATS[type] ?? (/^text\/|[/+](json|xml)$/.test(type) ? "text" : undefined);
}
