//! `Render`: a position as a picture.

mod svg;

use std::collections::{BTreeMap, BTreeSet};

use sixfold_proto::v1::{self, RenderRequest, RenderResponse};
use sixfold_rules::{Cell, Error, ErrorKind, Move, Resolved};

use self::svg::Picture;
use crate::{Caps, Reason, Refusal, resolve};

/// Checks a setup and draws the position that it leads to, with marks and ownership.
pub fn render(request: RenderRequest, caps: &Caps) -> Result<RenderResponse, Refusal> {
    let board = resolve(request.setup.unwrap_or_default(), caps)?;
    caps.check_moves("marks", &request.marks)?;
    let (mut rings, mut arrows) = (BTreeSet::new(), BTreeSet::new());
    for (index, mark) in request.marks.iter().enumerate() {
        let refuse = |error| Refusal::from_rules(&format!("marks[{index}]"), error);
        // One cell may be marked whether or not it is a legal move.
        if mark.trim().parse::<Cell>().is_ok() {
            rings.insert(cell(&board, mark).map_err(refuse)?);
            continue;
        }
        let chosen = board.notation.parse_move(&board.position, mark).map_err(refuse)?;
        rings.extend(chosen.targets());
        if let Move::Jump { from, to } = chosen {
            arrows.insert((from, to));
        }
    }
    let ownership = ownership(&board, &request.ownership)?;
    Ok(RenderResponse { svg: Picture { board, rings, arrows, ownership }.to_string() })
}

fn ownership(board: &Resolved, given: &[v1::Ownership]) -> Result<BTreeMap<Cell, f64>, Refusal> {
    let chance = |(index, owner): (usize, &v1::Ownership)| {
        let field = |name| format!("ownership[{index}].{name}");
        let cell =
            cell(board, &owner.cell).map_err(|it| Refusal::from_rules(&field("cell"), it))?;
        let chance = owner.first_owns.filter(|chance| (0.0..=1.0).contains(chance));
        let refuse = || Refusal::new(Reason::BadSetup, field("first_owns"), "expected 0 to 1");
        Ok((cell, chance.ok_or_else(refuse)?))
    };
    given.iter().enumerate().map(chance).collect()
}

fn cell(board: &Resolved, name: &str) -> Result<Cell, Error> {
    let shape = board.position.shape();
    let cell = board.notation.parse_cell(shape, name.trim())?;
    let off_board =
        || Error::new(ErrorKind::BadSetup, format!("{cell} is not on the {shape} board"));
    shape.locate(cell).map(|_| cell).ok_or_else(off_board)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    fn svg(request: Value) -> Result<String, Refusal> {
        render(from_value(request).unwrap(), &Caps::default()).map(|reply| reply.svg)
    }

    fn count(svg: &str, class: &str) -> usize {
        svg.matches(&format!("class=\"{class}\"")).count()
    }

    #[test]
    fn every_cell_stone_and_mark_is_drawn_once() {
        let setup = json!({"layout": "classic", "moves": ["a2"]});
        let flip = svg(json!({"setup": setup, "marks": ["a5c5", "c5", "e5"]})).unwrap();
        let classes = ["cell", "stone first", "stone second", "ring", "arrow"];
        assert_eq!(classes.map(|class| count(&flip, class)), [58, 4, 3, 2, 1]);

        let ownership = json!([{"cell": "a1", "firstOwns": 0.9}, {"cell": "c3", "firstOwns": 0}]);
        let setup = json!({"game": "symple", "size": 3, "pending": ["b2"]});
        let grow = svg(json!({"setup": setup, "ownership": ownership})).unwrap();
        let classes = ["cell", "stone first pending", "owner first", "owner second"];
        assert_eq!(classes.map(|class| count(&grow, class)), [9, 1, 1, 1]);
    }

    /// The numbers in an attribute of the first element of a class.
    fn numbers(svg: &str, class: &str, attribute: &str) -> Vec<f64> {
        let (_, element) = svg.split_once(&format!("class=\"{class}\"")).unwrap();
        let (_, rest) = element.split_once(&format!(" {attribute}=\"")).unwrap();
        let value = rest.split('"').next().unwrap();
        value.split([' ', '(', ')']).flat_map(str::parse).collect()
    }

    #[test]
    fn an_arrow_points_from_its_stone_to_its_ring() {
        let svg =
            svg(json!({"setup": {"position": "7/7/7/3x3/7/7/o6 x"}, "marks": ["d4f3"]})).unwrap();
        let centre = |class| ["cx", "cy"].map(|name| numbers(&svg, class, name)[0]);
        let ([x, y], [to_x, to_y]) = (centre("stone first"), centre("ring"));
        assert!(to_x > x && to_y > y);
        // Two cells to the right and one down.
        assert_eq!(numbers(&svg, "arrow", "transform"), [0.894, 0.447, -0.447, 0.894, x, y]);
    }

    #[test]
    fn an_owners_square_is_centred_and_its_area_follows_the_certainty() {
        for (first_owns, width) in [(1.0, 46.0), (0.625, 24.0)] {
            let ownership = json!([{"cell": "b2", "firstOwns": first_owns}]);
            let setup = json!({"game": "symple", "size": 3});
            let svg =
                svg(json!({"setup": setup, "ownership": ownership, "marks": ["b2"]})).unwrap();
            let [x, y] = ["cx", "cy"].map(|name| numbers(&svg, "ring", name)[0] - width / 2.0);
            let square = ["x", "y", "width"].map(|name| numbers(&svg, "owner first", name)[0]);
            assert_eq!(square, [x, y, width]);
        }
    }

    #[test]
    fn a_refusal_names_its_field() {
        for (request, field) in [
            (json!({"marks": ["e5", "z9"]}), "marks[1]:"),
            (json!({"marks": ["a1e5"]}), "marks[0]:"),
            (json!({"marks": ["<b>"]}), "marks[0]:"),
            (json!({"ownership": [{"cell": "a9", "firstOwns": 1}]}), "ownership[0].cell:"),
            (
                json!({"ownership": [{"cell": "a1", "firstOwns": "NaN"}]}),
                "ownership[0].first_owns:",
            ),
            (json!({"setup": {"moves": ["e5"]}}), "setup.moves[0]:"),
        ] {
            let refusal = svg(request).unwrap_err().to_string();
            assert!(refusal.starts_with(field), "{refusal}");
        }
    }
}
