// A board as a picture. It draws what it is given, and works nothing out.

import { fill, redraw, set, svg } from '../dom.js';
import { columnName } from '../text/names.js';
import { isCatsGame } from '../text/standing.js';
import { CELL, drawMark, drawStar, stroke } from './marks.js';

/** @import { Mark, Result, State } from '../net/protocol.js' */
/** @typedef {{width: number, height: number, nested: boolean, coordinates: boolean}} Shape */

/**
 * @typedef {object} Picture
 * @property {string} board
 * @property {string} [boards] Ultimate's small boards
 * @property {number | null} [active] the small board to light, or null for every open one
 * @property {number} [last] the cell of the last move
 * @property {number} [unconfirmed] a cell whose mark the server has not confirmed
 * @property {Result} [result]
 * @property {number[]} [stars]
 * @property {number[]} [numbered] cells to label 1, 2, 3 and on
 */

/** The side of one of Ultimate's small boards, in cells. */
export const SMALL = 3;

/**
 * @param {{width: number, height: number, boards?: string, steps?: unknown}} game
 * @returns {Shape}
 */
export function shapeOf({ width, height, boards, steps }) {
  return { width, height, nested: Boolean(boards ?? steps), coordinates: width * height > 9 };
}

/**
 * @param {State} state
 * @returns {Picture}
 */
export function pictureOf({ board, boards, active, turn, moves, result }) {
  return { board, boards, active: turn ? active : undefined, last: moves.at(-1), result };
}

/**
 * @param {Picture} picture
 * @param {number} small
 */
export const isLit = ({ boards, active }, small) =>
  active === null ? boards?.[small] === '.' : active === small;

/**
 * The centre of a square in a grid of them.
 * @param {number} index
 * @param {number} columns
 * @param {number} side
 */
const centre = (index, columns, side) => ({
  x: ((index % columns) + 0.5) * side,
  y: (Math.floor(index / columns) + 0.5) * side,
});

/**
 * Lines that bow a little, as a hand would draw them.
 * @param {Shape} shape
 * @param {number} every how many cells apart
 */
function boldLines({ width, height }, every) {
  const [right, bottom] = [width * CELL - 6, height * CELL - 6];
  const between = (/** @type {number} */ cells) =>
    Array.from({ length: cells / every - 1 }, (_, index) => ({
      at: (index + 1) * every * CELL,
      bow: index % 2 ? 3 : -3,
    }));
  return [
    ...between(width).map(({ at, bow }) =>
      stroke(`M${at} 6Q${at + bow} ${bottom / 2} ${at - bow / 2} ${bottom}`),
    ),
    ...between(height).map(({ at, bow }) =>
      stroke(`M6 ${at}Q${right / 2} ${at + bow} ${right} ${at - bow / 2}`),
    ),
  ];
}

/** @param {Shape} shape */
function fineLines({ width, height }) {
  const down = Array.from({ length: width + 1 }, (_, column) => `M${column * CELL} 0V${height * CELL}`);
  const across = Array.from({ length: height + 1 }, (_, row) => `M0 ${row * CELL}H${width * CELL}`);
  return svg('path', { class: 'fine', d: [...down, ...across].join('') });
}

/**
 * @param {Shape} shape
 * @param {number} size of the letters
 */
function coordinates({ width, height }, size) {
  const letters = Array.from({ length: width }, (_, column) =>
    svg('text', { x: (column + 0.5) * CELL, y: -size * 0.7 }, columnName(column)),
  );
  const numbers = Array.from({ length: height }, (_, row) =>
    svg('text', { x: -size * 0.8, y: (row + 0.5) * CELL }, String(row + 1)),
  );
  return svg('g', { 'class': 'coordinates', 'font-size': size }, ...letters, ...numbers);
}

/**
 * From just before a line's first square to just past its last.
 * @param {number[]} line
 * @param {number} columns
 * @param {number} side
 */
function strikeThrough(line, columns, side) {
  const [from, to] = [line[0], line[line.length - 1]].map((index) => centre(index, columns, side));
  const [dx, dy] = [to.x - from.x, to.y - from.y].map((span) => Math.sign(span) * side * 0.36);
  const bend = { x: (from.x + to.x) / 2 + dy / 6, y: (from.y + to.y) / 2 - dx / 6 };
  const d = `M${from.x - dx} ${from.y - dy}Q${bend.x} ${bend.y} ${to.x + dx} ${to.y + dy}`;
  return svg('g', { class: 'strike' }, stroke(d, 'edge'), stroke(d, 'core'));
}

export class Drawing {
  #lights = svg('g');
  #last = svg('rect', { class: 'last', x: -45, y: -45, width: 90, height: 90, rx: 14 });
  #aim = svg('g', { class: 'aim' });
  #stars = svg('g');
  #numbers = svg('g', { class: 'order' });
  #ending = svg('g');
  #marks = svg('g', { class: 'marks' });
  #closed = svg('g');
  /** @type {SVGGElement[]} */
  #cells;
  /** @type {SVGGElement[]} */
  #smallBoards;
  #first = true;

