// Casts the twelve courts and sets each, double-headed, in its panel.

import { PANEL } from "../panel.mjs";
import { polar, ring } from "../paths.mjs";
import { FLIP, at, beads, disc, group, line, mix, repeat, shape, use } from "../svg.mjs";
import { clubJack, diamondJack, heartJack, spadeJack } from "./jacks.mjs";
import { clubKing, diamondKing, heartKing, spadeKing } from "./kings.mjs";
import { GOLD, PEN, darker } from "./paint.mjs";
import * as props from "./props.mjs";
import { clubQueen, diamondQueen, heartQueen, spadeQueen } from "./queens.mjs";
import { SASH_SLOPE, jackRobe, kingRobe, queenRobe, sash } from "./robes.mjs";

/** @typedef {import("./paint.mjs").Part} Part */
/** @typedef {import("../pips.mjs").Suit} Suit */
/** @typedef {import("../themes.mjs").Theme} Theme */

/** @type {Record<string, { head: Part, prop: Part, flipped?: boolean, tilt?: number }>} */
const CAST = {
  KS: { head: spadeKing, prop: props.sword },
  KH: { head: heartKing, prop: props.sceptre, flipped: true },
  KD: { head: diamondKing, prop: props.axe },
  KC: { head: clubKing, prop: props.orb, flipped: true },
  QS: { head: spadeQueen, prop: props.lily, flipped: true },
  QH: { head: heartQueen, prop: props.rose, tilt: -5 },
  QD: { head: diamondQueen, prop: props.tulip, flipped: true, tilt: -2 },
  QC: { head: clubQueen, prop: props.daisy, tilt: -3 },
  JS: { head: spadeJack, prop: props.halberd },
  JH: { head: heartJack, prop: props.laurel, flipped: true },
  JD: { head: diamondJack, prop: props.pennant },
  JC: { head: clubJack, prop: props.arrow, flipped: true },
};

/** @type {Record<string, typeof kingRobe>} */
const ROBES = { K: kingRobe, Q: queenRobe, J: jackRobe };

const HALF_TURN = { transform: "rotate(180)" };
const HALO = { y: -62, radius: 51 };

/**
 * Rays from the halo to the panel's edge or the sash. Cut to length, as clips are slow to draw.
 * @returns {string}
 */
function rays() {
  return repeat(45, (i) => {
    const degrees = i * 5 - 110;
    const angle = (degrees * Math.PI) / 180;
    /** @param {number} length */
    const fits = (length) => {
      const [x, y] = [length * Math.sin(angle), HALO.y - length * Math.cos(angle)];
      const [toSide, toTop] = [PANEL.x - Math.abs(x), y + PANEL.y];
      return toSide > 0 && toTop > 0 && Math.hypot(toSide, toTop) > PANEL.notch && y < SASH_SLOPE * x;
    };
    let length = HALO.radius;
    while (fits(length)) length += 0.25;
    return `M${polar(HALO.radius, degrees)}L${polar(length, degrees)}`;
  });
}

/**
 * @param {string} rank
 * @param {Suit} suit
 * @param {Theme} theme
 * @returns {string} about the panel's centre
 */
export function court(rank, suit, theme) {
  const { head, prop, flipped, tilt } = CAST[rank + suit];
  const dress = theme.dress[suit];
  const { ground } = dress;
  const glow = theme.dark ? mix(ground, theme.gold, 0.42) : theme.paper;
  const backdrop = group(
    at(0, HALO.y),
    line(rays(), theme.gold, 0.6, { "stroke-opacity": 0.5 }),
    disc(0, 0, HALO.radius, ground, { stroke: theme.gold, "stroke-width": 0.8 }),
    disc(0, 0, 45, glow, { stroke: theme.gold }),
    beads(ring(48), theme.gold, 2, 4.7),
  );
  const figure = group(
    PEN,
    ...ROBES[rank](suit, dress),
    group(at(0, -70, 1.08, tilt), ...head(dress)),
    group(at(-72, -21), ...prop(dress), ...props.hand(darker(dress.robe))),
  );
  return group(
    flipped ? FLIP : {},
    group({ id: "half" }, backdrop, figure, use("pip", at(80, -73, 0.32))),
    use("half", HALF_TURN),
    group(PEN, ...sash(dress, PANEL.x)),
  );
}

/**
 * A single large portrait for the compact deck, where a whole figure would be a smudge.
 * @param {string} rank
 * @param {Suit} suit
 * @param {Theme} theme
 * @returns {string} about its own centre, to stand on the card's lower rim
 */
export function portrait(rank, suit, theme) {
  const { head, flipped } = CAST[rank + suit];
  const dress = theme.dress[suit];
  const glow = theme.dark
    ? mix(theme.paper, theme.inks[suit], 0.33)
    : mix(dress.ground, dress.robe, 0.12);
  // Both end on the rim, so that nothing needs a clip.
  const niche = "M-86 81V8a86 86 0 0 1 172 0V81";
  const shoulders = "M-47 54.3C-46 38-28 36-12 31H14C30 36 46 38 47 54.3Z";
  return group(
    flipped ? FLIP : {},
    shape(niche, glow, { stroke: theme.gold, "stroke-width": 3 }),
    group(
      { ...PEN, ...at(0, -7, 1.62) },
      shape(shoulders, dress.robe),
      line("M-29 38Q-27 48-20 53M31 38Q29 48 22 53", GOLD, 2.6),
      ...head(dress),
    ),
  );
}
