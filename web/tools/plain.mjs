// Finds the site's decks that a browser can draw by itself, for page/plain-art.js.

/** @import { ArtWorker } from "#art" */

/** What every browser draws as the art worker does. Text, bitmaps and filters are not among them. */
const PLAIN_ELEMENTS = `svg title desc defs g use symbol path rect circle ellipse line polygon
  polyline clipPath mask pattern linearGradient radialGradient stop`.split(/\s+/);
const NOT_PLAIN = /filter|href\s*=\s*["'][^#]|url\([^#]|<!DOCTYPE|<\?xml-style|preserveAspectRatio/;
const TRIAL_HEIGHT = 70;

/**
 * @param {string} svg
 * @returns {string | undefined} the same picture, made to stretch to any size
 */
function forBrowser(svg) {
  const elements = [...svg.matchAll(/<([a-z][\w:]*)/gi)].map(([, name]) => name);
  const root = /<svg[^>]*>/.exec(svg)?.[0] ?? "";
  const [width, height, viewBox, xmlns] = ["width", "height", "viewBox", "xmlns"].map(
    (name) => new RegExp(`\\s${name}="(.*?)"`).exec(root)?.[1],
  );
  const isPlain = elements.every((name) => PLAIN_ELEMENTS.includes(name)) && !NOT_PLAIN.test(svg);
  const fillsItsPage = xmlns && viewBox === `0 0 ${width} ${height}`;
  return isPlain && fillsItsPage
    ? svg.replace("<svg", '<svg preserveAspectRatio="none"')
    : undefined;
}

/**
 * @param {ArtWorker} worker one that has the deck
 * @param {string} id
 * @returns {{ deck: (typeof RELEASE)["plainDecks"][0], faces: string[] } | undefined}
 */
export function readPlainDeck(worker, id) {
  const sets = [false, true].map((compact) => worker.plainFaces(id, compact) ?? []);
  const faces = sets.flat().flatMap((svg) => forBrowser(svg) ?? []);
  // The art worker makes up for a compact face that is missing.
  const lacksCompact = sets[0].some((svg, index) => svg === sets[1][index]);
  if (faces.length < 2 * 52 || lacksCompact) return undefined;

  const [opened, ...extras] = worker.work(JSON.stringify({ Open: id }));
  const look = JSON.parse(opened).Art.Opened.look.Ok;
  const { aspect } = look.regular;
  const card = [Math.round(TRIAL_HEIGHT / aspect), TRIAL_HEIGHT];
  const Paint = { theme: id, card, compact: false, foundation: card, table: null };
  const [painted, ...pictures] = worker.work(JSON.stringify({ Paint }));
  const Preview = { theme: id, height: TRIAL_HEIGHT };
  const [preview, ...shown] = worker.work(JSON.stringify({ Preview }));

  /** Which face a picture is of, if any. */
  const faceOf = (/** @type {Uint8Array} */ pixels) =>
    pictures.slice(0, 52).findIndex((face) => Buffer.compare(face, pixels) === 0);
  const [kings, previewed] = [pictures.slice(52).map(faceOf), shown.map(faceOf)];
  const hasMore = look.has_table_picture || extras.length > 0;
  if (hasMore || [...kings, ...previewed].includes(-1)) return undefined;

  const deck = {
    id,
    aspect,
    kings,
    previewed,
    opened,
    painted: { ...JSON.parse(painted).Art.Painted, faces: [] },
    preview: JSON.parse(preview).Art.Preview,
  };
  return { deck, faces };
}
