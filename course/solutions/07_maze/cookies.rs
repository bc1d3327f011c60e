// When Santa escapes, every cell of the maze turns into a cookie. The result
// has the same shape as the maze, so we cannot write it out in advance. We need
// a `map`, which rebuilds a list and calls a function on each item.
//
// A grid is a list of lists, but one function is enough for both levels. If
// cells and lists implement the same trait, the impl for `Cons` does not need
// to know whether its head is a cell or a whole row.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct Tree;
struct Alley;
struct Cookie;

struct Nil;
struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

/// A cell, a row or a grid.
trait Part {
    type Baked: Part;
}

type Cookies<P> = <P as Part>::Baked;

impl Part for Tree {
    type Baked = Cookie;
}

impl Part for Alley {
    type Baked = Cookie;
}

impl Part for Cookie {
    type Baked = Cookie;
}

impl Part for Nil {
    type Baked = Nil;
}

impl<Head: Part, Tail: Part> Part for Cons<Head, Tail> {
    type Baked = Cons<Head::Baked, Tail::Baked>;
}

// The checks start here. Leave the rest of the file as it is.

type Pair<A, B> = Cons<A, Cons<B, Nil>>;
type Square = Pair<Pair<Tree, Alley>, Pair<Alley, Alley>>;
type Column = Pair<Cons<Tree, Nil>, Cons<Alley, Nil>>;

assert_type_eq_all!(Cookies<Pair<Tree, Alley>>, Pair<Cookie, Cookie>);
assert_type_eq_all!(Cookies<Column>, Pair<Cons<Cookie, Nil>, Cons<Cookie, Nil>>);
assert_type_eq_all!(
    Cookies<Square>,
    Pair<Pair<Cookie, Cookie>, Pair<Cookie, Cookie>>
);

fn main() {}
