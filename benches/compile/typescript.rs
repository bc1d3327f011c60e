//! The same walks in TypeScript 7's type checker.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use typewalk_testkit::{Grid, project_root};

use crate::SCRATCH;
use crate::measure::Job;
use crate::rust::walked;

/// Calls TypeScript's native binary, without the start-up of its Node.js wrapper.
pub struct Compiler {
    tsc: PathBuf,
    folder: PathBuf,
}

fn matrix(grid: &Grid) -> String {
    format!("{:?}", grid.0)
}

/// A line that checks only if the two types are the same.
fn claim(left: &str, right: &str) -> String {
    format!("export const same: [{left}, {right}] extends [{right}, {left}] ? true : false = true;")
}

/// For each index of a square grid, the one before it and the one after it.
fn neighbours(grid: &Grid) -> (Vec<String>, Vec<String>) {
    let indices = (0..grid.0.len()).map(|index| index.to_string());
    let padded = Vec::from_iter(
        ["'out'".into()]
            .into_iter()
            .chain(indices)
            .chain(["'out'".into()]),
    );
    (padded[..grid.0.len()].to_vec(), padded[2..].to_vec())
}

impl Compiler {
    /// Installs the version in `benches/typescript/package.json`, if there is an `npm`.
    pub fn install() -> Option<Self> {
        let folder = Path::new(SCRATCH).join("typescript");
        fs::create_dir_all(&folder).unwrap();
        fs::copy(
            project_root().join("benches/typescript/package.json"),
            folder.join("package.json"),
        )
        .unwrap();
        let npm = Command::new("npm")
            .args(["install", "--silent", "--omit=dev"])
            .current_dir(&folder)
            .status();
        assert!(npm.ok()?.success(), "npm cannot install TypeScript");
        let platforms = fs::read_dir(folder.join("node_modules/@typescript")).unwrap();
        let tsc = platforms
            .map(|platform| platform.unwrap().path().join("lib/tsc"))
            .find(|tsc| tsc.exists());
        Some(Self {
            tsc: tsc.expect("a native tsc"),
            folder,
        })
    }

    fn check(&self, design: &str, lines: &[String]) -> Job {
        let engine =
            fs::read_to_string(project_root().join("benches/typescript").join(design)).unwrap();
        fs::write(self.folder.join(design), engine + &lines.join("\n")).unwrap();
        let command = [
            self.tsc.to_str().unwrap(),
            "--noEmit",
            "--strict",
            "--skipLibCheck",
            "--lib",
            "es5",
            design,
        ];
        Job {
            command: command.map(String::from).into(),
            folder: self.folder.clone(),
            ..Job::default()
        }
    }

    pub fn rebuild(&self, grid: &Grid, moves: &str) -> Job {
        let (before, after) = neighbours(grid);
        let table = Vec::from_iter(
            before
                .iter()
                .zip(&after)
                .map(|(before, after)| format!("[{before}, {after}]")),
        );
        let mut lines = vec![format!(
            "type N = [{}];\ntype M0 = {};",
            table.join(", "),
            matrix(grid)
        )];
        lines.extend(
            (0..)
                .zip(moves.chars())
                .map(|(done, way)| format!("type M{} = Move<M{done}, '{way}', N>;", done + 1)),
        );
        let end = grid
            .clone()
            .with(grid.find('S')[0], '.')
            .with(walked(grid, moves).position().unwrap(), 'S');
        lines.extend([
            format!("type End = {};", matrix(&end)),
            claim(&format!("M{}", moves.len()), "End"),
        ]);
        self.check("rebuild.ts", &lines)
    }

    pub fn position(&self, grid: &Grid, moves: &str) -> Job {
        let pair = |(row, column): (usize, usize)| format!("[{row}, {column}]");
        let (before, after) = neighbours(grid);
        let (cells, before, after) = (matrix(grid), before.join(", "), after.join(", "));
        let mut lines = vec![
            format!(
                "export interface Given {{ grid: {cells}; before: [{before}]; after: [{after}] }}"
            ),
            format!("type P0 = {};", pair(grid.find('S')[0])),
        ];
        // TypeScript limits the depth of a recursion, so the route goes in stretches.
        let stretches = Vec::from_iter(moves.as_bytes().chunks(250).map(String::from_utf8_lossy));
        lines.extend(
            (0..)
                .zip(&stretches)
                .map(|(done, stretch)| format!("type P{} = Walk<P{done}, '{stretch}'>;", done + 1)),
        );
        lines.push(claim(
            &format!("P{}", stretches.len()),
            &pair(walked(grid, moves).position().unwrap()),
        ));
        self.check("position.ts", &lines)
    }
}
