//! Command lines that were written for the release.

use std::process::Command;

use sixfold_released_flags as flags;

#[test]
fn every_released_flag_is_accepted() {
    let accepts =
        |usage| flags::is_accepted(Command::new(env!("CARGO_BIN_EXE_sixfold-lab")), usage);
    let is_built = |usage: &str| cfg!(feature = "load") || !usage.starts_with("load");
    let mut lost = flags::released_usages("sixfold-lab");
    lost.retain(|usage| is_built(usage) && !accepts(usage));
    assert!(lost.is_empty(), "{lost:#?}");
    assert!(!accepts("match --unheard-of") && !accepts("match --unheard-of <N>"));
}
