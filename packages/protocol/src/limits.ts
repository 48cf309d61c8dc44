const MB = 1024 * 1024;

/** Input past one of these is refused at once. docs/security.md lists them. */
export const LIMITS = {
  requestBytes: 40 * MB,
  idChars: 512,
  callIdChars: 4096,
  batchActions: 100,
  runSeconds: 300,
  scriptChars: 100_000,
  scriptResultChars: 100_000,
  scriptMemoryBytes: 64 * MB,
  tabs: 20,
  uploadBytes: 25 * MB,
  uploadFiles: 50,
  pasteChars: 100_000,
  downloadBytes: 200 * MB,
  downloadsKept: 50,
  readFileBytes: 20 * MB,
  readFileSeconds: 20,
  unpackedFileBytes: 100 * MB,
  fileTextChars: 2_000_000,
  screenshotSidePixels: 7_500,
  screenshotBytes: 3.5 * MB,
  profileBytes: 500 * MB,
  procedureBytes: 1 * MB,
  readRows: 10_000,
  readPages: 200,
  outputChars: 2_000_000,
  repeatedRows: 1000,
  runSteps: 5000,
  callDepth: 5,
  tasksBytes: 1 * MB,
  rowsBytes: 20 * MB,
  handoffSeconds: 15 * 60,
} as const;

export function megabytes(bytes: number): string {
  return `${Number((bytes / MB).toFixed(1))} MB`;
}
