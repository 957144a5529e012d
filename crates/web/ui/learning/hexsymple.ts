/** The Hexsymple lesson. Its ideas are those that MindSports gives with the rules. */

import { Side } from "../messages";
import type { Step } from "./task";

export const HEXSYMPLE: Step[] = [
  {
    heading: "Place.",
    question:
      "You are White. One kind of turn starts a new group: put a stone where it touches none of yours.",
    position: "4/1w3/6/7/6/3b1/4 w 4",
    goal: ({ first }) => first?.groups === 2,
    solution: "c6",
    hint: { words: "Cells with a dot touch your stone. Choose one without.", cells: ["c6", "f3"] },
    moral:
      "A stone scores 1, and here a group costs 4. So a new group needs room to grow, and an edge at its back helps to keep that room.",
    amiss: "That stone touches yours, so the old group has grown.",
  },
  {
    heading: "Grow.",
    question:
      "The other kind of turn adds one stone to every group. Grow all three of yours, one dot after another.",
    position: "4/1w1b1/5w/1b5/6/w2b1/4 w 4",
    goal: ({ first }) => first?.stones === 6,
    solution: "c2,d6,f4",
    hint: {
      words: "One group has grown. A cross marks where it would get a second stone.",
      stones: ["c2"],
    },
    moral:
      "More groups grow faster, but whoever grows first takes the best room. On the full board, players turn to growing after about eleven stones.",
    amiss: "This turn should add three stones, one to each group.",
  },
  {
    heading: "Join.",
    question:
      "A stone that touches several groups grows them all and makes them one. Join all three.",
    position: "2bb/1w3/2w3/b3ww1/b1w3/1w1bb/4 w 4",
    goal: ({ first }) => first?.groups === 1,
    solution: "d4",
    hint: { words: "One cell touches all three.", cells: ["d3", "d4", "e5"] },
    moral:
      "Two penalties fewer and a stone more make 9 points. But from now on you add one stone a turn, not three.",
    amiss: "You still have more than one group.",
  },
  {
    heading: "Stay apart.",
    question:
      "While there is room, joining early costs growth in every later turn. Grow both groups, and keep them two.",
    position: "4/1ww2/5b/2ww2b/6/2bb1/4 w 4",
    goal: ({ first }) => first?.stones === 6 && first.groups === 2,
    solution: "b4,e3",
    hint: { words: "Grow away from the row between them.", stones: ["b4"] },
    moral:
      "They can still be joined later. Watch the cells between them, and join before Black can cut.",
    amiss: "You should end with two groups, each one stone larger.",
  },
  {
    heading: "The balance turn.",
    question:
      "Now you are Black. To make up for moving second, as long as nobody has grown, you may grow and then place in one turn. Do so.",
    position: "4/1w1b1/5w/7/6/w2b1/4 b 4",
    mover: Side.SECOND,
    goal: (_, move) => move.includes("+"),
    solution: "c4,e5+d1",
    hint: { words: "Both groups have grown. Place a stone on a plus.", stones: ["c4", "e5"] },
    moral:
      "It is worth more the more groups you have. But wait too long, and White grows first and takes it away.",
    amiss: "Grow at least one group first, and then place a stone that touches none of yours.",
  },
  {
    heading: "Invade.",
    question:
      "You are White again, and your group has one liberty left. A group costs only 2 here. Find more room.",
    position: "wwb1/wwb2/wwb3/1wb4/wwb3/wb3/b3 w 2",
    goal: ({ first }, move) => first?.groups === 2 && move !== "d4",
    solution: "d6",
    hint: { words: "Start a group in Black's open space.", cells: ["d6", "f6", "c6"] },
    moral:
      "An invasion pays if the new group can outgrow its penalty. The higher the penalty, the more room it needs.",
    amiss: "Start a group in Black's space, where Black cannot shut it in.",
  },
  {
    heading: "Cut.",
    question: "Black has two groups, and would save 4 points by joining them. Only one turn wins.",
    position: "bbb/1bb1/w1wwb/ww1b/w1b w 4",
    goal: (_, move) => move === "b4",
    solution: "b4",
    hint: { words: "Which cell touches both black groups?", cells: ["b1", "b4", "d4"] },
    moral: "Black pays for both groups, and you win by a point.",
    amiss: "Black can still join the two groups.",
  },
  {
    heading: "Save your growth.",
    question:
      "Nobody may pass, and the game ends when the board is full. Who cannot grow must start a group and pay for it. Only one turn wins.",
    position: "wwb/wwbb/1wbbb/1wbb/3 w 4",
    goal: (_, move) => move === "e4",
    solution: "e4",
    hint: {
      words: "Take what Black can reach too, and keep your own cells for later.",
      cells: ["c1", "e4"],
    },
    moral:
      "Black runs out of growth first, and has to pay for a new group. Now try a game against level 1 on base 5, and review it afterwards.",
    amiss: "That loses by a point. Your own cells can wait.",
  },
];
