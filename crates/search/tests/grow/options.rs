//! The search's options, and those that are retired.

use sixfold_rules::Game;
use sixfold_search::{Engine, OptionError};

use crate::{analyze, checked, request, start};

/// Whether the engine answers as a new one does.
fn is_unchanged(engine: &mut Engine) -> bool {
    let request = request(&start("symple", 7, 6), 200);
    checked(&request, engine.analyze(&request, &mut ()).unwrap()) == analyze(&request)
}

#[test]
fn an_option_is_checked_and_changes_the_answer() {
    let mut engine = Engine::new();
    let mut set = |name, value| engine.set_option(Game::Symple, name, value);
    assert!(matches!(set("heat", "NaN"), Err(OptionError::BadValue { .. })));
    assert!(matches!(set("cold", "1"), Err(OptionError::Unknown(_))));
    assert!(matches!(set("network_cold", "1"), Err(OptionError::Unknown(_))));
    assert_eq!(set("horizon", "2"), Ok(()));
    assert!(engine.take_warnings().is_empty() && !is_unchanged(&mut engine));
}

#[test]
fn a_retired_option_is_accepted_with_a_warning() {
    for name in ["growth_rate", "network_heat", "network_floor", "expansion"] {
        let mut engine = Engine::new();
        engine.set_option(Game::Symple, name, "3").unwrap();
        assert!(engine.take_warnings().concat().contains(&format!("{name:?} is retired")));
        assert!(is_unchanged(&mut engine));
    }
}

#[test]
fn the_released_quick_policy_is_accepted_with_a_warning() {
    let mut engine = Engine::new();
    let file = include_bytes!("../../../../tests/released/weights/symple.bin");
    engine.set_weights(Game::Symple, file).unwrap();
    assert!(engine.take_warnings().concat().contains("the quick policy is retired"));
    assert!(is_unchanged(&mut engine));
}
