//! Mail for players who are away, and reports for the managers.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::added(&["mail"], "[PLAYER WORDS | delete NUMBER | delete all]", Engine::mail).help(
        "Write to a player, playing or not. On its own, read your mail.",
        "@mail Aino I left the key under the mat.",
    ),
    Command::added(&["report"], "WORDS", Engine::file_report)
        .asks("Report what? ")
        .help("Tell the managers about abuse or a fault.", "@report The troll has trapped me."),
];

const MAILBOX_SIZE: usize = 100;
/// So that one sender cannot fill a mailbox, or one reporter the list.
const MOST_FROM_ONE: usize = 10;

impl Engine {
    pub(crate) fn mention_waiting_mail(&mut self) {
        let unread = self.world.read::<Mailbox>(self.me).letters.iter().filter(|letter| !letter.read).count();
        if unread > 0 {
            self.suggest(&format!("You have {}. To read: ", text::count(unread, "new letter")), "@mail");
        }
        let reports = self.world.all::<Report>().len();
        if reports > 0 && self.has(Privileges::MANAGER) {
            self.suggest(&format!("Players have left {}. To read: ", text::count(reports, "report")), "@reports");
        }
    }

    fn mail(&mut self, line: &str) -> Outcome {
        match first_word(line) {
            ("", _) => self.read_mail(),
            ("delete", "all") => self.world.remove::<Mailbox>(self.me),
            ("delete", number) if number.parse::<usize>().is_ok() => {
                let letters = self.world.read::<Mailbox>(self.me).letters.len();
                let number = number.parse::<usize>().ok().filter(|number| (1..=letters).contains(number));
                let number = number.ok_or_else(|| refusal!("You have no letter of that number."))?;
                self.world.edit(self.me, |mailbox: &mut Mailbox| mailbox.letters.remove(number - 1));
            }
            _ => return self.send_mail(line),
        }
        if !line.is_empty() {
            self.tell("Thrown away.");
        }
        Ok(())
    }

    fn read_mail(&mut self) {
        let mailbox = self.world.share::<Mailbox>(self.me);
        if mailbox.letters.is_empty() {
            self.tell("You have no mail.");
        }
        for (number, letter) in (1..).zip(&mailbox.letters) {
            self.heading(format!(
                "{number}. From {}, {}{}",
                letter.from,
                self.to_local(letter.time),
                if letter.read { "" } else { " (new)" }
            ));
            self.tell(letter.text.as_str());
        }
        self.world
            .edit(self.me, |mailbox: &mut Mailbox| mailbox.letters.iter_mut().for_each(|letter| letter.read = true));
    }

    fn send_mail(&mut self, line: &str) -> Outcome {
        let (player, words) = self.leading_player(line)?;
        let (letter, name) = (self.letter(words)?, self.name_of(player));
        let letters = &self.world.read::<Mailbox>(player).letters;
        let waiting = letters.iter().filter(|other| other.user == letter.user && !other.read).count();
        require!(waiting < MOST_FROM_ONE, "{name} has yet to read {MOST_FROM_ONE} letters of yours.");
        require!(letters.len() < MAILBOX_SIZE, "The mailbox of {name} is full.");
        if !self.ignores(player, self.me) {
            self.notify(player, &format!("You have a letter from {}. To read: @mail", letter.from));
            self.world.edit(player, |mailbox: &mut Mailbox| mailbox.letters.push(letter));
        }
        self.tell(format!("Your letter is on its way to {name}."));
        Ok(())
    }

    /// Someone who is muted can still report.
    fn file_report(&mut self, words: &str) -> Outcome {
        let waiting = self.world.all::<Report>().filter(|(_, report)| report.user == self.user()).count();
        require!(waiting < MOST_FROM_ONE, "The managers have yet to deal with {MOST_FROM_ONE} reports of yours.");
        let text = text::cut(words, TEXT_LIMIT).to_string();
        self.tell_managers(&format!("{} reports: {text}", self.name()));
        self.world.add(Report {
            user: self.user().to_string(),
            time: self.unix_time(),
            room: self.room().name.clone(),
            text,
        });
        self.tell("Thank you. The managers will see your report.");
        Ok(())
    }
}
