// The ways in which a lesson's text arrives: in a file, at an address, or whole in a link's fragment.

import { readText } from "../kit/files.ts";

/** The size of the largest lesson, as the engine has it. */
export const maxLesson = 1 << 20;
/** The length of the longest link that is offered. Chat and mail programs cut longer ones. */
export const maxLink = 8000;

/** A lesson as a fragment's value: deflated, in the base64 of URLs. */
export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(packed: string): Promise<string> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return await readText(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")), maxLesson);
  } catch (error) {
    throw error instanceof RangeError
      ? error
      : new Error("The lesson in this link is damaged. The link may have been cut short.");
  }
}

/** The address of the PGN behind a link. That of a Lichess study or chapter is its export. */
export function pgnAddress(link: string, base: string): URL {
  const text = link.trim().replace(/^(?=(www\.)?lichess\.org\/)/i, "https://");
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  if (!url || (url.protocol !== "https:" && url.origin !== new URL(base).origin)) {
    throw new Error("A lesson's address must start with https://.");
  }
  const study = /^\/study\/(\w{8}(?:\/\w{8})?)(?:\.pgn|\/)?$/.exec(url.pathname);
  const onLichess = study && /^(www\.)?lichess\.org$/.test(url.hostname);
  return onLichess ? new URL(`https://lichess.org/api/study/${study[1]}.pgn?orientation=true`) : url;
}

/** Fetches a lesson, telling its host nothing about the student. */
export async function download(link: string, signal: AbortSignal): Promise<string> {
  const url = pgnAddress(link, location.href);
  const response = await fetch(url, { signal, credentials: "omit", referrerPolicy: "no-referrer" }).catch(() => {
    throw new Error(
      `${url.host} could not be reached, or does not let other sites read its files. Download the PGN, and open the file.`,
    );
  });
  if (!response.ok || !response.body)
    throw new Error(`${url.host} answered with error ${response.status}. Is the lesson public?`);
  return readText(response.body, maxLesson);
}
