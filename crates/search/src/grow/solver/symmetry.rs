//! One table key for an ending and its mirror images.

use sixfold_rules::{Cell, Shape};

use super::ending::{Cells, Ending, Topology, each};

/// The turns and reflections of the board, bar the identity, that keep the root's vacant cells
/// vacant. The stones need not be symmetric, since an image has the images of their liberties.
pub struct Symmetries(Vec<Symmetry>);

/// The image of each byte of a set of cells.
struct Symmetry([[Cells; 256]; 4]);

/// The image under which the table knows an ending.
pub struct View<'a> {
    pub key: u64,
    symmetry: Option<&'a Symmetry>,
}

impl Symmetries {
    pub fn new(shape: Shape, topology: &Topology) -> Self {
        let symmetry = |number| {
            let image = |&name: &Cell| topology.cells(shape.transform(name, number));
            let images: Vec<Cells> = topology.names.iter().map(image).collect();
            (!images.contains(&0)).then(|| Symmetry::new(&images))
        };
        Self((1..shape.symmetries()).filter_map(symmetry).collect())
    }

    /// How many there are, with the identity.
    pub fn count(&self) -> usize {
        self.0.len() + 1
    }

    /// The least image of an ending, by its vacant cells and then by its key.
    #[inline]
    pub fn view(&self, ending: &Ending) -> View<'_> {
        let (mut least, mut view) =
            (ending.vacant, View { key: ending.key(|cells| cells), symmetry: None });
        for symmetry in &self.0 {
            let vacant = symmetry.image(ending.vacant);
            if vacant <= least {
                let key = ending.key(|cells| symmetry.image(cells));
                if (vacant, key) < (least, view.key) {
                    (least, view) = (vacant, View { key, symmetry: Some(symmetry) });
                }
            }
        }
        view
    }
}

impl View<'_> {
    #[inline]
    pub fn image(&self, cells: Cells) -> Cells {
        self.symmetry.map_or(cells, |symmetry| symmetry.image(cells))
    }

    /// The cells of `vacant` that have this image.
    #[inline]
    pub fn original(&self, image: Cells, vacant: Cells) -> Cells {
        let Some(symmetry) = self.symmetry.filter(|_| image != 0) else { return image };
        each(vacant).map(|cell| 1 << cell).filter(|&cell| symmetry.image(cell) & image != 0).sum()
    }
}

impl Symmetry {
    fn new(images: &[Cells]) -> Self {
        let image = |cells| each(cells).filter_map(|cell| images.get(cell)).sum();
        Self(
            [0, 8, 16, 24].map(|shift| std::array::from_fn(|byte| image((byte as Cells) << shift))),
        )
    }

    #[inline]
    fn image(&self, cells: Cells) -> Cells {
        let bytes = cells.to_le_bytes().into_iter().zip(&self.0);
        bytes.fold(0, |image, (byte, images)| image | images[usize::from(byte)])
    }
}
