//! Each idea where it holds, and where it nearly does.

use sixfold_rules::{Move, Position};

/// The idea's kind, cells and count, or nothing.
#[track_caller]
fn idea(position: &str, played: &str, better: &str) -> String {
    let start: Position = position.parse().unwrap();
    let [played, better] = [played, better].map(|line| {
        let mut position = start.clone();
        let play = |text| {
            let turn = position.parse_move(text).unwrap();
            position.play(&turn).unwrap();
            turn
        };
        line.split(' ').map(play).collect::<Vec<Move>>()
    });
    super::find(&start, &played, &better).map_or(String::new(), |idea| {
        format!("{:?} {} {}", idea.kind(), idea.cells.join(","), idea.count)
    })
}

#[test]
fn a_join_is_too_early_while_both_groups_have_room_and_can_join_later() {
    assert_eq!(idea("4b/5/1w1w1/5/5 w 6", "c3 e4", "b2,d2 e4"), "JoinsTooEarly c3 2");
    assert_eq!(idea("3/4/w1w2/4/2b w 6", "c2 e4", "b1,c4 e4"), "JoinsTooEarly c2 2");
    let (no_room, one_way) = ("bbbbb/bbbbb/1w1w1/bbbbb/4b w 6", "2b2/2b2/1w1w1/2b2/2b2 w 6");
    assert_eq!(idea(no_room, "c3 a3", "a3,e3 c3"), "");
    assert_eq!(idea(one_way, "c3 b5,b1", "a3,e3 c3"), "");
}

#[test]
fn a_cut_takes_the_last_link() {
    let position = "5/2b2/1w1w1/5/5 w 6";
    assert_eq!(idea(position, "a3,e3 c3", "c3 c5"), "AllowsCut c3 0");
    assert_eq!(idea(position, "a3,e3 c3", "b2,d2 c3"), "AllowsCut c3 0");
    assert_eq!(idea(position, "a3,e3 c5", "c3 c5"), "", "the cut is not worth making");
    assert_eq!(idea(position, "b2,d2 c3", "c3 c5"), "", "a second link is left");
    assert_eq!(idea(position, "a3,e3 c3", "b4,e3 c3"), "", "both turns allow it");
}

#[test]
fn an_invasion_starts_a_group_in_the_opponents_territory() {
    let below = "7/bbbbbbb/wwwwwww/7/7/7 w 2";
    assert_eq!(idea(&format!("7/{below}"), "d3", "d6"), "MissesInvasion d6 0");
    assert_eq!(idea(&format!("7/{below}"), "c6", "d6"), "", "the played turn invades too");
    assert_eq!(idea(&format!("7/{below}"), "d3", "d1"), "", "the territory is White's own");
    assert_eq!(idea(&format!("ww3w1/{below}"), "d1", "d6"), "", "White is there already");
}

#[test]
fn a_group_is_let_die_if_it_had_room_to_escape_to() {
    assert_eq!(idea("5/5/5/bb3/w4 w 6", "d4 b1", "b1 c2"), "LetsGroupDie a1 0");
    assert_eq!(idea("5/5/5/bb3/w4 w 6", "d4 c2", "b1 c2"), "", "the opponent lets it live");
    assert_eq!(idea("5/5/5/bbbb1/w2b1 w 6", "d5 b1", "b1 e2"), "", "it was doomed");
}

#[test]
fn growth_is_wasted_if_a_new_group_is_forced_for_lack_of_it() {
    let position = "1wbb/wwbb/w1bb/bbb1 w 6";
    assert_eq!(idea(position, "a4 b2 d1", "b2 d1 a4"), "WastesGrowth a4 0");
    assert_eq!(idea(position, "a4 d1 b2", "b2 d1 a4"), "", "it is never needed");
}

#[test]
fn the_balance_turn_is_missed_once_the_right_to_it_is_gone() {
    let position = "5/1w1w1/5/1b3/5 b 6";
    assert_eq!(idea(position, "b1", "b1+d2"), "MissesBalanceTurn d2 0");
    assert_eq!(idea(position, "d2 b5,d5", "b1+d2"), "MissesBalanceTurn d2 0");
    assert_eq!(idea(position, "d2 a5", "b1+d2"), "", "it can still be taken");
    assert_eq!(idea(position, "b1+e1", "b1+d2"), "", "it is taken");
}

#[test]
fn a_cell_is_left_if_clearly_more_stones_flip_there_than_had_to() {
    assert_eq!(idea("7/7/xxx4/x1x4/xxx4/3o3/7 x", "a6 d2b4", "b4"), "LeavesCell b4 8");
    assert_eq!(idea("7/7/7/1xx4/1x5/7/3o3 x", "a5 d1c3", "c3"), "", "two flip either way");
}

/// The stones from a1 to e1 are walled in.
const WALL: &str = "xoo1o/xxoo2/xxo4/xxxo4/xxoo4x/ooo5/oo2o2/4o1/x3o x 0 1";

#[test]
fn a_jump_out_of_a_wall_is_punished_in_the_gap() {
    assert_eq!(idea(WALL, "c2c4 e4c2", "h4"), "JumpsOutOfWall c2 6");
    let never_safe = "7/7/7/1xx4/1xx4/1xx4/3o3 x";
    assert!(!idea(never_safe, "c3e5 d1c3", "d2").starts_with("JumpsOutOfWall"));
}

#[test]
fn safe_stones_are_given_up_only_within_the_opponents_reach() {
    assert!(idea(WALL, "c2c4 h9", "h4").starts_with("GivesUpSafeStones b1,"));
    assert_eq!(idea("xxx4/xxx4/xxx4/7/7/7/6o x", "b6d6 f1", "d6"), "");
}
