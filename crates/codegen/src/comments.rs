//! What the `.proto` files say of their parts.

use prost_reflect::FileDescriptor;

/// The comment above the part at `path`, with each paragraph on one line.
pub fn above(file: &FileDescriptor, path: &[i32]) -> String {
    let source = file.file_descriptor_proto().source_code_info.iter();
    let place = source.flat_map(|source| &source.location).find(|place| place.path == path);
    let comment = place.map_or("", |place| place.leading_comments());
    let unwrapped = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    comment.split("\n\n").map(unwrapped).collect::<Vec<_>>().join("\n\n")
}

/// The comment above any kind of descriptor. They have the methods, but no trait, in common.
macro_rules! comment {
    ($part:expr) => {
        $crate::comments::above(&$part.parent_file(), $part.path())
    };
}
pub(crate) use comment;
