//! The bounded queue between the loop and one gateway, so that the world never waits on a socket.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Context, Poll, Waker};

use text::{Block, Line, Style};

use crate::{Update, lock};

const MOST_BYTES: usize = 256 << 10;
const MOST_REQUESTS: usize = 64;
/// What any update costs to keep, beside its text.
const OVERHEAD: usize = 32;

#[derive(Default)]
pub(crate) struct Mailbox {
    queue: Mutex<Queue>,
    requests: AtomicUsize,
}

#[derive(Default)]
struct Queue {
    updates: Vec<Update>,
    bytes: usize,
    /// Fullness is judged once a batch, so one long answer reaches a reader who keeps up.
    batch: u64,
    is_full: bool,
    dropped: usize,
    /// Where the dropped messages would have been.
    gap: usize,
    has_news: bool,
    reader: Option<Waker>,
}

impl Queue {
    fn wake(&mut self) {
        self.has_news = true;
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }

    /// Of a run of updates that each make the last one stale, keeps only the newest.
    fn drop_stale(&mut self, from: usize, newer: &Update) {
        let is_stale = |older: &Update| {
            std::mem::discriminant(older) == std::mem::discriminant(newer)
                && !matches!(older, Update::Prompt { fresh: true, .. })
        };
        if let Some(stale) = self.updates[from..].iter().rposition(is_stale) {
            self.updates.remove(from + stale);
            self.gap -= usize::from(from + stale < self.gap);
        }
    }
}

impl Mailbox {
    /// Gives false if the update was dropped.
    pub fn push(&self, update: Update, batch: u64) -> bool {
        let mut queue = lock(&self.queue);
        if queue.batch != batch {
            (queue.batch, queue.is_full) = (batch, queue.bytes > MOST_BYTES);
        }
        match &update {
            Update::Text(_) | Update::Picture { .. } | Update::Tone { .. } if queue.is_full => {
                (queue.dropped, queue.gap) = (queue.dropped + 1, queue.updates.len());
                return false;
            }
            Update::Screen { .. } | Update::Facts(_) | Update::Map(_) | Update::Prompt { fresh: false, .. } => {
                let recent = queue.updates.len().saturating_sub(16);
                queue.drop_stale(recent, &update);
            }
            _ => {}
        }
        queue.bytes += OVERHEAD + weight(&update);
        queue.updates.push(update);
        queue.wake();
        true
    }

    pub fn poll_take(&self, context: &mut Context) -> Poll<Vec<Update>> {
        let mut queue = lock(&self.queue);
        if !queue.has_news {
            queue.reader = Some(context.waker().clone());
            return Poll::Pending;
        }
        let Queue { mut updates, dropped, gap, .. } = std::mem::take(&mut *queue);
        if dropped > 0 {
            let notice = format!("Your connection fell behind and missed {}.", text::count(dropped, "message"));
            updates.insert(gap, Update::text(Style::Notice, notice));
        }
        Poll::Ready(updates)
    }

    pub fn count_request(&self) {
        self.requests.fetch_add(1, Ordering::Relaxed);
    }

    pub fn count_taken(&self) {
        if self.requests.fetch_sub(1, Ordering::Relaxed) == MOST_REQUESTS {
            lock(&self.queue).wake();
        }
    }

    pub fn has_room(&self) -> bool {
        self.requests.load(Ordering::Relaxed) < MOST_REQUESTS
    }
}

fn weight(update: &Update) -> usize {
    let length = |line: &Line| line.0.iter().map(|span| span.text.len()).sum::<usize>();
    match update {
        Update::Text(block) => match &**block {
            Block::Line(line) => length(line),
            Block::Fixed(lines) | Block::Art { lines, .. } => lines.iter().map(length).sum(),
            Block::Table(table) => table.rows.iter().flatten().map(String::len).sum(),
        },
        Update::Picture { png, .. } => png.len(),
        Update::Download { content, .. } => content.len(),
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take(mailbox: &Mailbox) -> Vec<String> {
        let Poll::Ready(updates) = mailbox.poll_take(&mut Context::from_waker(Waker::noop())) else { return vec![] };
        let shown = |update| match update {
            Update::Text(block) => text::Renderer::default().to_string(&block),
            other => format!("{other:?}"),
        };
        updates.into_iter().map(shown).collect()
    }

    #[test]
    fn one_long_answer_arrives_whole_but_a_slow_reader_loses_later_messages_and_is_told() {
        let mailbox = Mailbox::default();
        assert!((0..400).all(|_| mailbox.push(Update::text(Style::Plain, "x".repeat(1000)), 1)));
        assert!((2..5).all(|batch| !mailbox.push(Update::text(Style::Plain, "late"), batch)));
        mailbox.push(Update::Closed, 5);
        assert_eq!(take(&mailbox)[400..], ["Your connection fell behind and missed 3 messages.\n", "Closed"]);
        assert!(mailbox.push(Update::text(Style::Plain, "on time"), 6));
        assert_eq!(take(&mailbox), ["on time\n"]);
    }
}
