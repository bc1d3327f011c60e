//! The search's queue. Visits are never removed from it, so the path to a goal can be read from it
//! afterwards.
//!
//! Visit number 0 is in slot 0 of a table, and so on. Going down all the table's levels for each
//! visit would be slow. So the newest visits are kept in a *page* of sixteen, which is added to the
//! table when it is full.

use core::marker::PhantomData;

use super::graph::Node;
use super::path::{Came, Visit};
use super::slot::{AA, FirstSlot, Slot, Stride};
use super::table::{Entry, Table};
use crate::engine::boolean::{And, Bool};
use crate::engine::kinds::IfTable;
use crate::engine::sequence::Nil;

pub trait Queue {
    /// The visit whose moves the search follows next. `Old` holds the pages of earlier batches.
    type Front<Old: Table>: Visit;
    type Back: Visit;
    /// Whether `Front` and `Back` are the same visit.
    type IsOnLast: Bool;
    /// Whether every slot is taken.
    type IsFull: Bool;

    /// The queue with the next visit at its front.
    type Popped: Queue;
    /// The queue with a visit to `N` added at its back. The move `M` led to `N` from the visit at
    /// the front.
    type Pushed<N: Node, M>: Queue;

    /// The full pages.
    type Pages: Table;
    type WithPages<T: Table>: Queue;
    /// Every visit.
    type All: Table;
}

/// A queue whose first and last visits are in the slots `Front` and `Back`. `Page` is the page that
/// contains `Back`, and `Pages` holds the full pages.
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
        // If the page is not full, this stores `Nil` in its place. That changes nothing, and the
        // compiler has that result in its cache.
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
