// The fastest design found for TypeScript: the grid stays as it is, and only a position moves.
// The benchmark appends a route, and fills in this interface.

export interface Given {
  readonly name: "position";
}

// `grid` is the maze. For each index, `before` and `after` hold its neighbour or "out".
type Field<Name> = Given[Name & keyof Given];
type Entry<List, Index> = List[Index & keyof List];
type Before<Index> = Entry<Field<"before">, Index>;
type After<Index> = Entry<Field<"after">, Index>;

type Ahead<R, C, Way> = Way extends "U"
  ? [Before<R>, C]
  : Way extends "D"
    ? [After<R>, C]
    : Way extends "L"
      ? [R, Before<C>]
      : [R, After<C>];

type Step<At, Way> = At extends [number, number]
  ? Ahead<At[0], At[1], Way> extends infer To extends [number, number]
    ? Entry<Entry<Field<"grid">, To[0]>, To[1]> extends "#"
      ? At
      : To
    : "cookies"
  : At;

export type Walk<At, Route> = Route extends `${infer Way}${infer Rest}` ? Walk<Step<At, Way>, Rest> : At;
