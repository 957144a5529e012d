//! Turning and mirroring boards.

use std::sync::LazyLock;

use sixfold_rules::flip::{Action, Bitboard, Board, Geometry, Hex, Point, Square};

/// One of a board's 8 or 12 symmetries, as the image of each point.
pub struct Symmetry([Point; 64]);

impl Symmetry {
    /// Every symmetry of a board, the identity first.
    pub fn all<G: Geometry>() -> &'static [Self] {
        static HEX: LazyLock<Vec<Symmetry>> = LazyLock::new(Symmetry::list::<Hex>);
        static SQUARE: LazyLock<Vec<Symmetry>> = LazyLock::new(Symmetry::list::<Square>);
        if G::SHAPE.is_hex() { &HEX } else { &SQUARE }
    }

    /// Points off the board stay where they are, and so a pass stays a pass.
    fn list<G: Geometry>() -> Vec<Self> {
        let image = |index: usize, number| {
            let point = Point::new(index as u32);
            let cell = G::CELLS.contains(point).then(|| G::cell(point));
            cell.and_then(|cell| G::point(G::SHAPE.transform(cell, number)?)).unwrap_or(point)
        };
        let symmetry = |number| Self(std::array::from_fn(|index| image(index, number)));
        (0..G::SHAPE.symmetries()).map(symmetry).collect()
    }

    /// The image of a set of points.
    pub fn set(&self, set: Bitboard) -> Bitboard {
        set.map(|point| self.0[point.index()]).collect()
    }

    /// The image of an action.
    pub fn action(&self, action: Action) -> Action {
        Action::jump(self.0[action.from().index()], self.0[action.to().index()])
    }

    /// The board whose image is `board`.
    fn undo<G: Geometry>(&self, board: &Board<G>) -> Board<G> {
        let origin =
            |set: Bitboard| G::CELLS.filter(|point| set.contains(self.0[point.index()])).collect();
        let sets = [board.ours(), board.theirs(), board.vacant()].map(origin);
        Board::new(sets, board.turn(), board.blocked()).with_quiet_plies(board.quiet_plies().into())
    }

    fn preserves<G: Geometry>(&self, board: &Board<G>) -> bool {
        let keeps = |set: Bitboard| { set }.all(|point| set.contains(self.0[point.index()]));
        [board.ours(), board.theirs(), board.vacant()].into_iter().all(keeps)
    }
}

/// The board that is searched, and the way back from its moves to those that the caller sees.
///
/// A seed turns the board. Where the position is symmetric, one move stands for its mirror images.
pub struct View<G> {
    pub board: Board<G>,
    turn_back: &'static Symmetry,
    /// The symmetries that leave the board as it is.
    mirrors: Vec<&'static Symmetry>,
}

impl<G: Geometry> View<G> {
    pub fn new(asked: &Board<G>, seed: u64) -> Self {
        let symmetries = Symmetry::all::<G>();
        let turn_back = &symmetries[(seed % symmetries.len() as u64) as usize];
        let board = turn_back.undo(asked);
        let mirrors = symmetries.iter().filter(|mirror| mirror.preserves(&board)).collect();
        Self { board, turn_back, mirrors }
    }

    /// Whether an action is the one among its mirror images that is searched.
    pub fn is_searched(&self, action: Action) -> bool {
        self.mirrors.iter().all(|mirror| mirror.action(action).index() >= action.index())
    }

    /// What a line stands for on the caller's board: one line for each different first move.
    pub fn images(&self, line: &[Action]) -> Vec<Vec<Action>> {
        let mut images: Vec<Vec<Action>> = Vec::new();
        for mirror in &self.mirrors {
            let image: Vec<_> =
                line.iter().map(|&action| self.turn_back.action(mirror.action(action))).collect();
            if images.iter().all(|other| other[0] != image[0]) {
                images.push(image);
            }
        }
        images
    }
}
