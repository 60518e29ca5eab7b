// The tic-tac-toe that both peers serve. A request gives the next state, or null when it is refused.

const MARKS = ['x', 'o'];
const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function newGame() {
  return { board: '.........', turn: 0, result: null, rematch: null };
}

function resultAfter(board, mark) {
  if (LINES.some((line) => line.every((cell) => board[cell] === mark))) return mark;
  return board.includes('.') ? null : 'draw';
}

export function move(game, seat, cell) {
  if (game.result !== null || seat !== game.turn) return null;
  if (!Number.isInteger(cell) || game.board[cell] !== '.') return null;
  const board = game.board.slice(0, cell) + MARKS[seat] + game.board.slice(cell + 1);
  return { board, turn: 1 - seat, result: resultAfter(board, MARKS[seat]), rematch: null };
}

export function rematch(game, seat) {
  if (game.result === null || game.rematch === seat) return null;
  return game.rematch === null ? { ...game, rematch: seat } : newGame();
}
