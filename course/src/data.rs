//! The types that the challenges take and return. The macros are only a shorter
//! way to write those types, and compute nothing.

use std::marker::PhantomData;

/// Stands in for an answer that is not written yet.
pub struct Todo<Arguments>(PhantomData<Arguments>);

pub struct True;
pub struct False;

pub struct Zero;
pub struct Next<N>(PhantomData<N>);

pub type N0 = Zero;
pub type N1 = Next<N0>;
pub type N2 = Next<N1>;
pub type N3 = Next<N2>;
pub type N4 = Next<N3>;
pub type N5 = Next<N4>;
pub type N6 = Next<N5>;
pub type N7 = Next<N6>;
pub type N8 = Next<N7>;
pub type N9 = Next<N8>;

pub struct Nil;
pub struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

/// `list![A, B]` is `Cons<A, Cons<B, Nil>>`.
#[macro_export]
macro_rules! list {
    () => { $crate::prelude::Nil };
    ($head:ty $(, $tail:ty)* $(,)?) => {
        $crate::prelude::Cons<$head, $crate::list![$($tail),*]>
    };
}

pub struct Tree;
pub struct Alley;
pub struct Santa;
pub struct Cookie;

/// `grid![[# .] [S *]]` is `list![list![Tree, Alley], list![Santa, Cookie]]`.
#[macro_export]
macro_rules! grid {
    (@ #) => { $crate::prelude::Tree };
    (@ .) => { $crate::prelude::Alley };
    (@ S) => { $crate::prelude::Santa };
    (@ *) => { $crate::prelude::Cookie };
    ($([$($cell:tt)+])+) => {
        $crate::list![$($crate::list![$($crate::grid![@ $cell]),+]),+]
    };
}
