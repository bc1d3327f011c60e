//! The search's queue. Nothing is ever removed from it, so it also holds the way back.
//!
//! Visit number 0 is in slot 0 of a table, and so on. To spare the compiler the whole way down for
//! each, the newest visits wait in a *page* of sixteen, which goes into the table when it is full.

use core::marker::PhantomData;

use super::graph::Node;
use super::path::{Came, Visit};
use super::slot::{AA, FirstSlot, Slot, Stride};
use super::table::{Entry, Table};
use crate::engine::boolean::{And, Bool};
use crate::engine::kinds::IfTable;
use crate::engine::sequence::Nil;

pub trait Queue {
    /// The visit whose turn it is. `Old` has the pages of earlier batches.
    type Front<Old: Table>: Visit;
    type Back: Visit;
    /// Whether those two are the same.
    type IsOnLast: Bool;
    /// Whether every slot is taken.
    type IsFull: Bool;

    /// The queue with the next visit at its front.
    type Popped: Queue;
    /// The queue with a visit to `N` at its back, which the move `M` made from its front.
    type Pushed<N: Node, M>: Queue;

    /// The full pages.
    type Pages: Table;
    type WithPages<T: Table>: Queue;
    /// Every visit.
    type All: Table;
}

/// `Front` and `Back` are slots, and `Page` is the one that `Back` is on.
pub struct Paged<Pages, Page, Front, Back>(PhantomData<(Pages, Page, Front, Back)>);

/// The queue that has only the start `N`.
pub type QueueOf<N> = Paged<Nil, <AA as Stride>::With<Nil, Leaf<N>>, FirstSlot, FirstSlot>;

impl<Pages: Table, Page: Table, Front: Slot, Back: Slot> Queue for Paged<Pages, Page, Front, Back> {
    type Front<Old: Table> = VisitOn<
        IfTable<
            Front::SharesPage<Back>,
            Page,
            <Front::PageIn<Pages> as Table>::Merged<Front::PageIn<Old>>,
        >,
        Front,
    >;
    type Back = VisitOn<Page, Back>;
    type IsOnLast = And<Front::SharesPage<Back>, <Front::Last as Stride>::Is<Back::Last>>;
    type IsFull = Back::IsLast;

    type Popped = Paged<Pages, Page, Front::Next, Back>;
    type Pushed<N: Node, M> = Paged<
        // Putting `Nil` there changes nothing, and the compiler remembers that it does not.
        Back::WithPage<Pages, IfTable<EndsPage<Back>, Page, Nil>>,
        <<Back::Last as Stride>::Next as Stride>::With<
            IfTable<EndsPage<Back>, Nil, Page>,
            Leaf<Came<N, M, Front>>,
        >,
        Front,
        Back::Next,
    >;

    type Pages = Pages;
    type WithPages<T: Table> = Paged<T, Page, Front, Back>;
    type All = Back::WithPage<Pages, Page>;
}

type EndsPage<S> = <<S as Slot>::Last as Stride>::IsLast;
type VisitOn<Page, S> = <<<S as Slot>::Last as Stride>::Of<Page> as Table>::First;
type Leaf<V> = Entry<V, Nil>;