  /** @param {Shape} shape */
  constructor(shape) {
    const { width, height, nested } = shape;
    const longer = Math.max(width, height);
    const letters = shape.coordinates ? Math.min(8 + longer * 3.2, 58) : 0;
    const padding = 8 + longer;
    const lead = Math.max(letters * 1.6, padding);
    const bold = longer <= 5;
    this.shape = shape;
    /** The whole drawing, in units. The cells start at the origin. */
    this.frame = { lead, width: lead + width * CELL + padding, height: lead + height * CELL + padding };
    this.#cells = Array.from({ length: width * height }, (_, cell) =>
      svg('g', { transform: `${this.#at(cell)} rotate(${((cell * 7) % 5) * 2 - 4})` }),
    );
    this.#smallBoards = Array.from({ length: nested ? SMALL * SMALL : 0 }, (_, small) =>
      svg('g', { transform: this.#atSmall(small) }),
    );
    this.element = svg(
      'svg',
      {
        'class': `drawing ${nested ? 'nested' : bold ? 'few' : 'many'}`,
        'viewBox': `${-lead} ${-lead} ${this.frame.width} ${this.frame.height}`,
        'aria-hidden': 'true',
      },
      this.#lights,
      !nested && this.#last,
      !bold && fineLines(shape),
      shape.coordinates && coordinates(shape, letters),
      fill(this.#marks, ...this.#cells),
      fill(this.#closed, ...this.#smallBoards),
      nested && this.#last,
      (bold || nested) && svg('g', { class: 'bold' }, ...boldLines(shape, nested ? SMALL : 1)),
      this.#stars,
      this.#aim,
      this.#ending,
      this.#numbers,
    );
  }

  /** @param {Picture} picture */
  show(picture) {
    const { board, boards, active, last, unconfirmed, result, stars = [], numbered = [] } = picture;
    this.#cells.forEach((group, cell) => {
      this.#place(group, board[cell], []);
      group.classList.toggle('unconfirmed', cell === unconfirmed);
    });
    this.#smallBoards.forEach((group, small) => this.#showSmallBoard(group, boards?.[small] ?? '.'));
    set(this.#last, { transform: this.#at(last ?? 0), visibility: last === undefined ? 'hidden' : null });
    redraw(this.#lights, { boards, active }, () =>
      this.#smallBoards.map((_, small) => isLit(picture, small) && this.#light(small)),
    );
    redraw(this.#stars, stars, () =>
      stars.map((cell) => svg('g', { transform: this.#at(cell) }, drawStar())),
    );
    redraw(this.#numbers, numbered, () =>
      numbered.map((cell, index) => svg('text', { transform: this.#at(cell) }, String(index + 1))),
    );
    redraw(this.#ending, result, () => this.#drawEnding(result));
    this.#first = false;
  }

  /**
   * Shows a mark that is not played yet, or none.
   * @param {{cell: number, mark: Mark, crosshair?: boolean}} [aim]
   */
  aim(aim) {
    redraw(this.#aim, aim, () => {
      if (!aim) return [];
      const { x, y } = centre(aim.cell, this.shape.width, CELL);
      const [half, right, bottom] = [CELL / 2, this.shape.width * CELL, this.shape.height * CELL];
      const d = `M0 ${y}H${x - half}M${x + half} ${y}H${right}M${x} 0V${y - half}M${x} ${y + half}V${bottom}M${x - half} ${y - half}h${CELL}v${CELL}h${-CELL}z`;
      return [
        aim.crosshair && svg('path', { class: 'crosshair', d }),
        svg('g', { transform: this.#at(aim.cell) }, drawMark(aim.mark)),
      ];
    });
  }

  /**
   * New marks are animated, and those of the first picture are not.
   * @param {SVGGElement} group
   * @param {string} mark
   * @param {SVGElement[]} beneath
   */
  #place(group, mark, beneath) {
    if (redraw(group, mark, () => [...beneath, (mark === 'x' || mark === 'o') && drawMark(mark)])) {
      group.classList.toggle('fresh', !this.#first && mark !== '.');
    }
  }

  /**
   * @param {SVGGElement} group
   * @param {string} mark
   */
  #showSmallBoard(group, mark) {
    const veil = mark === '.' ? [] : [svg('rect', { class: 'veil', x: -49, y: -49, width: 98, height: 98 })];
    this.#place(
      group,
      mark,
      mark === '-'
        ? [...veil, svg('image', { href: '/art/icon.svg', x: -28, y: -28, width: 56, height: 56 })]
        : veil,
    );
  }

  /** @param {number} small */
  #light(small) {
    return svg('rect', {
      class: 'lit',
      transform: this.#atSmall(small),
      x: -47,
      y: -47,
      width: 94,
      height: 94,
      rx: 4,
    });
  }

  /** @param {Result | undefined} result */
  #drawEnding(result) {
    const { width, height, nested } = this.shape;
    this.#ending.classList.toggle('fresh', !this.#first);
    if (result?.line?.length)
      return [
        nested ? strikeThrough(result.line, SMALL, SMALL * CELL) : strikeThrough(result.line, width, CELL),
      ];
    if (!isCatsGame(result)) return [];
    const side = Math.min(width, height) * CELL * 0.6;
    return [
      svg('image', {
        class: 'cat',
        href: '/art/cat.svg',
        x: (width * CELL - side) / 2,
        y: (height * CELL - side) / 2,
        width: side,
        height: side,
      }),
    ];
  }

  /** @param {number} cell */
  #at(cell) {
    const { x, y } = centre(cell, this.shape.width, CELL);
    return `translate(${x} ${y})`;
  }

  /** @param {number} small */
  #atSmall(small) {
    const { x, y } = centre(small, SMALL, SMALL * CELL);
    return `translate(${x} ${y}) scale(${SMALL})`;
  }
}
