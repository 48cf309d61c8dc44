import { LIMITS, megabytes, WindowseatError, type LiveInput, type Prompt } from "@windowseat/protocol";

type Answer = Extract<LiveInput, { type: "answer" }>;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () =>
      resolve(typeof reader.result === "string" ? reader.result.replace(/^[^,]*,?/, "") : ""),
    );
    reader.addEventListener("error", () =>
      reject(new WindowseatError("bad_input", `${file.name} cannot be read. Choose it again.`)),
    );
    reader.readAsDataURL(file);
  });
}

async function encodeFiles(files: File[]): Promise<Answer["files"]> {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (bytes > LIMITS.uploadBytes) {
    throw new WindowseatError(
      "bad_input",
      `That is more than ${megabytes(LIMITS.uploadBytes)}, the most for one upload. Choose something smaller.`,
    );
  }
  if (files.length > LIMITS.uploadFiles) {
    throw new WindowseatError(
      "bad_input",
      `That is more than ${LIMITS.uploadFiles} files, the most for one upload. Choose fewer.`,
    );
  }
  return Promise.all(
    files.map(async (file) => ({
      name: file.name,
      mimeType: file.type || "application/octet-stream",
      base64: await base64Of(file),
    })),
  );
}

/** The answer that accepts `prompt` with what its form holds. Rejects if that is past a limit. */
export async function acceptingAnswer({ id, kind }: Prompt, form: FormData): Promise<Answer> {
  const text = (name: string): string => form.getAll(name).find((value) => typeof value === "string") ?? "";
  const answer = { type: "answer", id, accept: true } as const;
  if (kind === "prompt") return { ...answer, text: text("text") };
  if (kind === "login") return { ...answer, login: { username: text("username"), password: text("password") } };
  if (kind === "files")
    return { ...answer, files: await encodeFiles(form.getAll("files").filter((value) => value instanceof File)) };
  return answer;
}
