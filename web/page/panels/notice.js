// Says why the grid gets no verdict, where one would be taken for that of a link or a text on screen.

import { DownloadError } from "../checker.js";
import { button, make } from "../dom.js";
import { isEdited } from "../source/excerpt.js";
import { openRecord, readAgain } from "../source/load.js";
import { linkProblem } from "../state/address.js";
import { cellName, shownDigits } from "../state/game.js";
import { misfits } from "../state/original.js";
import { amend, isOwnBoard, state } from "../state/store.js";
import { asSentence, describeProblem } from "../words.js";
import { listOf } from "./panel.js";

const checkAgain = () => button("Check again", () => readAgain(), "primary again");

/** @returns {Statement | undefined} */
export function notice() {
  const { pending, origin, excerpt, isAsking } = state;
  if (linkProblem && !(linkProblem instanceof DownloadError)) {
    return { tone: "bad", title: "This link could not be opened.", details: [`${asSentence(linkProblem.message)} Check that all of it was copied.`] };
  }
  if (pending && pending.cause !== "typed") return { tone: "waiting", title: "Checking…" };
  if (isAsking) return askForOriginal();
  if (!origin || isOwnBoard()) return;
  if (isEdited(excerpt)) return { tone: "waiting", title: "The text has changed.", details: [checkAgain()] };
  if (origin.game) return;
  if (!origin.problem) return { tone: "waiting", title: "No board is open.", details: ["Choose a line of the list below to see its board."] };
  return { tone: "bad", title: `The ${origin.line ? "line" : "text"} could not be read.`, details: [describeProblem(origin.problem)] };
}

/** @returns {Statement} */
function askForOriginal() {
  const { game, origin } = state;
  const original = origin?.game;
  const cancel = button("Cancel", () => amend({ isAsking: false }), "cancel");
  if (!original) return { tone: "waiting", title: "Paste the original puzzle.", details: [origin?.problem ? describeProblem(origin.problem) : "Your wrong digits are then marked.", cancel] };
  const isSameSize = original.puzzle.length === game.puzzle.length;
  const changed = isSameSize ? misfits(original, game) : [];
  if (isSameSize && changed.length === 0) return { tone: "waiting", title: "The original fits now.", details: [checkAgain()] };
  const symbolAt = (/** @type {Game} */ board, /** @type {number} */ cell) => board.symbols[shownDigits(board)[cell] - 1] ?? "blank";
  const places = changed.map((cell) => ({ message: `${cellName(game, cell)} is ${symbolAt(original, cell)} in the original, and ${symbolAt(game, cell)} in the game` }));
  const buttons = make("div", { className: "buttons" }, button("Open it by itself", () => openRecord(), "alone"), cancel);
  return { tone: "bad", title: "The original does not fit the game.", details: [isSameSize ? listOf(places) : "It has another size.", "Correct either, or paste another.", buttons], marks: { changed } };
}
