//! `maze!`, `include_maze!` and `moves!`.

use std::{array, iter};

use syn::parse::ParseStream;
use syn::{Error, LitStr, Result};
use typewalk_notation::maze::{self, Exit, Options, Sheet, Sides, Tile};
use typewalk_notation::moves;

use crate::grid::{grid, nothing};
use crate::input::{self, Source};
use crate::sequence::{Item, sequence};
use crate::spell::{Type, answer, at, generic, name, number};
use crate::{limits, tables};

pub fn from_literal(input: ParseStream) -> Result<Type> {
    let source = Source::literal(input, r##"maze!("#S.")`; for a file, use `include_maze!"##)?;
    let dedent = source.text.starts_with('\n');
    read(
        &source,
        &Options {
            dedent,
            ..options(input)?
        },
    )
}

pub fn from_file(input: ParseStream) -> Result<Type> {
    let source = Source::file(input, r#"include_maze!("levels/one.txt")"#)?;
    read(&source, &options(input)?)
}

fn options(input: ParseStream) -> Result<Options> {
    let mut options = Options::default();
    let cell = |(row, column): (u32, u32)| (row as usize, column as usize);
    let symbols =
        |name| input::string(input, &format!("{name}: \"#\"")).map(|text| Some(text.value()));
    let names = [
        "start", "goal", "exit", "walls", "floors", "starts", "goals",
    ];
    input::comma_or_end(input)?;
    input::settings(input, &names, &["goal"], |name| {
        match name {
            "start" => options.start = Some(cell(input::pair(input)?)),
            "goal" => {
                let (span, goals) = (input.span(), input::pairs(input)?);
                if goals.is_empty() {
                    return Err(Error::new(
                        span,
                        "the list of goals is empty; for no goal, use `exit: Border`",
                    ));
                }
                options
                    .goals
                    .extend(goals.into_iter().map(|(_, at)| cell(at)));
            }
            "exit" => {
                options.exit = Some(input::word(
                    input,
                    &[("Goal", Exit::Goal), ("Border", Exit::Border)],
                )?);
            }
            "walls" => options.wall_symbols = symbols("walls")?,
            "floors" => options.floor_symbols = symbols("floors")?,
            "starts" => options.start_symbols = symbols("starts")?,
            _ => options.goal_symbols = symbols("goals")?,
        }
        Ok(())
    })?;
    Ok(options)
}

fn read(source: &Source, options: &Options) -> Result<Type> {
    let sheet = maze::read(&source.text, options)
        .map_err(|error| source.refusal(&error))?
        .sheet;
    limits::CELLS.check(sheet.tiles.len(), source.span)?;
    source.track(spell_maze(&sheet))
}

fn spell_maze(sheet: &Sheet) -> Type {
    let (rows, columns) = (number(sheet.rows as u32), number(sheet.columns as u32));
    let Some((row, column)) = sheet.start else {
        return generic("AllCookies", [rows, columns]);
    };
    let mut blocks = Vec::new();
    for band in 0..sheet.rows.div_ceil(8) {
        for place in 0..sheet.columns.div_ceil(8) {
            let rows = array::from_fn(|row| spell_row(sheet, 8 * band + row, 8 * place));
            blocks.push(((band as u32, place as u32), rows));
        }
    }
    let exit = name(if sheet.tiles.contains(&Tile::Goal) {
        "ByGoal"
    } else {
        "ByBorder"
    });
    generic(
        "Board",
        [
            rows,
            columns,
            grid(blocks),
            exit,
            at((row as u32, column as u32)),
        ],
    )
}

/// Up to eight cells of a row, from the column `first`.
fn spell_row(sheet: &Sheet, row: usize, first: usize) -> Type {
    if row >= sheet.rows {
        return nothing();
    }
    let indices = row * sheet.columns + first..row * sheet.columns + sheet.columns.min(first + 8);
    let tiles = &sheet.tiles[indices.clone()];
    if sheet.thin_walls.is_empty() && !tiles.contains(&Tile::Goal) {
        return name(tables::row_shorthand(
            tiles.iter().map(|&tile| tile == Tile::Wall),
        ));
    }
    let cells = indices.map(|index| spell_cell(sheet, index));
    Type::Tuple(cells.chain(iter::repeat_with(nothing)).take(8).collect())
}

fn spell_cell(sheet: &Sheet, index: usize) -> Type {
    let mut cell = name(match sheet.tiles[index] {
        Tile::Floor => "Floor",
        Tile::Wall => "Solid",
        Tile::Goal => "Goal",
    });
    if let Some(&Sides {
        up,
        down,
        left,
        right,
    }) = sheet.thin_walls.get(index)
    {
        cell = generic(
            "Walled",
            [cell, answer(up), answer(down), answer(left), answer(right)],
        );
    }
    generic("All", [cell])
}

pub fn moves(input: ParseStream) -> Result<Type> {
    let span = input.span();
    let items: Vec<Item> = if input.peek(LitStr) {
        let source = Source::literal(input, r#"moves!("DLL")"#)?;
        input::finish(input)?;
        let moves = moves::read(&source.text).map_err(|error| source.refusal(&error))?;
        limits::MOVES.check(moves.len(), span)?;
        moves
            .into_iter()
            .map(|direction| Item::Known(&tables::MOVES, direction as usize))
            .collect()
    } else {
        input::types(
            input,
            &limits::MOVES,
            r#"`moves!("DLL")` or `moves![Down, Left, Left]`"#,
        )?
    };
    Ok(generic("Moves", [sequence(&items)]))
}

pub fn position(input: ParseStream) -> Result<Type> {
    let cell = input::pair(input)?;
    input::finish(input)?;
    Ok(at(cell))
}
