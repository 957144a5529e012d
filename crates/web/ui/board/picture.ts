/** The board as an SVG file that needs no style sheet. */

const PROPERTIES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
  "stop-color",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
];
const WIDTH = 800;
/** Help for the player, which is no part of the position. */
const UNWANTED = ".focus, .turning-down, .advice, .glyph:not(.last, .pending)";

export function pictureOf(board: SVGSVGElement): string {
  for (const animation of board.getAnimations({ subtree: true })) animation.finish();
  const copy = board.cloneNode(true) as SVGSVGElement;
  const originals = [...board.querySelectorAll("*")];
  copy.querySelectorAll("*").forEach((element, index) => {
    const original = originals[index];
    if (original?.matches(UNWANTED)) element.remove();
    else if (original) copyStyle(original, element);
  });
  const { width, height } = board.viewBox.baseVal;
  copy.setAttribute("width", String(WIDTH));
  copy.setAttribute("height", String(Math.round((WIDTH * height) / width)));
  for (const name of ["aria-hidden", "class", "style"]) copy.removeAttribute(name);
  return new XMLSerializer().serializeToString(copy);
}

/** Writes the properties that differ from the parent's as attributes. */
function copyStyle(original: Element, copy: Element): void {
  const style = getComputedStyle(original);
  const parent = original.parentElement?.closest("svg *");
  for (const name of PROPERTIES) {
    const value = style.getPropertyValue(name);
    const inherited = parent && getComputedStyle(parent).getPropertyValue(name);
    if (value !== inherited) copy.setAttribute(name, value.replace(/url\(".*#/, 'url("#'));
  }
  copy.removeAttribute("class");
  copy.removeAttribute("style");
}
