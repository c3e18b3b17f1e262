/** The parameters of a link. Those that are empty or undefined are left out, and a list repeats its name. */
export type Query = Record<string, string | string[] | undefined>;

/** The parameters that hold positions, in which `_` stands for a space. */
const positions = ["fen", "drawn"];

/** This page's address with some parameters changed. The others stay. */
export function linkWith(query: Query, from = location.href): string {
  const url = new URL(from);
  for (const [name, values] of Object.entries(query)) {
    url.searchParams.delete(name);
    for (const value of [values ?? []].flat()) {
      if (value && !(name === "variant" && value === "chess")) {
        url.searchParams.append(name, positions.includes(name) ? value.replaceAll(" ", "_") : value);
      }
    }
  }
  // A slash and a comma are allowed in a query, and keep the link readable.
  url.search = url.search.replaceAll("%2F", "/").replaceAll("%2C", ",");
  return url.href;
}

/** The address of a page of the site: the explorer, unless `page` names another. Only the choice of tables carries over. */
export function linkTo(query: Query): string {
  const tables = new URLSearchParams(location.search).get("tables") ?? undefined;
  return linkWith({ ...query, tables }, new URL(location.pathname, location.href).href);
}
