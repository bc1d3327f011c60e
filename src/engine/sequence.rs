//! The shape of a route, a script or a list of rolls.
//!
//! A sequence is a balanced tree whose leaves are its items. 100,000 moves are six levels deep,
//! where a linked list would overflow the compiler at 130.
//!
//! ```text
//! "DDLLUR"  =  Concat<FourItems<Down, Down, Left, Left>, Concat<Up, Right>>
//! ```

use core::marker::PhantomData;

use typewalk_values::{Command, Direction, Roll};

use super::boolean::{And, Bool, False};
use super::kinds::IfType;
use super::marker::markers;
use super::number::Number;
use super::sequence_view::SequenceView;

/// No items.
pub struct Nil;
/// Two sequences, one after the other.
pub struct Concat<A, B>(PhantomData<(A, B)>);
/// Four sequences. This and the next two are only for speed, as the compiler pays for each node.
pub struct Concat4<A, B, C, D>(PhantomData<(A, B, C, D)>);
/// Eight.
pub struct Concat8<A, B, C, D, E, F, G, H>(PhantomData<(A, B, C, D)>, PhantomData<(E, F, G, H)>);
/// Four single items.
pub struct FourItems<A, B, C, D>(PhantomData<(A, B, C, D)>);

/// The sequence `S`, `N` times over. The fold plays it as two halves that are the same type.
pub struct Repeated<S, N>(PhantomData<(S, N)>);

markers! {
    /// The sequence `S` as users hold it. `T` is what its items are as values, which tells a route
    /// from a script.
    pub struct List<T, S>;
}

/// A sequence whose items can be read back as values of the type `T`.
pub trait Sequence<T: 'static> {
    /// The number of items, or `u64::MAX` if there are more.
    const ITEM_COUNT: u64;
    /// The items as a value.
    const ITEMS: &'static SequenceView<T>;
}

macro_rules! concatenations {
    ($($Node:ident<$($Part:ident),*>;)+) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: 'static, $($Part: Sequence<T>),*> Sequence<T> for $Node<$($Part),*> {
            const ITEM_COUNT: u64 = 0_u64$(.saturating_add($Part::ITEM_COUNT))*;
            const ITEMS: &'static SequenceView<T> =
                &SequenceView::Concat(<Self as Sequence<T>>::ITEM_COUNT, &[$($Part::ITEMS),*]);
        }
    )+};
}

concatenations! {
    Nil<>;
    Concat<A, B>;
    Concat4<A, B, C, D>;
    Concat8<A, B, C, D, E, F, G, H>;
    FourItems<A, B, C, D>;
}

#[diagnostic::do_not_recommend]
impl<T: 'static, S: Sequence<T>, N: Number> Sequence<T> for Repeated<S, N> {
    const ITEM_COUNT: u64 = S::ITEM_COUNT.saturating_mul(N::VALUE as u64);
    const ITEMS: &'static SequenceView<T> =
        &SequenceView::Repeated(<Self as Sequence<T>>::ITEM_COUNT, S::ITEMS);
}

impl<T: 'static, Any, S: Sequence<T>> Sequence<T> for List<Any, S> {
    const ITEM_COUNT: u64 = S::ITEM_COUNT;
    const ITEMS: &'static SequenceView<T> = S::ITEMS;
}

/// The number of items, for the `LEN` of a route or a script.
#[track_caller]
pub const fn len<T: 'static, S: Sequence<T> + ?Sized>() -> usize {
    // A `Number` is only read up to `i64::MAX`, so a count from there on may be too low.
    assert!(
        S::ITEM_COUNT < i64::MAX as u64 && S::ITEM_COUNT <= usize::MAX as u64,
        "the list is too long for its `LEN`, which is a `usize` below 2^63; give `Repeat` a smaller count"
    );
    S::ITEM_COUNT as usize
}

