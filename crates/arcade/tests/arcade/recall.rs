use door::{Driver, Effect, Mode};

use crate::{context, scores, shows, start};

fn tones(driver: &mut Driver) -> Vec<(u16, u16)> {
    let tone = |effect| if let Effect::Tone { hertz, millis } = effect { Some((hertz, millis)) } else { None };
    driver.effects.drain(..).filter_map(tone).collect()
}

fn key_of(hertz: u16) -> &'static str {
    [(415, "7"), (310, "PageUp"), (252, "End"), (209, "3")].iter().find(|(pitch, _)| *pitch == hertz).unwrap().1
}

#[test]
fn a_game_by_ear_quickens_and_ends_at_the_first_wrong_light() {
    let mut driver = start("recall", context(Mode::Screen));
    driver.press("F2 F5 F4").unwrap();
    for length in 1..=14 {
        let pace = [420, 320, 220][usize::from(length > 5) + usize::from(length > 13)];
        tones(&mut driver);
        driver.wait(800 + length * (pace + 80) - 81);
        shows(&driver.press("7 9 F4").unwrap(), "►Computer");
        driver.wait(1);
        shows(&driver.screen(), "►Player");
        let heard = tones(&mut driver);
        assert_eq!(heard.iter().map(|(_, millis)| u64::from(*millis)).collect::<Vec<_>>(), vec![pace; length as usize]);
        let mut keys: Vec<&str> = heard.iter().map(|(hertz, _)| key_of(*hertz)).collect();
        if length == 14 {
            keys[2] = if keys[2] == "7" { "3" } else { "7" };
        }
        driver.press(&keys.join(" ")).unwrap();
    }
    assert_eq!(scores(&driver), ["recall: 13 lights"]);
    assert_eq!(tones(&mut driver).last(), Some(&(110, 600)));
    driver.press("F5").unwrap();
    driver.wait(10_000);
    shows(&driver.screen(), "Step 3 was");
    assert_eq!((tones(&mut driver).len(), driver.door.wake_at()), (14, None));
}

#[test]
fn five_hundred_lights_win_in_silence() {
    let mut driver = start("recall", context(Mode::Line));
    let mut said = driver.line("g");
    while let Some(sequence) = said.strip_prefix("Computer: ") {
        said = driver.line(sequence);
    }
    shows(&said, "you have won");
    assert_eq!(scores(&driver), ["recall.lines: 500 lights"]);
    assert_eq!(tones(&mut driver), []);
}
