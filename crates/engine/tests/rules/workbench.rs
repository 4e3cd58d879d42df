//! What the browser's pages ask of the engine gives nobody more than typing would.

use crate::game::Game;

#[test]
fn a_pupil_can_do_nothing_of_a_teachers_and_delete_nothing_of_anothers() {
    let mut game = Game::new(1);
    game.run("ann", "@workshop|make mug");
    let (ann, bea) = (game.player("ann"), game.player("bea"));
    game.run("bea", "@visit ann");
    let engine = game.engine();
    assert_eq!(engine.areas_to_download(ann, None).unwrap().len(), 1);
    assert_eq!(engine.plan_around(ann).unwrap().rooms.len(), 1);

    assert_eq!(engine.plan_around(bea), None);
    assert!(engine.areas_to_download(bea, Some("ann")).is_err());
    let walk = engine::Walk { id: "mug".into(), dump: None, role: None, steps: vec![engine::Step::default()] };
    assert!(engine.cut_out_area(bea, "ann").is_err() && engine.keep_walk(bea, "ann", walk.clone()).is_err());
    assert_eq!(engine.keep_walk(ann, "ann", walk.clone()), Ok(()));
    assert!(engine.keep_walk(ann, "ann", walk).unwrap_err().contains("already"));
    assert!(engine.forget_walk(bea, "ann", "mug").is_err() && engine.vouch_for_manager(bea, None).is_err());
    assert!(engine.search_history_of(bea, "ann", "", None).is_err());
    assert!(["@history ann", "show quotas ann"].iter().all(|line| engine.converse(bea, line, &[]).is_err()));
    assert!(engine.hand_out_area(bea, "ann", "bea").is_err());
    assert!(engine.converse(bea, "@system", &["a bea".into(), "+ poof".into(), "e".into()]).is_err());
    assert!(engine.delete_target(bea, "object ann/mug").unwrap_err().contains("not yours"));
    assert_eq!(engine.delete_target(ann, "object mug"), Ok(()));
}

#[test]
fn history_is_searched_and_paged_however_far_back() {
    let mut game = Game::new(1);
    game.run("ann", "@workshop|make mug");
    (0..40).for_each(|number| drop(game.run("ann", &format!("set room primary Version {number}."))));
    let ann = game.player("ann");
    let latest = game.engine().history_of(ann);
    let older = game.engine().search_history(ann, "", Some(latest[29].number));
    assert_eq!((latest.len(), older.len()), (30, 12));
    assert_eq!(game.engine().search_history(ann, "MUG", None), older[10..11]);
}
