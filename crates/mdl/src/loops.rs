//! A `FOR` in progress.

use crate::operand::Operand;
use crate::value::{self, ListWriter};

pub(crate) struct Loop<'a> {
    items: Items<'a>,
    item: Operand<'a>,
    kept: ListWriter,
}

enum Items<'a> {
    Numbers(std::slice::Iter<'a, i32>),
    /// A list, and how many of its bytes have been read.
    Text(Operand<'a>, usize),
}

impl<'a> Loop<'a> {
    pub fn over(list: Operand<'a>) -> Loop<'a> {
        let numbers = if let Operand::Constant(constant) = list { constant.numbers() } else { None };
        let items = numbers.map_or(Items::Text(list, 0), |numbers| Items::Numbers(numbers.iter()));
        Loop { items, item: Operand::Empty, kept: ListWriter::default() }
    }

    #[inline]
    pub fn next_item(&mut self) -> Option<Operand<'a>> {
        self.item = match &mut self.items {
            Items::Numbers(numbers) => Operand::from(*numbers.next()?),
            Items::Text(list, position) => read_item(&list.text(), position)?,
        };
        Some(self.item.clone())
    }

    pub fn keep_item(&mut self) {
        self.kept.add_if_it_fits(&self.item.text());
    }

    pub fn finish(self) -> Operand<'a> {
        Operand::result(self.kept.text)
    }
}

#[inline(never)]
fn read_item<'a>(list: &str, position: &mut usize) -> Option<Operand<'a>> {
    list.get(*position..)?.split(',').find_map(|piece| {
        *position += piece.len() + 1;
        let item = value::items(piece).next()?;
        Some(value::exact_number(&item).map_or_else(|| Operand::result(item), Operand::from))
    })
}
