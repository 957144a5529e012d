//! What the RPCs say about the games.

use super::*;

async fn describe(server: &Server, setup: Value) -> State {
    let request = DescribeRequest { setup: Some(message(setup)) };
    server.rules().describe(request).await.unwrap().into_inner().state.unwrap()
}

#[tokio::test]
async fn every_listed_choice_is_accepted() {
    let server = Server::start(&["--max-lines", "7"]);
    let list = server.rules().list_games(ListGamesRequest {}).await.unwrap().into_inner();
    let titles: Vec<_> = list.games.iter().map(|game| &game.title).collect();
    assert_eq!(titles, ["Hexxagon", "Hexsymple", "Ataxx", "Symple"]);
    assert_eq!((list.caps.unwrap().lines, list.max_level), (7, 10));
    for game in list.games {
        let with = async |option: &str, value: Value| {
            describe(&server, json!({"game": game.name, option: value})).await
        };
        let start = with("turn", json!(game.first.unwrap().letter)).await;
        assert_eq!(
            (start.position, start.size, start.penalty),
            (game.start, game.default_size, game.default_penalty)
        );
        assert_eq!((start.blocked, start.balance), (game.default_blocked, game.default_balance));
        for size in game.sizes {
            assert_eq!(with("size", json!(size)).await.size, size);
        }
        for penalty in game.penalties {
            assert_eq!(with("penalty", json!(penalty)).await.penalty, penalty);
        }
        for layout in game.layouts {
            assert_eq!(with("layout", json!(layout.name)).await.position, layout.position);
        }
    }
}

