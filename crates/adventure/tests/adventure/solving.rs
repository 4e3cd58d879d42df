use std::collections::HashSet;

use adventure::{Action, Direction, Game, State, check, solve};

use crate::{ITEMS, MESSAGES, ROOMS, VERBS, load, shows, start};

#[test]
fn the_walkthrough_wins_the_shipped_game_with_the_full_score() {
    let game = Game::shipped();
    let report = check(&game);
    assert_eq!((report.warnings, report.best_win), (vec![], Ok(game.maximum_score())));
    assert!(game.rooms.len() >= 15 && game.rooms.iter().all(|room| room.pictures.iter().all(Option::is_some)));
    let mut driver = start(game.clone());
    let ending = solve(&game).unwrap().commands.iter().map(|command| driver.line(command)).last().unwrap();
    shows(&ending, &format!("You have won! Score: {0} of {0}", game.maximum_score()));
}

#[test]
fn what_prevents_a_win_is_named() {
    let one_way = ROOMS.replace("-1 | 2 | 0 | -1", "-1 | 2 | -1 | -1");
    let both_from_the_yard =
        ITEMS.replace("2 | 20 | 0 | 30", "0 | 20 | 2 | 30").replace("2 | 0 | 2 | 0 | 95", "0 | 0 | 1 | 5 | 95");
    let cases = [
        (ROOMS.replace("-1 | 2 | 0", "-1 | -1 | 0"), ITEMS.into(), "LADLE (item 0) is unreachable"),
        (ROOMS.into(), ITEMS.replace("30 | 10", "30 | 101"), "LADLE (item 0) is too heavy"),
        (one_way.clone(), ITEMS.into(), "no way leads from room 2 (The sauna) to room 0"),
        (ROOMS.into(), ITEMS.replace("5 | 0 | 0", "5 | 2 | 9"), "no way through rooms that allow cars"),
        (one_way, both_from_the_yard, "LADLE and STOVE must be carried together; at 105"),
        (ROOMS.into(), "*".into(), "endless tour"),
    ];
    for (rooms, items, expected) in cases {
        shows(&check(&load([&rooms, &items, MESSAGES, VERBS]).unwrap()).best_win.unwrap_err().concat(), expected);
    }
}

#[test]
fn the_walkthrough_gets_round_verbs_and_namesakes() {
    let items = ITEMS.replace("| STOVE |", "| LADLE |").replace("0 { | 2 | 20", "5 { | 2 | 20");
    let game = load([ROOMS, &items, MESSAGES, "0 { | N | -1 | -1 | -1 | 0 | 0 | 0 | } | *"]).unwrap();
    assert_eq!(solve(&game).unwrap().commands.join(", "), "DRIVE VAN, PARK, NORTH, E, TAKE #5, W, S, DROP LADLE");
}

fn random_game(random: &mut fastrand::Rng) -> [String; 2] {
    let count = random.i32(1..=5);
    let mut rooms = String::new();
    for room in 0..count {
        let onward = if room + 1 < count && random.u8(..5) > 0 { room + 1 } else { -1 };
        let [east, south] = [(); 2].map(|()| if random.u8(..3) == 0 { random.i32(0..count) } else { -1 });
        let (points, cars) = (random.u8(..4), random.u8(..4));
        rooms += &format!(
            "{room} {{ | {onward} | {east} | {south} | -1 | {points} | {cars} | * | * | * | * | * | * | R | }} | "
        );
    }
    let mut items = String::new();
    for item in 0..random.u8(1..=4) {
        let start = random.i32(0..count);
        let deposit = random.i32(start.min(1) * (start - 1)..count);
        let (finding, depositing, weight, drivable) =
            (random.u8(..4), random.u8(..2) * 10, random.u8(1..=7) * 15, random.u8(..3) / 2);
        items += &format!(
            "{item} {{ | {start} | {finding} | {deposit} | {depositing} | {weight} | {drivable} | T{item} | T | }} | "
        );
    }
    [rooms, items]
}

/// Tries every state that the rules allow.
fn best_by_search(game: &Game) -> Option<i64> {
    let with_items =
        (0..game.items.len()).flat_map(|item| [Action::Take(item), Action::Drive(item), Action::Drop(item)]);
    let actions: Vec<Action> = Direction::ALL.map(Action::Go).into_iter().chain(with_items).collect();
    let is_tour = !game.items.iter().any(|item| item.is_required());
    let (mut seen, mut waiting, mut best) = (HashSet::new(), vec![State::new(game)], None);
    while let Some(state) = waiting.pop() {
        if is_tour || state.has_won(game) {
            best = best.max(Some(state.score));
        }
        for action in actions.iter().filter(|_| !state.has_won(game)) {
            let mut next = state.clone();
            if next.act(game, *action).is_ok() {
                (next.moves, next.facing) = (0, Direction::North);
                waiting.extend(seen.insert(next.clone()).then_some(next));
            }
        }
    }
    best
}

#[test]
fn the_solver_agrees_with_a_search_of_every_state() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut wins = 0;
    for _ in 0..600 {
        let [rooms, items] = random_game(&mut random);
        let game = load([&rooms, &items, "*", "*"]).unwrap();
        let solved = solve(&game).ok();
        assert_eq!(solved.as_ref().map(|best| best.score), best_by_search(&game), "{rooms}\n{items}\n{solved:?}");
        if let Some(best) = solved.filter(|best| best.wins) {
            let mut driver = start(game);
            let transcript: String = best.commands.iter().map(|command| driver.line(command)).collect();
            assert_eq!(transcript.matches("You have won!").count(), 1, "{rooms}\n{items}\n{transcript}");
            wins += 1;
        }
    }
    assert!(wins > 100);
}
