//! Random games, against a plain search that shares nothing with the library.

use std::collections::{HashMap, VecDeque};

use typewalk_testkit::Inputs;

use crate::Comparison;

/// Each state has the fields A and B, which are numbers below this, and the bool C.
const BOUND: usize = 6;
type State = (usize, [usize; 3]);

/// An expression over a state's fields, as a type and as a function. A bool is 0 or 1.
struct Term(String, Box<dyn Fn([usize; 3]) -> usize>);

fn call(name: &str, arguments: Vec<Term>, function: fn(&[usize]) -> usize) -> Term {
    let spelled = Vec::from_iter(arguments.iter().map(|term| term.0.as_str())).join(", ");
    let value = move |fields| function(&Vec::from_iter(arguments.iter().map(|it| it.1(fields))));
    Term(format!("{name}<{spelled}>"), Box::new(value))
}

fn number(inputs: &mut Inputs, depth: usize) -> Term {
    let choice = inputs.number(0..=if depth == 0 { 2 } else { 6 });
    let mut pair = || vec![number(inputs, depth - 1), number(inputs, depth - 1)];
    match choice {
        0 | 1 => Term(["A", "B"][choice].into(), Box::new(move |it| it[choice])),
        2 => {
            let value = inputs.number(1..=3);
            Term(format!("U{value}"), Box::new(move |_| value))
        }
        3 | 4 => call("Sum", pair(), |it| (it[0] + it[1]) % BOUND),
        5 => call("Minus", pair(), |it| it[0].saturating_sub(it[1])),
        _ => {
            let mut arguments = pair();
            arguments.insert(0, boolean(inputs, depth - 1));
            call("IfNumber", arguments, |it| it[2 - it[0]])
        }
    }
}

fn boolean(inputs: &mut Inputs, depth: usize) -> Term {
    let choice = inputs.number(0..=if depth == 0 { 2 } else { 6 });
    let mut pair = |of: fn(&mut Inputs, usize) -> Term| {
        vec![(); 2]
            .into_iter()
            .map(|()| of(inputs, depth.saturating_sub(1)))
            .collect()
    };
    match choice {
        0 => Term("C".into(), Box::new(|it| it[2])),
        1 => call("Less", pair(number), |it| usize::from(it[0] < it[1])),
        2 => call("Equal", pair(number), |it| usize::from(it[0] == it[1])),
        3 => call("And", pair(boolean), |it| it[0] & it[1]),
        4 => call("Or", pair(boolean), |it| it[0] | it[1]),
        5 => call("Xor", pair(boolean), |it| it[0] ^ it[1]),
        _ => call("Not", vec![boolean(inputs, depth - 1)], |it| 1 - it[0]),
    }
}

/// Unless `refused` holds, the move `step` leads to the state `to` with these fields.
struct Rule {
    step: usize,
    refused: Term,
    to: usize,
    fields: [Term; 3],
}

/// The rules of each state, in the order in which it lists them.
struct Game(Vec<Vec<Rule>>);

const MOVES: usize = 7;

impl Game {
    fn random(inputs: &mut Inputs) -> Self {
        let states = inputs.number(1..=3);
        let mut rules = |_| {
            let (first, count) = (inputs.number(0..=MOVES), inputs.number(2..=MOVES));
            let rule = |index| Rule {
                step: (first + 3 * index) % MOVES,
                refused: boolean(inputs, 1),
                to: inputs.number(0..=states - 1),
                fields: [number(inputs, 2), number(inputs, 1), boolean(inputs, 1)],
            };
            Vec::from_iter((0..count).map(rule))
        };
        Self(Vec::from_iter((0..states).map(&mut rules)))
    }

