import { loadBoard } from "../board/boards.ts";
import type { Scene } from "../board/diagram.ts";

/** The properties of the board's style sheet that a drawing program needs as attributes. */
const painted = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "opacity", "fill-opacity"];
const lettered = ["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"];

/** Parts a colour from its opacity, as SVG 1.1 wants it. */
function paint(element: Element, name: string, value: string): void {
  const [, rgb, alpha] = /^rgba\((.+), ([\d.]+)\)$/.exec(value) ?? [];
  element.setAttribute(name, rgb ? `rgb(${rgb})` : value.replace(/^url\(".*#(\w+)"\)$/, "url(#$1)"));
  if (alpha) element.setAttribute(`${name}-opacity`, alpha);
}

/** A scene as an SVG file that needs no style sheet, in the light theme. It is drawn by the board itself. */
export async function diagramFile(scene: Scene): Promise<string> {
  await loadBoard(scene.variant);
  const diagram = document.createElement("maximin-diagram");
  diagram.scene = { ...scene, moves: undefined, highlights: {} };
  Object.assign(diagram.style, { colorScheme: "light", position: "fixed", width: "1px", visibility: "hidden" });
  document.body.append(diagram);
  await diagram.updateComplete;
  const shown = diagram.renderRoot.querySelector("svg") as SVGSVGElement;
  const copy = shown.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  for (const [i, element] of shown.querySelectorAll<SVGElement>("*").entries()) {
    const [twin, style] = [copies[i] as Element, getComputedStyle(element)];
    const names =
      element.localName === "text" ? [...painted, ...lettered] : element.children[0] ? ["opacity"] : painted;
    for (const name of [...names].reverse()) paint(twin, name, style.getPropertyValue(name));
    if (element.style.transform) twin.setAttribute("transform", element.style.transform.replaceAll("px", ""));
    twin.removeAttribute("style");
    twin.removeAttribute("class");
  }
  diagram.remove();
  const { width, height } = copy.viewBox.baseVal;
  copy.removeAttribute("class");
  copy.setAttribute("width", "480");
  copy.setAttribute("height", String(Math.round((480 * height) / width)));
  // The comments are the templates' markers.
  return new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, "");
}
