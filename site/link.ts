/** This page's address with another position. Its other parameters stay. */
export function linkTo(fen: string): string {
  const url = new URL(location.href);
  url.searchParams.set("fen", fen.replaceAll(" ", "_"));
  // A slash is allowed in a query, and keeps the link readable.
  url.search = url.search.replaceAll("%2F", "/");
  return url.href;
}
