// Turns the React components of @chessire/pieces into plain SVG markup, so that the site ships without React.
import { createRequire } from "node:module";

/** @typedef {{ render(props: object, ref: null): Element }} Component */
/** @typedef {{ type: string | Component, props: { children?: Element | Element[], style?: object } }} Element */

/** @type {{ Piece: Component }} */
const { Piece } = createRequire(import.meta.url)("@chessire/pieces");

const letters = { king: "K", queen: "Q", rook: "R", bishop: "B", knight: "N", pawn: "P" };

/** The drawings give the last two only their default values. */
const needless = ["id", "strokeDasharray", "strokeMiterlimit"];

/** @type {(path: unknown) => string} */
const compact = (path) =>
  String(path)
    .replace(/\s*([a-z])\s*/gi, "$1")
    .replace(/[\s,]+/g, " ");

/**
 * Styles become attributes, which a strict Content-Security-Policy allows.
 * @param {Element} element
 * @returns {string}
 */
function markup({ type, props }) {
  if (typeof type !== "string") return markup(type.render(props, null));
  const { children = [], style, ...rest } = props;
  const inner = [children].flat().map(markup).join("");
  if (type === "svg") return inner;
  const attributes = Object.entries({ ...rest, ...style })
    .filter(([name]) => !needless.includes(name))
    .map(
      ([name, value]) => ` ${name.replace(/[A-Z]/g, "-$&").toLowerCase()}="${name === "d" ? compact(value) : value}"`,
    );
  return `<${type}${attributes.join("")}${inner ? `>${inner}</${type}` : "/"}>`;
}

/** Markup by a name such as "white rook". */
export const drawings = Object.fromEntries(
  ["white", "black"].flatMap((color) =>
    Object.entries(letters).map(([role, piece]) => [`${color} ${role}`, markup(Piece.render({ color, piece }, null))]),
  ),
);
