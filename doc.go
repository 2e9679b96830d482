// Package sudoku checks Sudoku boards, and says what is wrong and where.
//
// A board is valid when no digit repeats in a row, column or box. Only filled
// cells count, so a valid board need not be solvable, and a solvable one need
// not have a unique solution. [Board.Valid] answers the first question at once;
// [Board.Check] answers any of them with evidence; and [CheckAll] does that for
// every board in a stream. A [Variant] is a board with other rules, such as a
// killer's cages, and has the same methods.
//
// Rows and columns count from 0 in this package and print from 1:
//
//	Cell{Row: 0, Column: 0} is r1c1 ─▶ 5 3 . │ . 7 . │ . . .
//	                                   6 . . │ 1 9 5 │ . . .
//	                                   . 9 8 │ . . . │ . 6 . ◀─ box 3 ends here
//
// Digits run from 1 to the board's size, and 0 is a blank. A clue is a filled
// cell of a puzzle, and a unit is a row, a column or a box.
//
// Searches take a [context.Context], and return its error when it ends.
// Structs may gain fields, so name the fields in their literals.
package sudoku
