// Turns the React components of @chessire/pieces into plain SVG markup, so that the site ships without React.
import { createRequire } from "node:module";

/** @typedef {{ render(props: object, ref: null): Element }} Component */
/** @typedef {{ type: string | Component, props: { children?: Element | Element[], style?: object } }} Element */

/** @type {{ Piece: Component }} */
const { Piece } = createRequire(import.meta.url)("@chessire/pieces");

const letters = { king: "K", queen: "Q", rook: "R", bishop: "B", knight: "N", pawn: "P" };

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
    .filter(([name]) => name !== "id")
    .map(([name, value]) => ` ${name.replace(/[A-Z]/g, "-$&").toLowerCase()}="${value}"`);
  return `<${type}${attributes.join("")}>${inner}</${type}>`;
}

/** Markup by a name such as "white rook". */
export const drawings = Object.fromEntries(
  ["white", "black"].flatMap((color) =>
    Object.entries(letters).map(([role, piece]) => [`${color} ${role}`, markup(Piece.render({ color, piece }, null))]),
  ),
);
