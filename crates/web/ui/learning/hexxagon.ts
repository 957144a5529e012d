/** The Hexxagon lesson. Unstable cells and safe stones are ideas of Melle Koning's. */

import type { State } from "../messages";
import type { Step } from "./task";

const START = "x3o/6/7/8/o7x/8/7/6/x3o x 0 1";

/** The most stones that the reply can flip. */
function exposure({ flipMoves }: State): number {
  return Math.max(0, ...flipMoves.map(({ flips }) => flips.length));
}

export const HEXXAGON: Step[] = [
  {
    heading: "Clone.",
    question:
      "You are X, and you win by having more stones at the end. Add one: choose a vacant cell next to one of your stones.",
    position: START,
    goal: ({ first }) => first?.stones === 4,
    solution: "b2",
    hint: { words: "Any cell that touches an X stone will do.", cells: ["a2", "b1", "b2"] },
    moral: "The old stone stays, so every clone gains a stone.",
    amiss: "That was a jump. Choose a cell that touches your stone.",
  },
  {
    heading: "Jump.",
    question:
      "A stone can also move two cells, over anything in between. Choose one of yours, and then a cell with a ring.",
    position: START,
    goal: ({ first }) => first?.stones === 3,
    solution: "a1c3",
    hint: { words: "Choose this stone first.", cells: ["a1"] },
    moral: "A jump gains no stone. Into an empty field, like this one, it only wastes a turn.",
    amiss: "That was a clone. Choose the stone first, and then a ring.",
  },
  {
    heading: "Flip.",
    question: "Every O stone next to the cell that you fill becomes yours. Flip three at once.",
    position: "4o/6/7/4o3/2x2o3/4o3/7/6/x4 x 0 1",
    goal: ({ second }) => second?.stones === 1,
    solution: "e3e5",
    hint: {
      words: "One cell touches three O stones, and this stone can jump there.",
      cells: ["e3"],
    },
    moral: "This is what jumps are for.",
    amiss: "Look for the cell that touches three O stones.",
  },
  {
    heading: "Count.",
    question: "Several moves flip the same three stones. Find the one that leaves you with seven.",
    position: "2o2/6/7/4o3/2xx1o3/2x1o3/7/6/5 x 0 1",
    goal: ({ first }) => first?.stones === 7,
    solution: "e5",
    hint: { words: "This stone touches the cell already.", cells: ["e4"] },
    moral: "A clone flips as much as a jump to the same cell, adds a stone, and leaves no gap.",
    amiss: "A jump leaves its own cell empty. Can a clone do the job?",
  },
  {
    heading: "Unstable cells.",
    question:
      "A vacant cell among many stones is unstable: whoever fills it gets them all. Find O's.",
    position: "4o/6/7/3oo3/1xxo1o3/1x1oo3/7/6/4x x 0 1",
    goal: ({ second }) => second?.stones === 1,
    solution: "e3e5",
    hint: { words: "A jump goes over stones too.", cells: ["e3"] },
    moral: "Six stones in one move. Most of the game is local fights over such cells.",
    amiss: "One move flips six stones.",
  },
  {
    heading: "Safe stones.",
    question:
      "Now the unstable cell is yours. A stone with no vacant neighbour cannot be flipped. Make your corner safe.",
    position: "xxxo1/xxx3/x1x4/1xx2o2/2oo5/2x5/5o1/6/4o x 0 1",
    goal: (_, move) => move === "c2",
    solution: "c2",
    hint: {
      words: "Where would O flip the most? Get there first, and leave no new gap.",
      cells: ["c2"],
    },
    moral:
      "It flips nothing, and is still the best move. The corner is yours for as long as those stones stay put.",
    amiss: "Either O can still jump into your corner, or you have opened another gap in it.",
  },
  {
    heading: "Keep the wall.",
    question:
      "A stone that jumps out of a wall leaves a gap in it. Flip two stones or more, but leave no cell where O flips more than three.",
    position: "xxx2/xxxo2/xxx2o1/1x3o2/1xoo5/8/4o1o/6/3o1 x 0 1",
    goal: (after) => (after.second?.stones ?? 0) <= 6 && exposure(after) <= 3,
    solution: "d3",
    hint: { words: "Clone against the O stones that touch your wall.", cells: ["d3", "d4"] },
    moral: "The jump from c3 to c5 flips more, but O would jump into the gap and take it all back.",
    amiss: "Count what you have flipped, and what O can flip in reply.",
  },
  {
    heading: "The end.",
    question: "The game ends when nobody can move, or a side has no stones. Win it now.",
    position: "5/6/2xx3/2x5/4x1o2/3x2o1/4x2/6/5 x 0 1",
    goal: ({ second }) => second?.stones === 0,
    solution: "f7",
    hint: { words: "A cell next to this stone touches both O stones.", cells: ["g7"] },
    moral:
      "That is all there is to know. Try a new game against level 1, and review it afterwards.",
    amiss: "O still has a stone.",
  },
];
