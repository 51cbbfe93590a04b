// The puzzle that the tests of the play page share, and the strokes that solve it.
import { middles } from "./fixtures.js";

// Its one solution is AABBB, ACCBD, AECBD, AECCD, EEEDD.
export const PUZZLE = "#/play?marks=0,1;0,2;1,1;1,4;2,1";
export const STROKES = [
  [
    [0, 1],
    [0, 0],
    [3, 0],
  ],
  [
    [0, 2],
    [0, 4],
    [0, 3],
    [2, 3],
  ],
  [
    [1, 1],
    [1, 2],
    [3, 2],
    [3, 3],
  ],
  [
    [1, 4],
    [4, 4],
    [4, 3],
  ],
  [
    [2, 1],
    [4, 1],
    [4, 0],
    [4, 2],
  ],
].map(middles);
