import { linkWith } from "../link.ts";
import { pack } from "../teach/share.ts";

/** Those of `<maximin-board>`. One that is empty, zero or undefined is left out. */
export type Attributes = Record<string, string | number | undefined>;

const given = (attributes: Attributes): [string, string][] =>
  Object.entries(attributes).flatMap(([name, value]) =>
    value && !(name === "variant" && value === "chess") ? [[name, String(value).trim()]] : [],
  );

/** Line breaks are escaped too, since blog editors turn them into paragraphs. */
const escaped = (text: string): string => text.replace(/[&"<>\r\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const tag = (name: string, attributes: Attributes): string =>
  `<${[name, ...given(attributes).map(([key, value]) => `${key}="${escaped(value)}"`)].join(" ")}></${name}>`;

/** The markup that loads the script from the site at an address, and shows a board. */
export const scriptSnippet = (site: string, attributes: Attributes): string =>
  `${tag("script", { type: "module", src: new URL("maximin.js", site).href })}\n${tag("maximin-board", attributes)}`;

/** The same as a frame. What may be long travels in the fragment, which has room for it and reaches no server. */
export async function frameSnippet(site: string, { pgn, drawn, ...attributes }: Attributes): Promise<string> {
  const page = linkWith(Object.fromEntries(given(attributes)), new URL("embed.html", site).href);
  const packed = await Promise.all(given({ pgn, drawn }).map(async ([name, text]) => `${name}=${await pack(text)}`));
  const [width, height] = attributes.mode === "diagram" ? [360, 360] : [960, 620];
  return tag("iframe", {
    src: packed[0] ? `${page}#${packed.join("&")}` : page,
    title: `Endgame ${attributes.mode === "lesson" ? "lesson" : "board"}`,
    width,
    height,
    style: "max-width: 100%; border: 0",
    loading: "lazy",
  });
}

/** Why readers elsewhere could not load from the site at an address, if that can be told. */
export function whyUnreachable(site: string): string | undefined {
  const { hostname, host, protocol } = new URL(site);
  const remedy = "Put the site on a public HTTPS host, and embed from there.";
  if (/(^|\.)localhost$|^(127|0)(\.\d+){3}$|^\[::1?\]$/.test(hostname)) {
    return `This points at localhost (${host}), so it works only on this computer. ${remedy}`;
  }
  if (/^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$|\.local$|^[\w-]+$/.test(hostname)) {
    return `This points at ${host}, so it works only on your own network. ${remedy}`;
  }
  return protocol === "https:" ? undefined : `Pages on HTTPS refuse to load from http://${host}. ${remedy}`;
}