#[tokio::test]
async fn a_flip_position_is_taken_apart() {
    let server = Server::start(&[]);
    let state = describe(&server, json!({"position": "7/7/7/7/-6/x1o4/xo5 x 0 1"})).await;
    assert_eq!(
        (state.cells.len(), state.first_score, state.second.unwrap().stones),
        (49, Some(2), Some(2))
    );
    let cell = |name| state.cells.iter().find(|cell| cell.name == name).unwrap();
    assert_eq!((cell("a3").content(), cell("c2").content()), (Content::Hole, Content::Second));
    assert_eq!((cell("c2").x, cell("c2").y, cell("c2").row), (Some(2.0), Some(5.0), Some(5)));

    let taken_apart = |text| state.flip_moves.iter().find(|legal| legal.r#move == text).unwrap();
    let clone = json!({"move": "b2", "kind": "FLIP_MOVE_KIND_CLONE", "from": ["a1", "a2"], "to": "b2", "flips": ["b1", "c2"]});
    let jump = json!({"move": "a1c3", "kind": "FLIP_MOVE_KIND_JUMP", "from": ["a1"], "to": "c3", "flips": ["c2"]});
    assert_eq!([taken_apart("b2"), taken_apart("a1c3")], [&message(clone), &message(jump)]);
}

#[tokio::test]
async fn a_grow_turn_is_built_stone_by_stone() {
    let server = Server::start(&[]);
    let after = async |pending: &[&str]| {
        describe(&server, json!({"position": "b1b/4/2w2/4/3 b 4", "pending": pending})).await
    };
    let growths = |state: &State| state.groups.iter().map(Group::growth).collect::<Vec<_>>();

    let half = after(&["B1"]).await;
    assert_eq!(growths(&half), [Growth::Unspecified, Growth::Grown, Growth::CanGrow]);
    assert_eq!(
        (half.complete, half.may_balance, half.pending_kind()),
        (false, true, TurnKind::Grow)
    );
    assert_eq!(half.forbidden, ["a2", "b2"]);
    assert!(half.playable.contains(&"b4".into()) && !half.placements.contains(&"b4".into()));
    assert!(half.placements.contains(&"e5".into()));
    assert_eq!(
        (half.second_score, half.second),
        (Some(-5), Some(Tally { stones: Some(3), groups: Some(2) }))
    );

    let balance = after(&["b1", "e5"]).await;
    assert_eq!(
        (balance.complete, &*balance.pending_move, balance.pending_kind()),
        (true, "b1+e5", TurnKind::Balance)
    );
    assert_eq!(growths(&balance)[2], Growth::ShutOut);
    assert_eq!(balance.cells.iter().filter(|cell| cell.pending).count(), 2);

    let joined = after(&["a2"]).await;
    assert_eq!((joined.second.unwrap().groups, &*joined.pending_move), (Some(1), "a2"));
    assert_eq!(joined.position, "b1b/4/2w2/4/3 b 4");
}

#[tokio::test]
async fn a_finished_game_has_a_result_and_no_move() {
    let server = Server::start(&[]);
    let walled = "xooo3/ooo4/ooo4/7/7/7/7 x 0 1";
    let cases = [
        (json!({"position": "7/7/7/7/7/7/xx5 o 0 1"}), Ending::NoStones, "OUTCOME_FIRST_WINS"),
        (json!({"position": "x5o/7/7/7/7/7/o5x x 100 60"}), Ending::MoveLimit, "OUTCOME_DRAW"),
        (json!({"position": walled, "blocked": "fill"}), Ending::Blocked, "OUTCOME_SECOND_WINS"),
        (json!({"position": "wb/bb w 2"}), Ending::BoardFull, "OUTCOME_SECOND_WINS"),
    ];
    for (setup, ending, result) in cases {
        let state = describe(&server, setup.clone()).await;
        assert_eq!((state.ending(), state.result().as_str_name()), (ending, result));
        let analysis = analyze(&server, json!({"setup": setup})).await.unwrap();
        assert_eq!((analysis.stop(), &*analysis.best_move), (StopReason::GameOver, ""));
        assert_eq!(analysis.evaluation.unwrap().proven, state.result);
        let choice = server
            .analysis()
            .choose_move(message::<ChooseMoveRequest>(json!({"setup": setup})))
            .await;
        let refused = Refused::from(choice.unwrap_err());
        assert_eq!((refused.code, &*refused.info.reason), (Code::InvalidArgument, "GAME_OVER"));
    }
    assert_eq!(describe(&server, json!({"position": walled})).await.legal_moves, ["0000"]);
}

#[tokio::test]
async fn a_stream_deepens_and_its_lines_can_be_played() {
    let server = Server::start(&[]);
    let request = json!({"limits": {"depth": 5}, "options": {"lines": 3, "avoid": ["a2"]}});
    let all = snapshots(open_stream(&server, request).await).await;
    assert!(all.len() > 2 && all.is_sorted_by_key(|snapshot| snapshot.depth));
    let last = all.last().unwrap();
    assert_eq!((last.stop(), last.depth, last.lines.len()), (StopReason::Depth, 5, 3));
    for line in &last.lines {
        assert_ne!(line.moves[0], "a2");
        assert_eq!(describe(&server, json!({"moves": line.moves})).await.moves, line.moves);
    }
}

#[tokio::test]
async fn a_chosen_move_can_be_replayed_from_its_seed() {
    let server = Server::start(&[]);
    for game in ["hexxagon", "hexsymple"] {
        let request: ChooseMoveRequest = message(json!({"setup": {"game": game}, "level": 1}));
        let first = server.analysis().choose_move(request.clone()).await.unwrap().into_inner();
        let again =
            server.analysis().choose_move(ChooseMoveRequest { seed: first.seed, ..request }).await;
        assert_eq!(again.unwrap().into_inner(), first);
        assert_eq!(
            describe(&server, json!({"game": game, "moves": [first.r#move]})).await.mover(),
            Side::Second
        );
    }
}

#[tokio::test]
async fn both_families_are_explained() {
    let server = Server::start(&[]);
    let explain = async |position: &str| {
        let request = json!({"setup": {"position": position}, "limits": {"nodes": 500}, "options": {"explain": true}});
        analyze(&server, request).await.unwrap().explanation.unwrap()
    };
    let flip = explain("7/7/7/7/7/xx1o3/xx5 x 0 1").await;
    assert!(flip.first_safe.contains(&"a1".into()) && flip.second_safe.is_empty());
    let contested = UnstableCell { cell: "c2".into(), first_flips: Some(1), second_flips: Some(2) };
    assert!(flip.unstable.contains(&contested));

    let grow = explain("b1b/4/2w2/4/3 b 4").await;
    let kinds: Vec<_> = grow.best_turns.iter().map(BestTurn::kind).collect();
    assert_eq!(kinds, [TurnKind::Place, TurnKind::Grow, TurnKind::Balance]);
    assert_eq!(
        (grow.ownership.len(), grow.ownership[9].first_owns, grow.groups.len()),
        (19, Some(1.0), 3)
    );
}
