//! What things are shown as, where a builder or a script has given them a title.

use std::borrow::Cow;

use crate::*;

/// Splits a title that starts with an article into that article and the rest.
pub fn split_article(title: &str) -> Option<(Article, &str)> {
    let (word, rest) = title.split_once(' ').filter(|(_, rest)| !rest.trim().is_empty())?;
    let index =
        Article::WORDS.iter().position(|article| article.eq_ignore_ascii_case(word)).filter(|index| *index > 0)?;
    Some((Article::from(index as i32), rest.trim_start()))
}

impl Object {
    /// Gives the article that it takes, and the words that follow that. A title's own article comes before the field.
    /// One such as "The Book of Hours" is a proper name, and stays whole.
    pub fn article_and_noun(&self) -> (Article, &str) {
        let is_capitalised = |words: &str| words.starts_with(char::is_uppercase);
        match split_article(&self.name).filter(|_| self.article != Article::None) {
            Some((_, rest)) if is_capitalised(&self.name) && is_capitalised(rest) => (Article::None, &self.name),
            Some(own) => own,
            None => (self.article, &self.name),
        }
    }

    /// Sets the shown name. The article changes between "a" and "an" to fit it, unless the builder has chosen another.
    pub fn show_as(&mut self, name: String) {
        if self.article == Article::usual_for(&self.name) {
            self.article = Article::usual_for(&name);
        }
        self.name = name;
    }
}

impl World {
    /// Gives an item's object as far as naming that one copy goes, so with any title that a script has given it.
    /// Only the fields that name it can be relied on.
    pub fn naming_of(&self, id: ItemId) -> Cow<'_, Object> {
        let (object, title) = (self.object_of(id), &self.item(id).title);
        if title.is_empty() {
            return Cow::Borrowed(object);
        }
        let (key, name, aliases) = (object.key.clone(), object.name.clone(), object.aliases.clone());
        let mut naming =
            Object { key, name, aliases, article: object.article, stack: object.stack, ..Object::default() };
        naming.show_as(title.clone());
        Cow::Owned(naming)
    }

    /// Gives what a person is shown as: the title from a script, else the one from their builder, else their name.
    pub fn shown_name(&self, id: PersonId) -> &str {
        let person = self.person(id);
        let titles = person.is_monster().then(|| [&self.body(id).title, &person.title]);
        titles.into_iter().flatten().find(|title| !title.is_empty()).unwrap_or(&person.name)
    }
}
