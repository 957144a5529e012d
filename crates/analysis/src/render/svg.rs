//! A board as SVG, in the web board's colours.
//!
//! It has no ids and no style sheet, so that many pictures can share a page, and none of the
//! caller's text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};

use sixfold_rules::{Cell, Content, Family, Resolved, Side};

/// Neighbours are this far apart, which leaves whole numbers exact enough for all else.
const UNIT: f64 = 100.0;
const MARGIN: f64 = 75.0;
const PIXELS_A_CELL: f64 = 48.0;
const MOST_PIXELS: f64 = 720.0;
const HEXAGON: &str = "m0-55 48 27v56l-48 27-48-27v-56z";
const SQUARE: &str = "m-48-48h96v96h-96z";
const MARK: &str = "#1668d6";
const SIDES: [&str; 2] = ["first", "second"];

struct Palette {
    slab: &'static str,
    tile: &'static str,
    last_move: &'static str,
    name: &'static str,
    stones: [&'static str; 2],
}

const FLIP: Palette = Palette {
    slab: "#3f5566",
    tile: "#c4d2db",
    last_move: "#e9dfa0",
    name: "#4c6273",
    stones: ["#bd2438", "#ffffff"],
};
const GROW: Palette = Palette {
    slab: "#b58a4e",
    tile: "#e6c88f",
    last_move: "#f7e7b4",
    name: "#7a5a2b",
    stones: ["#ffffff", "#14171a"],
};

pub struct Picture {
    pub board: Resolved,
    pub rings: BTreeSet<Cell>,
    pub arrows: BTreeSet<(Cell, Cell)>,
    /// The chance that the first player owns a cell.
    pub ownership: BTreeMap<Cell, f64>,
}

impl Display for Picture {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let position = &self.board.position;
        self.open(f)?;
        for cell in position.shape().cells().filter(|&it| position.content(it) != Content::Hole) {
            self.tile(f, cell)?;
            self.stone(f, cell)?;
            self.owner(f, cell)?;
        }
        writeln!(f, r#"<g fill="none" stroke="{MARK}" stroke-width="9" stroke-linecap="round">"#)?;
        for (x, y) in self.rings.iter().map(|&cell| self.centre(cell)) {
            writeln!(f, r#"<circle class="ring" cx="{x}" cy="{y}" r="41"/>"#)?;
        }
        self.arrows.iter().try_for_each(|&(from, to)| self.arrow(f, from, to))?;
        writeln!(f, "</g>\n</svg>")
    }
}

impl Picture {
    fn palette(&self) -> &Palette {
        if self.board.position.game().family() == Family::Flip { &FLIP } else { &GROW }
    }

    fn centre(&self, cell: Cell) -> (f64, f64) {
        let (x, y) = self.board.position.shape().centre(cell).unwrap_or_default();
        ((MARGIN + UNIT * x).round(), (MARGIN + UNIT * y).round())
    }

    fn open(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (position, Palette { slab, .. }) = (&self.board.position, self.palette());
        let centres = position.shape().cells().map(|cell| self.centre(cell));
        let (right, bottom) = centres.fold((0.0, 0.0), |(a, b), (x, y)| (x.max(a), y.max(b)));
        let (width, height) = (right + MARGIN, bottom + MARGIN);
        let scale = (PIXELS_A_CELL / UNIT).min(MOST_PIXELS / width);
        let [wide, high] = [width, height].map(|length| (length * scale).round());
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" text-anchor="middle">"#
        )?;
        writeln!(f, "<title>{}: {position}</title>", position.game())?;
        writeln!(f, r#"<rect width="{width}" height="{height}" rx="24" fill="{slab}"/>"#)
    }

    fn tile(&self, f: &mut Formatter<'_>, cell: Cell) -> fmt::Result {
        let (Resolved { position, moves, .. }, palette) = (&self.board, self.palette());
        let is_last = moves.last().is_some_and(|last| last.targets().any(|target| target == cell));
        let fill = if is_last { palette.last_move } else { palette.tile };
        let outline = if position.shape().is_hex() { HEXAGON } else { SQUARE };
        let (x, y) = self.centre(cell);
        writeln!(f, r#"<path class="cell" d="M{x} {y}{outline}" fill="{fill}"/>"#)
    }

    /// A vacant cell shows its name instead, below the place of its owner if there are owners.
    fn stone(&self, f: &mut Formatter<'_>, cell: Cell) -> fmt::Result {
        let (Resolved { position, pending, notation, .. }, (x, y)) =
            (&self.board, self.centre(cell));
        let (side, pale) = match position.content(cell) {
            Content::Stone(side) => (side, r#"""#),
            _ if pending.contains(&cell) => (position.turn(), r#" pending" opacity="0.55""#),
            _ => {
                let (name, fill) =
                    (notation.write_cell(position.shape(), cell), self.palette().name);
                let (y, size) =
                    if self.ownership.is_empty() { (y + 10.0, 28) } else { (y + 40.0, 18) };
                return writeln!(
                    f,
                    r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{name}</text>"#
                );
            }
        };
        let (class, fill) = (SIDES[side.index()], self.palette().stones[side.index()]);
        writeln!(
            f,
            r##"<circle class="stone {class}{pale} cx="{x}" cy="{y}" r="38" fill="{fill}" stroke="#14171a" stroke-opacity="0.5" stroke-width="2"/>"##
        )
    }

    /// Its area grows with the certainty.
    fn owner(&self, f: &mut Formatter<'_>, cell: Cell) -> fmt::Result {
        let Some(&first_owns) = self.ownership.get(&cell) else { return Ok(()) };
        let side = if first_owns >= 0.5 { Side::First } else { Side::Second };
        let (class, fill) = (SIDES[side.index()], self.palette().stones[side.index()]);
        let half = (23.0 * (2.0 * first_owns - 1.0).abs().sqrt()).round();
        let ((x, y), length) = (self.centre(cell), 2.0 * half);
        let (x, y) = (x - half, y - half);
        writeln!(
            f,
            r#"<rect class="owner {class}" x="{x}" y="{y}" width="{length}" height="{length}" fill="{fill}"/>"#
        )
    }

    /// From the centre of one cell to the ring of another.
    fn arrow(&self, f: &mut Formatter<'_>, from: Cell, to: Cell) -> fmt::Result {
        let ((x, y), (to_x, to_y)) = (self.centre(from), self.centre(to));
        let (right, down) = (to_x - x, to_y - y);
        let length = (right * right + down * down).sqrt();
        let (cos, sin, tip) = (right / length, down / length, (length - 50.0).round());
        writeln!(
            f,
            r#"<path class="arrow" d="M0 0H{tip}m-24-18 24 18-24 18" stroke-linejoin="round" transform="matrix({cos:.3} {sin:.3} {:.3} {cos:.3} {x} {y})"/>"#,
            -sin
        )
    }
}
