use crate::scratch::Scratch;

#[test]
fn solve_piped_into_play_wins_with_the_full_score() {
    let scratch = Scratch::new();
    scratch.run("adventure check", "").prints("maximum score 445.\nIt can be won, with a score of 445");
    let walkthrough = scratch.run("adventure solve", "").stdout;
    scratch.run("adventure play", &walkthrough).prints("You have won! Score: 445 of 445");
    scratch.run("adventure map", "").prints("19. The lamp room");
}

#[test]
fn a_save_outlasts_the_program() {
    let scratch = Scratch::new();
    scratch.run("adventure play", "e\ntake oil\nsave\n").prints("Saved.");
    scratch.run("adventure play", "restore\ni\n").prints("You are carrying OIL CAN");
}

#[test]
fn a_game_that_cannot_be_won_or_read_fails() {
    let scratch = Scratch::new();
    scratch.run("adventure check --start 11", "").prints_and_fails("The LENS (item 0) is unreachable");
    scratch.run("adventure solve --start 11", "").complains(1, "cannot be won");
    scratch.write("cave/roomdata.txt", "0 {\nnorth\n");
    scratch.run("adventure play cave", "").complains(1, "RoomData.txt:2: expected a number for the north link");
    scratch.run("adventure map nowhere", "").complains(1, "no adventure at nowhere");
}
