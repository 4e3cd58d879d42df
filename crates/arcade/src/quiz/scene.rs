//! A quiz for a thumb: the question above, and its choices below, where they stay while the answer is read.

use door::{Button, Key, Layout, Mark, Part, Scene, Tone};

use super::round::{Asked, Round};

pub fn question(asked: &Asked, highlighted: usize) -> Scene {
    let mut body = vec![Part::text(Tone::Heading, &asked.question.text)];
    if let Some(chosen) = asked.chosen {
        body.push(match asked.is_right(chosen) {
            true => Part::text(Tone::Good, "Right!"),
            false => Part::text(Tone::Bad, format!("Wrong. It is: {}", asked.question.right)),
        });
        let passages =
            asked.passages().map(|(reference, passage)| [(Tone::Plain, passage.into()), (Tone::Quiet, reference)]);
        body.extend(passages.flatten().filter(|(_, text)| !text.is_empty()).map(|(tone, text)| Part::text(tone, text)));
    }
    let is_answered = asked.chosen.is_some();
    let choice = |((index, choice), digit): ((usize, &String), char)| {
        (Button::new(Key::Char(digit), choice).enabled(!is_answered))
            .marked(Mark::Cursor, !is_answered && index == highlighted)
            .marked(Mark::Wrong, asked.chosen == Some(index))
            .marked(Mark::Right, is_answered && asked.is_right(index))
    };
    let dock = vec![
        Part::buttons(Layout::List, "Choices", asked.choices.iter().enumerate().zip('1'..).map(choice)),
        Part::buttons(Layout::Actions, "Actions", [Button::new(Key::Pick(0), "Go on").enabled(is_answered)]),
    ];
    Scene { body, dock, ..Scene::default() }
}

pub fn totals(round: &Round, summary: String, scores: Part) -> Scene {
    let mut body = vec![Part::text(Tone::Heading, summary)];
    for asked in round.missed() {
        body.extend([Part::text(Tone::Plain, &asked.question.text), Part::text(Tone::Good, &asked.question.right)]);
    }
    let dock = vec![Part::buttons(Layout::Actions, "Actions", [Button::new(Key::F(4), "New round")])];
    Scene { body, dock, aside: vec![scores], ..Scene::default() }
}
