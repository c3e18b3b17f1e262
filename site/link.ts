/** The parameters of a link. Those that are empty or undefined are left out, and a list repeats its name. */
export type Query = Record<string, string | string[] | undefined>;

/** The parameters that hold positions, in which `_` stands for a space. */
const positions = ["fen", "drawn", "practice"];

/** The most drawn positions that stand in a query. More go to the fragment, since a host refuses a long address. */
const mostInQuery = 50;

/** The positions that an address counts as drawn. */
export const drawnIn = ({ search, hash }: Pick<URL, "search" | "hash">): string[] =>
  new URLSearchParams(`${search}&${hash.slice(1)}`).getAll("drawn");

/** What a board takes as its `tables` under some parameters. */
export const tablesIn = (query: URLSearchParams): "off" | undefined =>
  query.get("tables")?.trim().toLowerCase() === "off" ? "off" : undefined;

/** This page's address with some parameters changed. The others stay. */
export function linkWith(query: Query, from = location.href): string {
  const url = new URL(from);
  // A slash and a comma are allowed in an address, and keep the link readable.
  const readable = (params: URLSearchParams): string => String(params).replaceAll("%2F", "/").replaceAll("%2C", ",");
  const [params, overflow] = [new URLSearchParams(url.search), new URLSearchParams()];
  for (const [name, given] of Object.entries(query)) {
    const values = [given ?? []].flat();
    const place = name === "drawn" && values.length > mostInQuery ? overflow : params;
    params.delete(name);
    for (const value of values) {
      if (value && !(name === "variant" && value === "chess")) {
        place.append(name, positions.includes(name) ? value.replaceAll(" ", "_") : value);
      }
    }
  }
  url.search = readable(params);
  if ("drawn" in query && (overflow.size > 0 || url.hash.startsWith("#drawn="))) url.hash = readable(overflow);
  return url.href;
}

/** The address of a page of the site: the explorer, unless `page` names another. Only the choice of tables carries over. */
export function linkTo(query: Query): string {
  const tables = new URLSearchParams(location.search).get("tables") ?? undefined;
  return linkWith({ ...query, tables }, new URL(location.pathname, location.href).href);
}

/** The address of a game's review. The game is in the fragment, which never reaches a server. */
export const reviewLink = (pgn = ""): string =>
  `${linkTo({ page: "learn" })}&review${pgn && `#${new URLSearchParams({ pgn })}`}`;
