//! The holes that the options of a flip game ask for.

use crate::{Cell, Content, Error, Layout, Notation, Shape, flip};

/// What stands on each cell at the start. A board that was `drawn` must have just those holes.
pub(crate) fn contents(
    shape: Shape,
    layout: Option<Layout>,
    holes: &[String],
    notation: Notation,
    drawn: Option<Vec<Content>>,
) -> Result<Vec<Content>, Error> {
    let start = flip::Position::start(shape.is_hex(), layout.unwrap_or_default());
    let refuse = |message: String| Error::setup(message).in_field("holes");
    let hole = |name: &String| {
        let cell = notation.parse_cell(shape, name).map_err(|error| refuse(error.message))?;
        let name = notation.write_cell(shape, cell);
        match start.content(cell) {
            _ if shape.locate(cell).is_none() => Err(refuse(shape.off_board(cell).message)),
            Content::Stone(_) if drawn.is_none() => {
                Err(refuse(format!("{name} cannot be a hole, since a stone starts there")))
            }
            _ => Ok(cell),
        }
    };
    let holes = holes.iter().map(hole).collect::<Result<Vec<Cell>, _>>()?;
    let content = |cell| if holes.contains(&cell) { Content::Hole } else { start.content(cell) };
    let asked: Vec<Content> = shape.cells().map(content).collect();

    let Some(drawn) = drawn else { return Ok(asked) };
    let is_hole = |content: &Content| *content == Content::Hole;
    match layout {
        _ if asked.iter().map(is_hole).eq(drawn.iter().map(is_hole)) => Ok(drawn),
        _ if !holes.is_empty() => Err(refuse("the position has other holes than these".to_owned())),
        Some(layout) => {
            let message = format!("the position's holes are not those of the {layout} layout");
            Err(Error::setup(message).in_field("layout"))
        }
        None => Ok(drawn),
    }
}
