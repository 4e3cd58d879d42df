//! `set password`: the three questions with which a player changes their own password.

use crate::operations::Operation;
use crate::operations::accounts::ChangePassword;
use crate::outcome::Outcome;
use crate::output::PromptKind;
use crate::runtime::{OpenQuestion, Turn};

pub fn change_password(turn: &mut Turn) -> Outcome {
    ask_secret(turn, "Old password: ", |turn, old| {
        ask_secret(turn, "New password: ", |turn, new| {
            ask_secret(turn, "The new one again: ", |turn, again| {
                require!(again == new, "The two differ, so your password is unchanged.");
                ChangePassword { old, new }.run(turn)
            })
        })
    })
}

fn ask_secret(
    turn: &mut Turn,
    text: &'static str,
    then: impl FnOnce(&mut Turn, String) -> Outcome + Send + 'static,
) -> Outcome {
    let question = OpenQuestion::new(text, move |turn, answer| match answer {
        Some(answer) => then(turn, answer.to_string()),
        None => turn.never_mind(),
    });
    turn.open(question.kind(PromptKind::Secret))
}
