// Asks the workers about the game on the grid, and keeps what they say.

import { Checker, reader } from "../checker.js";
import { hasPuzzle, isSame } from "./game.js";

const searcher = new Checker();

/** @type {Analysis} */
export let analysis = {};
/** @type {Game | undefined} */
let analysed;
let onnews = () => {};

/** @param {() => void} listener */
export function watchAnalysis(listener) {
  onnews = listener;
}

/** @param {Analysis} news */
function learn(news) {
  analysis = { ...analysis, ...news };
  onnews();
}

/** @param {Error} error */
const fail = (error) => learn({ failure: error.message });

/**
 * Starts work on a game. The verdict is on the clues alone, so entries do not disturb a search.
 * @param {Game} game
 */
export function analyse(game) {
  if (game === analysed) return;
  const isSamePuzzle = isSame({ ...game, answer: null }, { ...analysed, answer: null });
  analysed = game;
  analysis = isSamePuzzle ? { ...analysis, isBehind: true } : {};
  reader.call("conflicts", game).then((conflicts) => game === analysed && learn({ conflicts, isBehind: false }), fail);
  if (isSamePuzzle) return;
  searcher.stop();
  const onverdict = (/** @type {Verdict} */ verdict) => learn({ verdict });
  if (hasPuzzle(game)) searcher.call("judge", game, onverdict).then(onverdict, fail);
}

/**
 * Checks the entries as they are now. Later ones are not marked, or trying digits would give the solution away.
 * @param {Game} game
 */
export function checkEntries(game) {
  const answer = game.answer;
  learn({ check: { answer } });
  searcher.call("mistakes", game).then(
    (mistakes) => learn({ check: { answer, mistakes } }),
    (error) => learn({ check: { answer, failure: error.message } }),
  );
}

export const toggleSolution = () => learn({ isRevealed: !analysis.isRevealed });
