// The silhouettes, with their feet at the origin.
import {
  type Art,
  blurred,
  disc,
  downward,
  faded,
  group,
  line,
  moved,
  oval,
  shape,
  times,
} from "../../novel/art/svg.ts";

const blue = () => downward(-300, 0, [0, "#4874d8"], [0.7, "#2c4cb0"], [1, "#1c3488", 0.5]);

/** A paper umbrella with the pale ring that gives the snake's-eye kind its name. */
function umbrella(x: number, y: number, lean: number): Art {
  return group({ transform: `translate(${x} ${y}) rotate(${lean})` }, [
    oval(0, 0, 104, 62, "#142a78", 0.92),
    line("M-62,0 a62,37 0 1 1 0,.1", "#88a8e4", 13, 0.5),
    times(36, (rib) =>
      line(`M0,0 L${106 * Math.cos(rib * 0.1745)},${63 * Math.sin(rib * 0.1745)}`, "#5c80d0", 0.8, 0.7),
    ),
    line("M-104,0 a104,62 0 1 1 0,.1", "#88a8e4", 1.4),
    line("M0,0 V128", "#88a8e4", 2.4),
  ]);
}

const haloed = (...art: Art[]) => [faded(0.55, blurred(4, art)), art];

export function girl(): Art {
  return haloed(
    umbrella(-4, -236, -14),
    shape(
      "M0,-232 C-20,-232 -26,-214 -26,-188 Q-16,-184 -7,-186 L-7,-180 L7,-180 L7,-186 Q16,-184 26,-188 C26,-214 20,-232 0,-232Z",
      blue(),
    ),
    shape(
      "M-7,-182 C-14,-176 -25,-175 -29,-167 C-36,-146 -44,-120 -43,-92 Q-32,-86 -23,-94 L-27,-30 Q0,-24 27,-30 L23,-96 Q34,-88 44,-96 C46,-120 36,-148 29,-167 C25,-175 14,-176 7,-182Z",
      blue(),
    ),
    shape("M-17,-28 l2,22 l-5,4 h16 l0,-26Z M17,-28 l-2,22 l5,4 h-16 l0,-26Z", blue()),
    line("M-7,-180 L4,-156 M7,-180 L-8,-146", "#88a8e4", 1.2, 0.6),
    shape("M-22,-142 h44 v16 h-44Z", "#88a8e4", 0.35),
  );
}

export function grandmother(): Art {
  return haloed(
    moved(0, 0, 1.1, [
      oval(-8, -218, 19, 21, blue()),
      disc(13, -226, 11, blue()),
      line("M4,-242 L28,-216", "#a8c0e0", 1.6),
      shape(
        "M-10,-200 L6,-206 C24,-198 34,-180 35,-156 Q48,-152 46,-122 L32,-116 C32,-80 28,-40 30,-6 H-34 L-26,-14 C-28,-50 -28,-76 -27,-98 Q-38,-104 -38,-128 Q-46,-134 -38,-142 C-32,-160 -28,-186 -10,-200Z",
        blue(),
      ),
      line("M4,-186 C10,-160 8,-130 2,-102 Q-14,-94 -27,-98 M-10,-198 L-22,-168", "#88a8e4", 1.2, 0.5),
    ]),
  );
}
