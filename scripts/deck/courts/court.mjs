// Casts the twelve courts and sets each, double-headed, in its panel.

import { plaque, polar, ring } from "../paths.mjs";
import { FLIP, at, beads, clipped, disc, group, line, mix, repeat, shape, use } from "../svg.mjs";
import { clubJack, diamondJack, heartJack, spadeJack } from "./jacks.mjs";
import { clubKing, diamondKing, heartKing, spadeKing } from "./kings.mjs";
import { INK, OUTLINE, darker } from "./paint.mjs";
import * as props from "./props.mjs";
import { clubQueen, diamondQueen, heartQueen, spadeQueen } from "./queens.mjs";
import { jackRobe, kingRobe, queenRobe, sash } from "./robes.mjs";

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

const PEN = { stroke: INK, "stroke-width": OUTLINE, "stroke-linejoin": "round", "stroke-linecap": "round" };
const HALF_TURN = { transform: "rotate(180)" };
/** Everything above the sash. */
const UPPER = "M-150 30.7V-130H150V-30.7Z";
/** Half the height of the panel that the figures are drawn for. */
const REACH = 116;

/**
 * @param {string} rank
 * @param {Suit} suit
 * @param {Theme} theme
 * @param {number} reach half the panel's height
 * @returns {string} the panel, about the card's centre
 */
export function court(rank, suit, theme, reach) {
  const { head, prop, flipped, tilt } = CAST[rank + suit];
  const dress = theme.dress[suit];
  const ground = mix(theme.paper[1], dress.robe, theme.dark ? 0.22 : 0.13);
  const glow = theme.dark ? mix(ground, theme.inks[suit], 0.2) : theme.paper[0];
  const rays = repeat(24, (i) => `M0 0L${polar(170, i * 15 - 3.75)} ${polar(170, i * 15 + 3.75)}Z`);
  const backdrop = group(
    at(0, -72),
    shape(rays, glow, { opacity: 0.4 }),
    disc(0, 0, 50, glow, { stroke: theme.gold }),
    beads(ring(54), theme.gold, 1.8, 5),
  );
  const figure = group(
    PEN,
    ...ROBES[rank](suit, dress),
    group(at(0, -70, 1.08, tilt), ...head(dress)),
    group(at(-72, -21), ...prop(dress), ...props.hand(darker(dress.robe))),
  );
  const panel = plaque(112, reach, 7);
  const size = reach / REACH;
  return [
    shape(panel, ground),
    clipped(
      "panel",
      panel,
      group(
        at(0, 0, size),
        group(
          flipped ? FLIP : {},
          group({ id: "half" }, clipped("upper", UPPER, backdrop, figure), use("pip", at(81, -76, 0.3))),
          use("half", HALF_TURN),
          group(PEN, ...sash(dress)),
        ),
      ),
    ),
    line(panel, theme.gold, 1.6),
  ].join("\n");
}
