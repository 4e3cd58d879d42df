//! A class: its accounts, its hand-outs and its results.

use engine::operations::accounts::{RemoveAccount, RenameAccount, ShowAccount};
use engine::operations::class_import::{ImportClass, ImportedPupil, ListedPupil, NewPassword};
use engine::operations::class_work::{ListPlayedGames, ListPupils};
use engine::operations::history::Undo;
use engine::operations::logins::FindLoginKeys;
use engine::operations::moderation::{Invite, ListInvitations, WithdrawInvitation};
use engine::operations::paging::Search;
use engine::operations::revert::{PreviewRevert, Revert};
use engine::operations::transfer::HandOutArea;

use crate::game::Game;

/// Each pupil is a real name, and the names that their account could have. A `!` before those fixes the name.
fn import(game: &mut Game, list: &[(&str, &str)]) -> Result<Vec<ImportedPupil>, String> {
    let pupil = |(line, (real_name, names)): (usize, &(&str, &str))| ListedPupil {
        line,
        real_name: real_name.to_string(),
        names: names.trim_start_matches('!').split(' ').map(String::from).collect(),
        is_name_fixed: names.starts_with('!'),
        password: None,
    };
    let password =
        |line| (line, NewPassword { hash: "hash".into(), made: Some(format!("made-{}-{line}", list.len())) });
    let passwords = Some((0..list.len()).map(password).collect());
    game.perform("boss", ImportClass { pupils: list.iter().enumerate().map(pupil).collect(), passwords })
}

fn account_for(game: &mut Game, typed: &str) -> Option<String> {
    game.engine().perform_as_host(FindLoginKeys { name: typed.into() }).unwrap().map(|keys| keys.user)
}

#[test]
fn an_import_is_all_or_nothing_and_a_second_one_keeps_the_passwords() {
    let mut game = Game::new(1);
    let first = import(&mut game, &[("Emma Roos", "Emma EmmaR")]).unwrap();
    let before = game.world().clone();
    assert!(
        import(&mut game, &[("Ida Berg", "Ida"), ("Emma Ek", "!emma")])
            .unwrap_err()
            .contains("Line 1: The name emma is taken")
    );
    assert!(*game.world() == before);

    let grown = import(&mut game, &[("Emma Rask", "EmmaR"), ("Emma Roos", "EmmaR"), ("Emma Rask", "EmmaR")]).unwrap();
    assert_eq!(Vec::from_iter(grown.iter().map(|pupil| pupil.name.as_str())), ["EmmaR", "Emma", "EmmaR2"]);
    assert_eq!((grown[1].is_new, &grown[1].made_password), (false, &first[0].made_password));
    assert_eq!(game.perform("emma", ShowAccount { account: "emma".into() }).unwrap().about.real_name, "");
    assert_eq!(game.perform("boss", ShowAccount { account: "emma".into() }).unwrap().about.real_name, "Emma Roos");
}

#[test]
fn a_login_finds_a_name_without_its_accents_and_after_a_renaming() {
    let mut game = Game::new(1);
    import(&mut game, &[("", "!Émile"), ("", "!Zoë"), ("", "!Zoé"), ("", "!Otto")]).unwrap();
    assert_eq!((account_for(&mut game, "emile").as_deref(), account_for(&mut game, "zoe")), (Some("émile"), None));
    let rename = |name: &str| RenameAccount { account: "otto".into(), name: name.into(), real_name: "Otso Ek".into() };
    assert!(game.perform("boss", rename("Zoë")).is_err());
    game.perform("boss", rename("Otso")).unwrap();
    assert_eq!(account_for(&mut game, "otso").as_deref(), Some("otto"));
    game.perform("boss", RemoveAccount { account: "otto".into() }).unwrap();
    assert!(import(&mut game, &[("", "!Otto")]).unwrap()[0].is_new);
}

#[test]
fn a_hand_out_is_pointed_out_and_outlasts_the_pupils_undo_and_a_revert() {
    let mut game = Game::new(1);
    import(&mut game, &[("Ida Berg", "Ida")]).unwrap();
    game.run("boss", "@workshop|make torch");
    game.run("ida", "look");
    let copy = game.perform("boss", HandOutArea { area: "boss".into(), to: "ida".into() }).unwrap();
    assert!(game.wait("ida", 1.0).contains(&format!("To go there: @visit {copy}")));
    assert!(game.perform("ida", Undo { number: None }).is_err());
    let progress = |game: &mut Game| {
        game.perform("boss", ListPupils { search: Search::default() }).unwrap().rows[0].hand_outs[0].clone()
    };
    assert!(!progress(&mut game).has_visited);

    game.run("ida", &format!("@visit {copy}|make rope|make hook|destroy hook|unmake hook|@workshop|make mug"));
    assert!(progress(&mut game).has_visited && progress(&mut game).changes > 0);
    let preview =
        game.perform("boss", PreviewRevert { account: "ida".into(), seconds: 600, area: Some(copy.clone()) }).unwrap();
    let changes = preview.taken_back.iter().map(|change| change.number).collect();
    let done = game.perform("boss", Revert { account: "ida".into(), changes }).unwrap();
    let objects =
        |game: &Game| Vec::from_iter(game.world().all::<world::Object>().map(|(_, object)| object.name.clone()));
    assert_eq!(objects(&game), ["torch", "torch", "mug"]);
    game.perform("boss", Undo { number: done.number }).unwrap();
    assert_eq!(objects(&game), ["torch", "torch", "rope", "mug"]);
}

#[test]
fn every_result_is_kept_and_the_board_has_the_best() {
    let mut game = Game::new(1);
    import(&mut game, &[("Ida Berg", "Ida")]).unwrap();
    let (ida, mut board) = (game.player("ida"), None);
    for right in [3, 9, 5, 1, 1, 1, 1, 1, 1, 1, 1, 1] {
        let entry = door::ScoreEntry::new("Ida", format!("{right} of 10"), [-right, 0], 0);
        let score = door::Score { key: "quiz.birds".into(), title: "Birds".into(), entry };
        let table = board.insert(score.entered_in(board.as_ref()).0);
        game.engine().keep_score(ida, &score, table.clone()).unwrap();
    }
    assert_eq!(board.unwrap().entries.len(), 1);
    let row = game.perform("boss", ListPupils { search: Search::default() }).unwrap().rows.remove(0);
    assert_eq!(
        (row.results[0].title.as_str(), row.results[0].best.as_str(), row.results[0].plays),
        ("Birds", "9 of 10", 12)
    );
    assert_eq!(
        game.perform("boss", ListPlayedGames { account: "ida".into(), search: Search::default() }).unwrap().total,
        12
    );
}

#[test]
fn an_invitation_is_listed_until_it_is_withdrawn() {
    let mut game = Game::new(1);
    game.run("boss", "@registration invitation");
    let code = game.perform("boss", Invite { people: 3 }).unwrap();
    game.sign_up("ann", &code).unwrap();
    assert_eq!(game.perform("boss", ListInvitations { search: Search::default() }).unwrap().rows[0].people, 2);
    game.perform("boss", WithdrawInvitation { code: code.clone() }).unwrap();
    assert!(game.sign_up("bea", &code).is_err());
}
