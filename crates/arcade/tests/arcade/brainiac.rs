use std::collections::BTreeMap;

use arcade::brainiac::{Board, Code, Marks};
use door::{Context, Mode};

use crate::{context, scores, shows, start};

#[test]
fn guesses_are_marked_as_the_manual_says() {
    let cases = [
        ("1232", "3211", 1, 2),
        ("1122", "2211", 0, 4),
        ("1234", "1111", 1, 0),
        ("1112", "1221", 1, 2),
        ("12345", "54321", 1, 4),
    ];
    for (secret, guess, black, white) in cases.into_iter().chain([("99999", "99999", 5, 0), ("11111", "22222", 0, 0)]) {
        let code = |digits: &str| Board { pegs: digits.len(), colours: 9 }.parse(digits).unwrap();
        assert_eq!(code(secret).mark(code(guess)), Marks { black, white }, "{secret} {guess}");
    }
}

/// Follows the hint against every secret: the opening, the total of guesses, and how many fall at each guess.
fn knuth(pegs: usize, colours: u8) -> (String, usize, Vec<usize>) {
    let all = Board { pegs, colours }.codes();
    let (mut opening, mut solved, mut groups) = (None, Vec::new(), vec![all.clone()]);
    while !groups.is_empty() {
        let mut next: BTreeMap<(usize, Marks), Vec<Code>> = BTreeMap::new();
        for (number, fitting) in groups.iter().enumerate() {
            let guess = Code::suggested(&all, fitting);
            opening.get_or_insert(guess);
            fitting.iter().for_each(|secret| next.entry((number, secret.mark(guess))).or_default().push(*secret));
        }
        solved.push(next.keys().filter(|(_, marks)| marks.black == pegs).count());
        next.retain(|(_, marks), _| marks.black < pegs);
        groups = next.into_values().collect();
    }
    (opening.unwrap().to_string(), (1..).zip(&solved).map(|(guesses, count)| guesses * count).sum(), solved)
}

#[test]
fn the_hint_reaches_knuths_total() {
    assert_eq!(knuth(4, 6), ("1122".into(), 5801, vec![1, 6, 62, 533, 694]));
}

#[test]
fn the_hint_follows_the_rule_on_larger_boards() {
    assert_eq!(knuth(5, 6), ("11234".into(), 37_965, vec![1, 4, 100, 1618, 5134, 919]));
    assert_eq!(knuth(4, 9), ("1234".into(), 36_120, vec![1, 1, 58, 429, 2455, 3367, 250]));
}

/// Loses a game with the tests' seed, to be told its secret.
fn secret() -> String {
    let mut driver = start("brainiac", context(Mode::Line));
    let ending = (0..10).map(|_| driver.line("1111")).last().unwrap();
    assert_eq!(scores(&driver), [""; 0]);
    ending.split("The code was ").nth(1).unwrap()[..4].into()
}

#[test]
fn a_win_on_the_tenth_guess_is_ranked_with_its_time() {
    let mut driver = start("brainiac", context(Mode::Screen));
    driver.wait(5000);
    shows(&driver.press("F4 ArrowDown ArrowLeft ArrowUp").unwrap(), " 6   1   1   2");
    for _ in 0..9 {
        shows(&driver.press("Enter").unwrap(), "[?] [?] [?] [?]");
        driver.wait(1000);
    }
    driver.wait(52_000);
    let keys: String = secret().chars().flat_map(|digit| [digit, ' ']).collect();
    let screen = driver.press(&format!("F5 F4 {keys} Enter")).unwrap();
    shows(&screen, "●●●●");
    assert!(!screen.contains("[?]"));
    assert_eq!(scores(&driver), ["brainiac.4x6: 10 guesses in 1:01"]);
}

#[test]
fn hinted_and_seeded_games_are_not_ranked() {
    let mut hinted = start("brainiac", context(Mode::Line));
    shows(&hinted.line("h"), "1296 codes still fit. Try 1122.");
    shows(&hinted.line("1 2 3 7"), "4 digits, each from 1 to 6");
    shows(&hinted.line(&secret()), "You won: 1 guess");
    let mut seeded = start("brainiac", Context { ranked: false, ..context(Mode::Line) });
    shows(&seeded.line(&secret()), "not ranked");
    assert!(scores(&hinted).is_empty() && scores(&seeded).is_empty());
}

#[test]
fn colours_wrap_from_nine_to_two() {
    let mut driver = start("super-brainiac", context(Mode::Screen));
    shows(&driver.press("F5 c C").unwrap(), "9 colours, 59049 codes");
    shows(&driver.press("F5").unwrap(), "2 colours, 32 codes");
}
