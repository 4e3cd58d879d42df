//! The bounded queue between the event loop and one session, so that the world never waits on a socket.

use language::{Language, message};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use text::{Block, Line, Style};

use crate::lock;
use crate::session::update::Update;

const MOST_BYTES: usize = 256 << 10;
const MOST_REQUESTS: usize = 64;

/// What any update costs to keep, beside its text.
const OVERHEAD: usize = 32;
/// News that nobody asked for waits a moment if its reader has only just been woken, so that a busy room costs one
/// write for many lines. The moment grows with the number of readers who have news waiting: with 1,000 players talking
/// in one room, writing at once took a whole core.
const SHORTEST_DELAY: Duration = Duration::from_millis(3);
const REST_A_READER: Duration = Duration::from_micros(50);
const LONGEST_DELAY: Duration = Duration::from_millis(50);
/// How many readers are woken for news between two looks at the input. When there is more news than the core can
/// write, it is the news that waits, and gathers; answers go first.
const NEWS_A_ROUND: usize = 16;

#[derive(Default)]
pub(crate) struct UpdateQueue {
    contents: Mutex<Contents>,
    requests: AtomicUsize,
    /// The reader is told of lost messages in this language.
    language: Mutex<Option<Language>>,
}

#[derive(Default)]
struct Contents {
    updates: Vec<Update>,
    bytes: usize,
    /// The number of the latest batch. Fullness is judged once a batch, so one long answer reaches a reader who keeps
    /// up.
    batch: u64,
    is_full: bool,
    dropped: usize,
    /// Where the dropped messages would have been.
    gap: usize,
    is_woken: bool,
    reader: Option<Waker>,
    woken_at: Option<Instant>,
    /// Whether the dispatcher has this queue on a list.
    is_awaited: bool,
}

/// Puts updates in queues. It wakes a reader at once for an answer, and in its turn for news.
#[derive(Default)]
pub(crate) struct Dispatcher {
    batch: u64,
    /// How long news waits, as things stand.
    rest: Duration,
    /// The queues whose readers are yet to be woken, each with the time at which its news came.
    resting: VecDeque<(Instant, Arc<UpdateQueue>)>,
    due: VecDeque<Arc<UpdateQueue>>,
}

impl Dispatcher {
    pub fn start_batch(&mut self) {
        self.batch += 1;
    }

    /// Returns how many of the updates were dropped.
    pub fn deliver(&mut self, queue: &Arc<UpdateQueue>, updates: Vec<Update>, now: Instant) -> u64 {
        let mut contents = lock(&queue.contents);
        let is_news = |update: &Update| {
            matches!(update, Update::Text(_) | Update::Facts(_) | Update::Prompt { fresh: false, .. })
        };
        let can_wait = updates.iter().all(is_news);
        let dropped = contents.add(updates, self.batch);
        if !can_wait {
            contents.woken_at = Some(now);
            contents.wake();
        } else if !std::mem::replace(&mut contents.is_awaited, true) {
            match contents.woken_at {
                Some(woken_at) if now - woken_at < self.rest => self.resting.push_back((now, queue.clone())),
                _ => self.due.push_back(queue.clone()),
            }
        }
        dropped
    }

    pub fn is_busy(&self) -> bool {
        !self.due.is_empty()
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.resting.front().map(|(since, _)| *since + self.rest)
    }

    pub fn wake_readers(&mut self, now: Instant) {
        let waiting = u32::try_from(self.resting.len() + self.due.len()).unwrap_or(u32::MAX);
        // The delay falls slowly, since a crowd's readers all have their turn at once.
        self.rest =
            REST_A_READER.saturating_mul(waiting).clamp(SHORTEST_DELAY, LONGEST_DELAY).max(self.rest - self.rest / 16);
        while self.next_due().is_some_and(|due| due <= now) {
            self.due.extend(self.resting.pop_front().map(|(_, queue)| queue));
        }
        let mut woken = 0;
        while woken < NEWS_A_ROUND
            && let Some(queue) = self.due.pop_front()
        {
            let mut contents = lock(&queue.contents);
            contents.is_awaited = false;
            if !contents.updates.is_empty() && !contents.is_woken {
                contents.woken_at = Some(now);
                contents.wake();
                woken += 1;
            }
        }
    }
}

impl Contents {
    fn wake(&mut self) {
        self.is_woken = true;
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }

    /// Removes the updates that `newer` makes stale.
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

    /// Returns how many of the updates were dropped.
    fn add(&mut self, updates: Vec<Update>, batch: u64) -> u64 {
        if self.batch != batch {
            (self.batch, self.is_full) = (batch, self.bytes > MOST_BYTES);
        }
        if self.updates.is_empty() && !self.is_full {
            self.bytes += updates.iter().map(|update| OVERHEAD + weight(update)).sum::<usize>();
            self.updates = updates;
            return 0;
        }
        updates.into_iter().map(|update| u64::from(!self.push(update))).sum()
    }

    /// Returns false if the update was dropped.
    fn push(&mut self, update: Update) -> bool {
        match &update {
            Update::Text(_) | Update::Picture { .. } | Update::Tone { .. } if self.is_full => {
                (self.dropped, self.gap) = (self.dropped + 1, self.updates.len());
                return false;
            }
            Update::Screen { .. }
            | Update::Facts(_)
            | Update::Map(_)
            | Update::Language(_)
            | Update::Prompt { fresh: false, .. } => {
                let recent = self.updates.len().saturating_sub(16);
                self.drop_stale(recent, &update);
            }
            _ => {}
        }
        self.bytes += OVERHEAD + weight(&update);

        self.updates.push(update);
        true
    }
}