    fn spell(&self) -> String {
        let (mut states, mut impls) = (String::new(), String::new());
        for (state, rules) in self.0.iter().enumerate() {
            let listed = String::from_iter(rules.iter().map(|rule| format!("M{},", rule.step)));
            states += &format!("S{state}<A: Number, B: Number, C: Bool> => [{listed}],");
            for rule in rules {
                let (refused, [a, b, c]) =
                    (&rule.refused.0, rule.fields.each_ref().map(|it| &it.0));
                impls += &format!(
                    "impl<A: Number, B: Number, C: Bool> Rule<M{}> for S{state}<A, B, C> {{
                        type Next = If<{refused}, Refused<No>, S{}<{a}, {b}, {c}>>;
                    }}\n",
                    rule.step, rule.to
                );
            }
        }
        let moves = String::from_iter((0..MOVES).map(|step| format!("M{step},")));
        format!(
            "pub use typewalk::{{game::*, typenum::consts::*}};
            type Sum<X, Y> = Wrapped<Plus<X, Y>>;
            type Wrapped<N> = IfNumber<Less<N, U{BOUND}>, N, Minus<N, U{BOUND}>>;
            game! {{ moves Input {{ {moves} }} states {{ {states} Nowhere => [] }} refusals {{ No => \"no\" }} }}
            {impls}"
        )
    }

    fn open_moves(&self, (state, fields): State) -> impl Iterator<Item = (usize, State)> {
        let rules = self.0[state].iter();
        let open = rules.filter(move |rule| rule.refused.1(fields) == 0);
        open.map(move |rule| {
            (
                rule.step,
                (rule.to, rule.fields.each_ref().map(|it| it.1(fields))),
            )
        })
    }

    /// Each state that can be reached, with the first of the shortest ways there, in the order found.
    fn search(&self, start: State) -> Vec<(State, Vec<usize>)> {
        let (mut ways, mut found) = (HashMap::from([(start, vec![])]), Vec::new());
        let mut queue = VecDeque::from([start]);
        while let Some(state) = queue.pop_front() {
            let way = ways[&state].clone();
            for (step, next) in self.open_moves(state) {
                ways.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    [&way[..], &[step]].concat()
                });
            }
            found.push((state, way));
        }
        found
    }
}

const START: State = (0, [1, 0, 0]);

fn spell((state, [a, b, c]): State) -> String {
    format!("S{state}<U{a}, U{b}, {}>", ["False", "True"][c])
}

fn name((state, [a, b, c]): State) -> String {
    format!("S{state}<A: {a}, B: {b}, C: {}>", ["False", "True"][c])
}

fn list(steps: &[usize], prefix: &str) -> String {
    Vec::from_iter(steps.iter().map(|step| format!("{prefix}M{step}"))).join(", ")
}

#[test]
fn random_games_agree_with_a_plain_search() {
    compare_random_games(12, 2);
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn more_random_games_agree_with_a_plain_search() {
    compare_random_games(8, 8);
}

fn compare_random_games(seed: u64, games: usize) {
    let (mut inputs, mut comparison) = (Inputs::new(seed), Comparison::default());
    let (start, mut most_states) = (spell(START), 0);
    for index in 0..games {
        let game = Game::random(&mut inputs);
        comparison.items += &format!("mod game{index} {{ {} }}\n", game.spell());
        let mut expect = |expression: String, value: String| {
            comparison.expect(format!("{{ use game{index}::*; {expression} }}"), value);
        };

        let found = game.search(START);
        most_states = most_states.max(found.len());
        let text = format!("engine::check_reachable::<{start}, Nowhere>().unwrap()");
        let count = format!(
            "{text}.as_str().lines().nth(2).unwrap().split(' ').nth(4).unwrap().to_owned()"
        );
        expect(count, found.len().to_string());

        let (goal, way) = &found[inputs.number(found.len() / 2..=found.len() - 1)];
        let shortest = format!("to_array!(Shortest<{start}, {}>)", spell(*goal));
        expect(
            format!("format!(\"{{:?}}\", {shortest})"),
            format!("[{}]", list(way, "")),
        );

        // A machine passes over a refused move, and a proof stops at the first.
        let steps = Vec::from_iter((0..40).map(|_| inputs.number(0..=MOVES - 1)));
        let (mut state, mut log, mut first_refusal) = (START, String::new(), None);
        for (number, &step) in (1..).zip(&steps) {
            match game.open_moves(state).find(|&(open, _)| open == step) {
                Some((_, next)) => state = next,
                None => first_refusal = first_refusal.or(Some(format!("step {number} (M{step})"))),
            }
            log += &name(state);
        }
        let played = format!(
            "let mut machine = Machine::of::<{start}>();
            [{}].map(|step| {{ machine.play(step); machine.to_string() }}).concat()",
            list(&steps, "Input::")
        );
        expect(played, log);
        let proof = format!(
            "engine::check_play::<{start}, steps![{}]>()",
            list(&steps, "")
        );
        let headline = format!("headline!({proof}).split(\" is \").next().unwrap().to_owned()");
        expect(headline, first_refusal.unwrap_or("proved".into()));
    }
    assert!(most_states > 64, "no search has a second batch");
    comparison.run(&format!("random_games_{seed}"));
}
