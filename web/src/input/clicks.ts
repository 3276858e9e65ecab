/** A click on a cell, counted from 0, as a terminal reports one to a program that has asked. */
export function clickReport(column: number, row: number): string {
  return `\x1b[<0;${column + 1};${row + 1}M`;
}