impl UpdateQueue {
    pub fn poll_take(&self, context: &mut Context) -> Poll<Vec<Update>> {
        let mut contents = lock(&self.contents);
        if !contents.is_woken {
            contents.reader = Some(context.waker().clone());
            return Poll::Pending;
        }
        let emptied = Contents { woken_at: contents.woken_at, is_awaited: contents.is_awaited, ..Contents::default() };
        let Contents { mut updates, dropped, gap, .. } = std::mem::replace(&mut *contents, emptied);
        if dropped > 0 {
            let notice = self.language().text(message!("server-fell-behind", count = dropped));
            updates.insert(gap, Update::text(Style::Notice, notice));
        }
        Poll::Ready(updates)
    }

    pub fn language(&self) -> Language {
        lock(&self.language).clone().unwrap_or(Language::ENGLISH)
    }

    pub fn set_language(&self, language: Language) {
        *lock(&self.language) = Some(language);
    }

    /// For a connection that no loop will ever answer.
    pub fn close(&self) {
        let mut contents = lock(&self.contents);
        contents.push(Update::Closed);
        contents.wake();
    }

    pub fn count_request(&self) {
        self.requests.fetch_add(1, Ordering::Relaxed);
    }

    pub fn count_taken(&self) {
        if self.requests.fetch_sub(1, Ordering::Relaxed) == MOST_REQUESTS {
            lock(&self.contents).wake();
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

    fn take(queue: &UpdateQueue) -> Vec<String> {
        let Poll::Ready(updates) = queue.poll_take(&mut Context::from_waker(Waker::noop())) else { return vec![] };
        let shown = |update| match update {
            Update::Text(block) => text::Renderer::default().to_string(&block),
            other => format!("{other:?}"),
        };
        updates.into_iter().map(shown).collect()
    }

    #[test]
    fn one_long_answer_arrives_whole_but_a_slow_reader_loses_later_messages_and_is_told() {
        let (queue, mut dispatcher, now) = (Arc::default(), Dispatcher::default(), Instant::now());
        assert!(
            (0..400).all(|_| dispatcher.deliver(&queue, vec![Update::text(Style::Plain, "x".repeat(1000))], now) == 0)
        );
        for _ in 0..3 {
            dispatcher.start_batch();
            assert_eq!(dispatcher.deliver(&queue, vec![Update::text(Style::Plain, "late")], now), 1);
        }
        dispatcher.deliver(&queue, vec![Update::Closed], now);
        assert_eq!(take(&queue)[400..], ["Your connection fell behind and missed 3 messages.\n", "Closed"]);
        assert_eq!(dispatcher.deliver(&queue, vec![Update::text(Style::Plain, "on time")], now + LONGEST_DELAY), 0);
        dispatcher.wake_readers(now + LONGEST_DELAY);
        assert_eq!(take(&queue), ["on time\n"]);
    }

    #[test]
    fn a_slow_reader_is_told_in_their_own_language() {
        let (queue, mut dispatcher, now) = (Arc::<UpdateQueue>::default(), Dispatcher::default(), Instant::now());
        queue.set_language(Language::new("fi", None));
        for _ in 0..2 {
            dispatcher.start_batch();
            dispatcher.deliver(
                &queue,
                vec![Update::text(Style::Plain, "x".repeat(MOST_BYTES)), Update::DoorClosed],
                now,
            );
        }
        assert!(take(&queue).contains(&"Yhteytesi jäi jälkeen, ja 1 viesti katosi.\n".into()));
    }

    #[test]
    fn news_on_the_heels_of_other_news_waits_a_moment_and_an_answer_never_does() {
        let (queue, mut dispatcher, now) = (Arc::default(), Dispatcher::default(), Instant::now());
        for (words, taken_at_once) in [("first", 1), ("second", 0), ("third", 0)] {
            dispatcher.deliver(&queue, vec![Update::text(Style::Plain, words)], now);
            dispatcher.wake_readers(now);
            assert_eq!(take(&queue).len(), taken_at_once);
        }
        dispatcher.wake_readers(now + LONGEST_DELAY);
        assert_eq!(take(&queue), ["second\n", "third\n"]);
        dispatcher.deliver(&queue, vec![Update::DoorClosed], now + LONGEST_DELAY);
        assert_eq!(take(&queue), ["DoorClosed"]);
    }

    #[test]
    fn much_news_goes_out_in_turns_and_an_answer_overtakes_it() {
        let (mut dispatcher, now) = (Dispatcher::default(), Instant::now());
        let crowd: Vec<Arc<UpdateQueue>> = (0..=2 * NEWS_A_ROUND).map(|_| Arc::default()).collect();
        crowd.iter().for_each(|queue| _ = dispatcher.deliver(queue, vec![Update::text(Style::Plain, "news")], now));
        dispatcher.deliver(&crowd[2 * NEWS_A_ROUND], vec![Update::DoorClosed], now);
        assert_eq!(take(&crowd[2 * NEWS_A_ROUND]), ["news\n", "DoorClosed"]);
        for told in [NEWS_A_ROUND, NEWS_A_ROUND, 0] {
            assert!(dispatcher.is_busy());
            dispatcher.wake_readers(now);
            assert_eq!(crowd.iter().filter(|queue| !take(queue).is_empty()).count(), told);
        }
        assert!(!dispatcher.is_busy());
    }
}
