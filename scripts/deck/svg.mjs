// The few SVG constructs the deck uses, as strings.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * Short numbers keep the files small; a hundredth of a unit never shows.
 * @param {number} value
 * @param {number} [places]
 * @returns {number}
 */
export function round(value, places = 2) {
  return Number(value.toFixed(places));
}

/**
 * @param {string} name
 * @param {Attributes} attributes
 * @param {string[]} children
 * @returns {string}
 */
export function tag(name, attributes, ...children) {
  const written = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? round(value) : value}"`)
    .join("");
  const inner = children.filter(Boolean).join("\n");
  return inner ? `<${name}${written}>\n${inner}\n</${name}>` : `<${name}${written}/>`;
}

/**
 * @param {Attributes} attributes
 * @param {string[]} children
 * @returns {string}
 */
export function group(attributes, ...children) {
  return tag("g", attributes, ...children);
}

/**
 * A filled shape, outlined if its group has a stroke.
 * @param {string} d
 * @param {string} fill
 * @param {Attributes} [more]
 * @returns {string}
 */
export function shape(d, fill, more = {}) {
  return tag("path", { d, fill, ...more });
}

/**
 * A filled shape that is never outlined.
 * @param {string} d
 * @param {string} fill
 * @param {Attributes} [more]
 * @returns {string}
 */
export function flat(d, fill, more = {}) {
  return shape(d, fill, { stroke: "none", ...more });
}

/**
 * @param {string} d
 * @param {string} stroke
 * @param {number} width
 * @param {Attributes} [more]
 * @returns {string}
 */
export function line(d, stroke, width, more = {}) {
  return shape(d, "none", { stroke, "stroke-width": width, ...more });
}

/**
 * @param {number} cx
 * @param {number} cy
 * @param {number} r
 * @param {string} fill
 * @param {Attributes} [more]
 * @returns {string}
 */
export function disc(cx, cy, r, fill, more = {}) {
  return tag("circle", { cx, cy, r, fill, ...more });
}

/**
 * @param {string} id
 * @param {Attributes} [more]
 * @returns {string}
 */
export function use(id, more = {}) {
  return tag("use", { "xlink:href": `#${id}`, ...more });
}

/**
 * The transform that scales, then turns, then moves a drawing made about the origin.
 * @param {number} x
 * @param {number} y
 * @param {number} [scale]
 * @param {number} [degrees]
 * @returns {Attributes}
 */
export function at(x, y, scale = 1, degrees = 0) {
  const turn = degrees ? ` rotate(${round(degrees)})` : "";
  const size = scale === 1 ? "" : ` scale(${round(scale, 3)})`;
  return { transform: `translate(${round(x)} ${round(y)})${turn}${size}` };
}

export const FLIP = { transform: "scale(-1 1)" };

/**
 * A drawing and its reflection in x = 0.
 * @param {string} id
 * @param {string[]} children
 * @returns {string}
 */
export function mirrored(id, ...children) {
  return `${group({ id }, ...children)}\n${use(id, FLIP)}`;
}

/**
 * @param {string} id
 * @param {string} d
 * @param {string[]} children
 * @returns {string}
 */
export function clipped(id, d, ...children) {
  const clip = tag("clipPath", { id }, tag("path", { d }));
  return `${clip}\n${group({ "clip-path": `url(#${id})` }, ...children)}`;
}

/**
 * @param {number} count
 * @param {(index: number) => string} draw
 * @returns {string}
 */
export function repeat(count, draw) {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

/**
 * Round dots along a path: a string of pearls for the price of one element.
 * @param {string} d
 * @param {string} colour
 * @param {number} size
 * @param {number} step
 * @returns {string}
 */
export function beads(d, colour, size, step) {
  return line(d, colour, size, { "stroke-dasharray": `.01 ${step}`, "stroke-linecap": "round" });
}

/**
 * Blends two `#rrggbb` colours.
 * @param {string} from
 * @param {string} to
 * @param {number} share how much of `to`
 * @returns {string}
 */
export function mix(from, to, share) {
  return `#${repeat(3, (i) => {
    const [a, b] = [from, to].map((colour) => parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, "0");
  })}`;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string[]} children
 * @returns {string}
 */
export function svgFile(width, height, ...children) {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
  };
  return `${tag("svg", root, ...children)}\n`;
}
