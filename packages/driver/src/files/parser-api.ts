// The contract between the driver and the parser, the script that turns a file into lines in a blank tab.
export type FileFormat = "pdf" | "csv" | "xlsx" | "docx" | "text";

export interface ParseRequest {
  format: FileFormat;
  base64: string;
  mostUnpackedBytes: number;
  mostChars: number;
}

export const PARSE_FAULTS = ["password", "unpacks_too_large", "damaged"] as const;
export type ParseFault = (typeof PARSE_FAULTS)[number];

/** `cut` says that the file goes on after `mostChars`. */
export type Parsed = { text: string; cut: boolean } | { fault: ParseFault; detail: string };
