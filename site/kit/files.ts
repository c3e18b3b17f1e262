/** Hands the user a file to keep. */
export function saveFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file's name from a title. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["untitled"];
  return `${words.join("-").slice(0, 80)}.${extension}`;
}

export const savePGN = (title: string, pgn: string): void =>
  saveFile(fileName(title, "pgn"), pgn, "application/x-chess-pgn");

/** Reads a stream as UTF-8, and gives up as soon as it is too long. */
export async function readText(stream: ReadableStream<Uint8Array>, limit: number): Promise<string> {
  let size = 0;
  const tooLong = new RangeError(`The text is longer than ${limit >> 20} MB.`);
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > limit) controller.error(tooLong);
      else controller.enqueue(chunk);
    },
  });
  return new Response(stream.pipeThrough(counted))
    .text()
    .catch((error) => Promise.reject(size > limit ? tooLong : error));
}
