//! Recall for a thumb: four large lights.

use door::{Button, Key, Layout, Mark, Part, Scene, Tone};

use super::ranking;
use super::rules::{LIGHTS, Light};
use super::state::{COLOURS, Phase, RecallPage};
use crate::session::Session;

pub fn scene(page: &RecallPage, session: &Session) -> Scene {
    let light = |(light, (colour, _)): (Light, _)| {
        let button = Button::new(Key::Char(light.digit), text::capitalised(light.name));
        let is_lit = page.lit.is_some_and(|(lit, _)| lit == light);
        Button { colour: Some(colour), ..button }.marked(Mark::On, is_lit).enabled(page.phase == Phase::Player)
    };
    let message = match page.phase {
        Phase::Idle => "Watch the lights, then repeat them.".into(),
        _ => page.message.clone() + &session.placing(&ranking(session)),
    };
    let actions = [
        Button::new(Key::F(5), "Replay").enabled(page.phase == Phase::Over),
        Button::new(Key::F(4), "Start").enabled(!page.in_play()),
    ];
    Scene {
        status: vec![format!("Score {}", page.sequence.score)],
        body: vec![Part::text(Tone::Heading, message)],
        dock: vec![
            Part::buttons(Layout::Lights, "Lights", LIGHTS.into_iter().zip(COLOURS).map(light)),
            Part::buttons(Layout::Actions, "Actions", actions),
        ],
        aside: vec![session.scores_part(&ranking(session))],
        ..Scene::default()
    }
}
