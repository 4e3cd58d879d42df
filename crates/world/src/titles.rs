//! What things are shown as, where a builder or a script has given them a title.

use crate::*;

impl World {
    /// Gives what an item is shown as: the title from a script, or else its object's name.
    pub fn title_of_item(&self, id: ItemId) -> &str {
        Some(&self.item(id).title).filter(|title| !title.is_empty()).unwrap_or(&self.object_of(id).name)
    }

    /// Gives what a person is shown as: the title from a script, else the one from their builder, else their name.
    #[inline]
    pub fn shown_name(&self, id: PersonId) -> &str {
        let person = self.person(id);
        let titles = person.is_monster().then(|| [&self.body(id).title, &person.title]);
        titles.into_iter().flatten().find(|title| !title.is_empty()).unwrap_or(&person.name)
    }
}