/// What an item is as a value, such as a [`Direction`].
pub trait ItemValue: Copy + 'static {
    /// Any value. A `const fn` has to fill an array with something before it writes the real items.
    const FILLER: Self;
    /// This type; or `Other`, if this is the type of an empty list that could be for any game.
    type Or<Other: ItemValue>: ItemValue;
}

impl ItemValue for Direction {
    const FILLER: Self = Self::Up;
    type Or<Other: ItemValue> = Self;
}

impl ItemValue for Command {
    const FILLER: Self = Self::Forward;
    type Or<Other: ItemValue> = Self;
}

impl ItemValue for Roll {
    const FILLER: Self = Self::One;
    type Or<Other: ItemValue> = Self;
}

/// The items of a list that has none and could be for any game, such as `steps![]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NoItems;

impl ItemValue for NoItems {
    const FILLER: Self = Self;
    type Or<Other: ItemValue> = Other;
}

/// What a list such as `moves![A, B]` may hold: an item, or a whole [`List`].
#[diagnostic::on_unimplemented(
    message = "expected a move, a command, a roll or a list of them",
    label = "cannot be part of a list"
)]
pub trait Element {
    /// What its items are as values.
    type ItemValue: ItemValue;
    /// False for a list.
    type IsOneItem: Bool;
}

#[diagnostic::do_not_recommend]
impl<T: ItemValue, S> Element for List<T, S> {
    type ItemValue = T;
    type IsOneItem = False;
}

/// Lets a failed search stand in a list, or in a `Repeat`. The result is not a valid list, and the
/// one error about that has a note that explains the failure.
macro_rules! failed_searches {
    ($($Failure:ty),+) => {$(
        #[diagnostic::do_not_recommend]
        impl $crate::engine::sequence::Element for $Failure {
            type ItemValue = $crate::engine::sequence::NoItems;
            type IsOneItem = $crate::engine::boolean::False;
        }
    )+};
}

pub(crate) use failed_searches;

type IsOneItem<A> = <A as Element>::IsOneItem;

/// Four elements in a row. A macro cannot tell whether the names that it is given are single items,
/// and if they are, the list has to be the same type as when it is written as text.
pub type FourElements<A, B, C, D> = IfType<
    And<And<IsOneItem<A>, IsOneItem<B>>, And<IsOneItem<C>, IsOneItem<D>>>,
    FourItems<A, B, C, D>,
    Concat4<A, B, C, D>,
>;

/// One move, command or roll.
pub trait Item {
    /// The letter that stands for it, as a number.
    const CODE: u32;
}

/// Any sequence can be read back as its codes alone.
#[diagnostic::do_not_recommend]
impl<I: Item> Sequence<()> for I {
    const ITEM_COUNT: u64 = 1;
    const ITEMS: &'static SequenceView<()> = &SequenceView::Item((), I::CODE);
}

/// Makes each type an [`Item`], and a sequence of that one item. It needs a `VALUE` with a `letter()`.
macro_rules! items {
    ($Value:ty: $($Item:ident $(<const $Parameter:ident: char>)?),+) => {$(
        impl$(<const $Parameter: char>)? $crate::engine::sequence::Item for $Item$(<$Parameter>)? {
            const CODE: u32 = Self::VALUE.letter() as u32;
        }

        #[diagnostic::do_not_recommend]
        impl$(<const $Parameter: char>)? $crate::engine::sequence::Element for $Item$(<$Parameter>)? {
            type ItemValue = $Value;
            type IsOneItem = $crate::engine::boolean::True;
        }

        impl$(<const $Parameter: char>)? $crate::engine::sequence::Sequence<$Value> for $Item$(<$Parameter>)? {
            const ITEM_COUNT: u64 = 1;
            const ITEMS: &'static $crate::engine::sequence_view::SequenceView<$Value> =
                &$crate::engine::sequence_view::SequenceView::Item(Self::VALUE, Self::VALUE.letter() as u32);
        }
    )+};
}

pub(crate) use items;
