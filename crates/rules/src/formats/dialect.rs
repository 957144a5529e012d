//! The letters that other programs use in an Ataxx FEN.

/// Whose letters a FEN has. Each gives `b` another meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// Sixfold's own, and libataxx's.
    #[default]
    Usual,
    /// pychess and Fairy-Stockfish: `P` and `w` are x, `p` and `b` are o, and `*` is a hole.
    Fairy,
    /// bulletformat: `r` is x and `b` is o.
    RedBlue,
}

impl Dialect {
    /// Tells by the rows and the side to move, with or without the fields after them.
    pub fn of(position: &str) -> Self {
        let mut fields = position.split_whitespace();
        let (rows, side) = (fields.next().unwrap_or_default(), fields.next());
        let has_only = |letters: &str| {
            rows.chars().all(|c| c.is_ascii_digit() || c == '/' || letters.contains(c))
        };
        if has_only("Pp*[]") && rows.contains(['P', 'p', '*']) {
            Self::Fairy
        } else if has_only("rb-") && (rows.contains('r') || side == Some("r")) {
            Self::RedBlue
        } else {
            Self::Usual
        }
    }

    /// The rows in Sixfold's letters. Fairy-Stockfish may follow them with the stones in hand.
    pub fn rows(self, rows: &str) -> String {
        let (board, theirs) = match self {
            Self::Usual => return rows.to_owned(),
            Self::Fairy => (rows.split('[').next().unwrap_or_default(), ['P', 'p', '*']),
            Self::RedBlue => (rows, ['r', 'b', '-']),
        };
        let ours = |c| theirs.iter().position(|&letter| letter == c).map(|at| ['x', 'o', '-'][at]);
        board.chars().map(|c| ours(c).unwrap_or(c)).collect()
    }

    /// Sixfold's letter for a side that has another name here.
    pub fn side(self, name: &str) -> &str {
        let is = |known: [&str; 2]| known.iter().any(|known| known.eq_ignore_ascii_case(name));
        match self {
            Self::Fairy if is(["w", "white"]) => "x",
            Self::Fairy if is(["b", "black"]) => "o",
            Self::RedBlue if is(["r", "red"]) => "x",
            Self::RedBlue if is(["b", "blue"]) => "o",
            _ => name,
        }
    }

    /// The fields after the side, without chess's castling rights and en passant cell.
    pub fn counters<'a>(self, fields: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
        fields.skip_while(|&field| self == Self::Fairy && field == "-").collect()
    }
}
