// The exercise's own design: a maze is a matrix, and each move finds Santa and builds a new one.
// The benchmark appends a maze, a route and `Neighbours`, a table of each index's two neighbours.

export type Neighbours = readonly (readonly [before: number | "out", after: number | "out"])[];
type Matrix = readonly (readonly string[])[];

type AsNumber<Key> = Key extends `${infer N extends number}` ? N : never;
type ColumnOfSanta<Row extends readonly string[]> = {
  [C in keyof Row]: Row[C] extends "S" ? AsNumber<C> : never;
}[number];
type Santa<M extends Matrix> = {
  [R in keyof M]: "S" extends M[R][number] ? [AsNumber<R>, ColumnOfSanta<M[R]>] : never;
}[number];

type Ahead<At, Way, N extends Neighbours> = At extends [infer R extends number, infer C extends number]
  ? { U: [N[R][0], C]; D: [N[R][1], C]; L: [R, N[C][0]]; R: [R, N[C][1]] }[Way & ("U" | "D" | "L" | "R")]
  : never;

type RowWith<Row, Column> = { [C in keyof Row]: C extends Column ? "S" : Row[C] extends "#" ? "#" : "." };
type Cookies<Row> = { [C in keyof Row]: "cookie" };

export type Move<M extends Matrix, Way, N extends Neighbours> =
  Ahead<Santa<M>, Way, N> extends [infer R extends number, infer C extends number]
    ? M[R][C] extends "#"
      ? M
      : { [K in keyof M]: RowWith<M[K], K extends `${R}` ? `${C}` : never> }
    : { [K in keyof M]: Cookies<M[K]> };
