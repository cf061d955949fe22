// Dice, drawn in their own shapes.

import { asWritten } from "../games.js";
import { h } from "../lib/dom.js";
import { number, t } from "../lib/language.js";

const MOST_SHOWN = 40;

// The outline, then the edges of the facets, in a 40 × 40 box.
const ROUND = ["M20 2a18 18 0 1 0 .01 0z", ""];
const SHAPES = {
  4: ["M20 1 39 35H1z", ""],
  6: ["M8 4h24q4 0 4 4v24q0 4-4 4H8q-4 0-4-4V8q0-4 4-4z", ""],
  8: ["M20 1 39 20 20 39 1 20z", ""],
  10: ["M20 1 38 16v9L20 39 2 25v-9z", "M20 1 8 27l12 6 12-6zM2 25l6 2m24 0 6-2M20 33v6"],
  12: ["M20 1 39 15 32 38H8L1 15z", ""],
  20: [
    "M20 1l17 9.5v19L20 39 3 29.5v-19z",
    "M20 6 34 29H6zM20 1v5M3 10.5 20 6l17 4.5L34 29 20 39 6 29z",
  ],
};

/** Each die is `{sides, face, kept, purpose?}`. Those of the first purpose decided the roll. */
export function diceRow(dice) {
  const unshown = dice.length - MOST_SHOWN;
  return h(
    "div.dice",
    dice.slice(0, MOST_SHOWN).map((each) => die(each, each.purpose === dice[0].purpose)),
    unshown > 0 && h("span.more", t(`and ${unshown} more`, `и ещё ${unshown}`)),
  );
}

function die({ sides, face, kept }, decides) {
  const [outline, facets] = SHAPES[sides] ?? ROUND;
  const name = asWritten(`d${sides}`);
  const digits = number(face);
  const label = `${name}: ${digits}${kept ? "" : t(", dropped", ", отброшена")}`;
  const size = Math.min(sides === 4 ? 15 : 17, 44 / digits.length);
  return h(
    "span.die",
    { role: "img", "aria-label": label, "data-dropped": !kept, "data-decides": decides },
    h(
      "svg",
      { viewBox: "0 0 40 40" },
      h("path.outline", { d: outline }),
      h("path.facets", { d: facets }),
      h("text", { x: 20, y: sides === 4 ? 24 : 21, "font-size": size }, digits),
    ),
    h("small", name),
  );
}
