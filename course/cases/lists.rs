//! Checks for the challenges on lists.

use crate::{Random, list, numbers};

pub fn zip(random: &mut Random) -> String {
    let (left, right) = (random.numbers(0, 7, 10), random.numbers(0, 7, 10));
    let pairs = left.iter().zip(&right);
    let pairs = list(pairs.map(|(a, b)| format!("(N{a}, N{b})")));
    format!("Zip<{}, {}> => {pairs}", numbers(&left), numbers(&right))
}

pub fn flatten(random: &mut Random) -> String {
    let mut leaves = Vec::new();
    let nested = nested_list(random, 3, &mut leaves);
    format!("Flatten<{nested}> => {}", numbers(&leaves))
}

fn nested_list(random: &mut Random, depth: usize, leaves: &mut Vec<usize>) -> String {
    list((0..random.below(4)).map(|_| {
        if depth > 0 && random.below(2) == 0 {
            return nested_list(random, depth - 1, leaves);
        }
        let leaf = random.below(10);
        leaves.push(leaf);
        format!("N{leaf}")
    }))
}

pub fn largest(random: &mut Random) -> String {
    let items = random.numbers(1, 5, 10);
    let largest = items.iter().max().unwrap_or(&0);
    format!("Largest<{}> => N{largest}", numbers(&items))
}

pub fn without(random: &mut Random) -> String {
    // With only five different numbers, the unwanted one often occurs more than once.
    let (items, unwanted) = (random.numbers(2, 8, 5), random.below(5));
    let mut kept = items.clone();
    kept.retain(|&item| item != unwanted);
    let (items, kept) = (numbers(&items), numbers(&kept));
    format!("Without<{items}, N{unwanted}> => {kept}")
}

pub fn sorting(random: &mut Random) -> String {
    let items = random.numbers(2, 10, 10);
    let mut sorted = items.clone();
    sorted.sort();
    format!("Sort<{}> => {}", numbers(&items), numbers(&sorted))
}

pub fn brackets(random: &mut Random) -> String {
    // Random text is seldom balanced, so start from balanced text, and break it in
    // half of the checks.
    let mut text = Vec::new();
    for shape in random.numbers(2, 6, 3) {
        let at = random.between(0, text.len());
        text.splice(at..at, [("Open", shape), ("Close", shape)]);
    }
    let at = random.below(text.len() - 1);
    match random.below(6) {
        0 => text.swap(at, at + 1),
        1 => text[at].1 = (text[at].1 + 1) % 3,
        2 => _ = text.remove(at),
        _ => {}
    }

    let mut open = Vec::new();
    let all_match = text.iter().all(|&(side, shape)| {
        if side == "Close" {
            return open.pop() == Some(shape);
        }
        open.push(shape);
        true
    });
    let balanced = all_match && open.is_empty();

    let name =
        |&(side, shape): &(&str, usize)| format!("{side}<{}>", ["Round", "Square", "Curly"][shape]);
    let expected = if balanced { "True" } else { "False" };
    format!("Balanced<{}> => {expected}", list(text.iter().map(name)))
}
