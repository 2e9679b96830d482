import { make } from "./dom.js";

/** @typedef {"conflict" | "core" | "differs"} Mark */

/** @type {Record<Mark, string>} */
const spoken = { conflict: "repeats", core: "one of the clues that clash", differs: "differs between solutions" };

/** The board on the screen: one tab stop, with arrow keys inside. */
export class Grid {
  /** @type {HTMLInputElement[]} */
  #inputs = [];
  #size = 0;

  /**
   * @param {HTMLElement} element
   * @param {(cell: number, digit: number) => void} onedit
   */
  constructor(element, onedit) {
    this.element = element;
    this.onedit = onedit;
  }

  /** @param {Board} board */
  show(board) {
    const shape = `${board.boxHeight}x${board.boxWidth}`;
    if (this.element.dataset.shape !== shape) this.#build(board);
    this.element.dataset.shape = shape;
    for (const [cell, digit] of board.digits.entries()) this.#write(cell, digit);
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  #write(cell, digit) {
    const input = this.#inputs[cell];
    input.defaultValue = digit ? String(digit) : ""; // what a stray key goes back to
    if (input.value !== input.defaultValue) input.value = input.defaultValue;
  }

  /**
   * @param {Mark} mark
   * @param {number[]} cells
   * @param {number[][]} solutions to show in the blanks
   */
  annotate(mark, cells, solutions = []) {
    this.#inputs.forEach((input, cell) => {
      const marked = cells.includes(cell);
      const digits = input.value ? [] : [...new Set(solutions.map((solution) => solution[cell]))];
      const place = `Row ${Math.floor(cell / this.#size) + 1}, column ${(cell % this.#size) + 1}`;
      input.placeholder = digits.join("/");
      input.ariaInvalid = String(marked && mark === "conflict");
      input.ariaLabel = [place, marked && spoken[mark], digits.length && `solution ${digits.join(" or ")}`].filter(Boolean).join(", ");
      input.parentElement?.setAttribute("data-mark", marked ? mark : "");
    });
  }

  /** @param {number} cell */
  focus(cell) {
    this.#inputs[cell]?.focus();
  }

  /** @param {Board} board */
  #build({ size, boxHeight, boxWidth, digits }) {
    this.#size = size;
    this.#inputs = digits.map((_, cell) => this.#makeInput(cell));
    this.element.style.setProperty("--size", String(size));
    /** @type {(role: string, startsBox: boolean, children: HTMLElement[]) => HTMLElement} */
    const part = (role, startsBox, children) => make("div", { role, className: startsBox ? "starts-box" : "" }, ...children);
    const rows = Array.from({ length: size }, (_, row) => {
      const inputs = this.#inputs.slice(row * size, (row + 1) * size);
      return part("row", row % boxHeight === 0, inputs.map((input, column) => part("gridcell", column % boxWidth === 0, [input])));
    });
    this.element.replaceChildren(...rows);
  }

  /**
   * @param {number} cell
   * @returns {HTMLInputElement}
   */
  #makeInput(cell) {
    const input = make("input", { inputMode: "numeric", autocomplete: "off", tabIndex: cell ? -1 : 0 });
    input.onfocus = () => {
      for (const other of this.#inputs) other.tabIndex = other === input ? 0 : -1;
      input.select();
    };
    input.onkeydown = (event) => this.#move(cell, event);
    input.addEventListener("input", (event) => this.#type(cell, event instanceof InputEvent ? (event.data ?? "") : ""));
    return input;
  }

  /**
   * @param {number} cell
   * @param {string} typed
   */
  #type(cell, typed) {
    const input = this.#inputs[cell];
    const asDigit = (/** @type {string} */ text) => (/^\d+$/.test(text) && Number(text) <= this.#size ? Number(text) : undefined);
    const isBlank = /^[ .]$/.test(typed) || input.value === "" || (typed === "0" && !asDigit(input.value));
    const digit = isBlank ? 0 : ((this.#size > 9 ? asDigit(input.value) : undefined) ?? asDigit(typed));
    if (digit === undefined) {
      input.value = input.defaultValue;
      input.select();
      return;
    }
    this.#write(cell, digit);
    this.onedit(cell, digit);
    // On a large board, a 1 may be the start of 12.
    if (typed && (digit === 0 || digit * 10 > this.#size)) this.focus(cell + 1);
  }

  /**
   * @param {number} cell
   * @param {KeyboardEvent} event
   */
  #move(cell, event) {
    const size = this.#size;
    /** @type {Record<string, number | undefined>} */
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      Enter: 1,
      ArrowUp: -size,
      ArrowDown: size,
      Home: -(cell % size),
      End: size - 1 - (cell % size),
      Backspace: this.#inputs[cell].value ? undefined : -1,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    this.focus(cell + step);
    if (event.key !== "Backspace") event.preventDefault();
  }
}
