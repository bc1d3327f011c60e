//! `maze!`, `include_maze!` and `moves!`.

use proc_macro2::TokenStream;
use syn::parse::ParseStream;
use syn::{LitStr, Result};
use typewalk_notation::maze::{self, Exit, Options, Sheet, Sides, Tile};
use typewalk_notation::moves;

use crate::input::{self, Source};
use crate::sequence::Item;
use crate::spell::Speller;
use crate::{limits, tables};

pub fn from_literal(speller: &Speller, input: ParseStream) -> Result<TokenStream> {
    let source = Source::literal(input, r##"maze!("#S.")"##)?;
    let dedent = source.text.starts_with('\n');
    read(
        speller,
        &source,
        &Options {
            dedent,
            ..options(input)?
        },
    )
}

pub fn from_file(speller: &Speller, input: ParseStream) -> Result<TokenStream> {
    let source = Source::file(input, r#"include_maze!("levels/one.txt")"#)?;
    read(speller, &source, &options(input)?)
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
            "goal" => options
                .goals
                .extend(input::pairs(input)?.into_iter().map(|(_, at)| cell(at))),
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

fn read(speller: &Speller, source: &Source, options: &Options) -> Result<TokenStream> {
    let sheet = maze::read(&source.text, options)
        .map_err(|error| source.refusal(&error))?
        .sheet;
    limits::CELLS.check(sheet.tiles.len(), source.span)?;
    source.track(speller, spell_maze(speller, &sheet))
}

fn spell_maze(speller: &Speller, sheet: &Sheet) -> TokenStream {
    let (rows, columns) = (
        speller.number(sheet.rows as u32),
        speller.number(sheet.columns as u32),
    );
    let Some((row, column)) = sheet.start else {
        return speller.generic("AllCookies", [rows, columns]);
    };
    let row_starts: Vec<(u32, usize)> = (0..)
        .zip((0..sheet.tiles.len()).step_by(sheet.columns))
        .collect();
    let grid = speller.grid(&row_starts, |first| {
        let cells: Vec<(u32, usize)> = (0..).zip(first..first + sheet.columns).collect();
        speller.trie(&cells, &|cells| spell_cells(speller, sheet, cells))
    });
    let exit = speller.name(if sheet.tiles.contains(&Tile::Goal) {
        "ByGoal"
    } else {
        "ByBorder"
    });
    speller.generic(
        "Board",
        [
            rows,
            columns,
            grid,
            exit,
            speller.at((row as u32, column as u32)),
        ],
    )
}

/// Spells cells, given by their indices in the sheet, if they need no fork.
fn spell_cells(speller: &Speller, sheet: &Sheet, cells: &[(u32, usize)]) -> Option<TokenStream> {
    let mut tiles = cells.iter().map(|&(_, index)| sheet.tiles[index]);
    let is_short = cells.len() <= tables::CELLS_IN_A_SHORTHAND && sheet.thin_walls.is_empty();
    if is_short && tiles.clone().all(|tile| tile != Tile::Goal) {
        return Some(speller.name(&tables::cells_shorthand(
            tiles.map(|tile| tile == Tile::Wall),
        )));
    }
    let &[(_, index)] = cells else { return None };
    let mut cell = speller.name(match tiles.next()? {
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
        let sides = [up, down, left, right].map(|wall| speller.answer(wall));
        cell = speller.generic("Walled", [cell].into_iter().chain(sides));
    }
    Some(speller.generic("Spot", [cell]))
}

pub fn moves(speller: &Speller, input: ParseStream) -> Result<TokenStream> {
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
    Ok(speller.generic("Moves", [speller.sequence(&items)]))
}

pub fn position(speller: &Speller, input: ParseStream) -> Result<TokenStream> {
    let at = input::pair(input)?;
    input::finish(input)?;
    Ok(speller.at(at))
}
