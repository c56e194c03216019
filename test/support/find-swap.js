function hasLine(names) {
  const three = (line) => line.some((name, at) => name === line[at + 1] && name === line[at + 2]);
  return names.some(three) || names[0].some((_, col) => three(names.map((row) => row[col])));
}

function swapped(names, { from, to }) {
  const after = names.map((line) => [...line]);
  [after[from[0]][from[1]], after[to[0]][to[1]]] = [names[to[0]][to[1]], names[from[0]][from[1]]];
  return after;
}

/** Every swap of neighbours in a table of names, as `{ from, to, legal }`. It knows nothing of the rules' own code. */
export function allSwaps(names) {
  const swaps = names.flatMap((line, row) =>
    line.flatMap((_, col) =>
      [
        [row, col + 1],
        [row + 1, col],
      ].map((to) => ({ from: [row, col], to })),
    ),
  );
  return swaps
    .filter(({ to }) => names[to[0]]?.[to[1]])
    .map((swap) => {
      const movesStar = [swap.from, swap.to].some(([row, col]) => /star/i.test(names[row][col]));
      return { ...swap, legal: movesStar || hasLine(swapped(names, swap)) };
    });
}

/** The name of each sweet that a swap would leave in a line. */
export function kindsLinedUp(names, swap) {
  const after = swapped(names, swap);
  const isLined = (name, row, col) =>
    [-2, -1, 0].some(
      (start) =>
        [0, 1, 2].every((at) => after[row][col + start + at] === name) ||
        [0, 1, 2].every((at) => after[row + start + at]?.[col] === name),
    );
  return after.flatMap((line, row) => line.filter((name, col) => isLined(name, row, col)));
}

export const kindsOf = ({ board }) => board.map((row) => row.map((sweet) => sweet?.kind));
export const findSwap = (names, legal = true) => allSwaps(names).find((swap) => swap.legal === legal);
export { hasLine };
