//! A session's end of its connection to the event loop.

use std::sync::Arc;
use std::task::{Context, Poll};

use socket2::Socket;
use tokio::sync::oneshot;

use crate::event_loop::event::Event;
use crate::event_loop::handle::LoopHandle;
use crate::session::client::{Client, ConnectionId};
use crate::session::request::{Control, Identity, Request};
use crate::session::update::Update;
use crate::session::update_queue::UpdateQueue;
use crate::upgrade::handover::{SavedSession, SessionTransfer};

/// A session's connection to the loop. Dropping it counts as a lost connection.
pub(crate) struct LoopConnection {
    pub id: ConnectionId,
    pub handle: LoopHandle,
    client: Client,
    queue: Arc<UpdateQueue>,
}

impl LoopConnection {
    /// The connection is closed if the address is banned, or if nobody has entered within the time for logging in.
    pub fn open(handle: &LoopHandle, client: Client) -> LoopConnection {
        let connection = LoopConnection::to_known(handle, handle.new_connection_id(), Arc::default(), client.clone());
        if !handle.post(Event::Connect(connection.id, connection.queue.clone(), Box::new(client))) {
            connection.queue.close();
        }
        connection
    }

    /// Makes the session's end of a connection that the loop has already.
    pub fn to_known(handle: &LoopHandle, id: ConnectionId, queue: Arc<UpdateQueue>, client: Client) -> LoopConnection {
        handle.metrics.connections(client.gateway).inc();
        LoopConnection { id, handle: handle.clone(), client, queue }
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Never waits. Read no more from the client while [`LoopConnection::has_room`] is false.
    pub fn send(&self, request: Request) {
        self.queue.count_request();
        self.handle.post(Event::Request(self.id, request));
    }

    pub fn control(&self, control: Control) {
        self.handle.post(Event::Control(self.id, control));
    }

    /// Tells the loop what has been learnt about the client, if that is news.
    pub fn describe(&mut self, client: Client) {
        if client != self.client {
            self.client = client.clone();
            self.control(Control::Describe(Box::new(client)));
        }
    }

    /// When this turns true again, [`LoopConnection::updates`] returns, perhaps with none.
    pub fn has_room(&self) -> bool {
        self.queue.has_room()
    }

    /// Waits for a batch, which is best sent in one write. It is safe to cancel. A session that is slow to ask loses
    /// whole messages past 256 KiB, and the player is told so.
    pub async fn updates(&self) -> Vec<Update> {
        std::future::poll_fn(|context| self.poll_updates(context)).await
    }

    pub fn poll_updates(&self, context: &mut Context) -> Poll<Vec<Update>> {
        self.queue.poll_take(context)
    }

    /// Brings in someone who is known. Returns the updates so far, or why they cannot come in.
    pub async fn enter(&self, identity: Identity) -> Result<Vec<Update>, String> {
        self.send(Request::Enter(identity));
        let (mut updates, mut said) = (Vec::new(), String::new());
        loop {
            let seen = updates.len();
            updates.extend(self.updates().await);
            for update in &updates[seen..] {
                match update {
                    Update::Entered { .. } | Update::HandOver => return Ok(updates),
                    Update::LoginFailed(reason) => return Err(reason.clone()),
                    Update::Text(block) => text::Renderer::default().block(block, &mut said),
                    Update::Closed => return Err(said.trim_end().into()),
                    _ => {}
                }
            }
        }
    }

    /// Obeys [`Update::HandOver`].
    pub async fn hand_over(self, state: serde_json::Value, socket: Option<Socket>) {
        let (reply, requests) = oneshot::channel();
        self.handle.post(Event::TakeRequests(self.id, reply));
        let requests = requests.await.unwrap_or_default();
        let session = SavedSession { id: self.id, client: self.client.clone(), requests, state };
        self.handle.transfer_sender.send(SessionTransfer { session, socket });
    }
}

impl Drop for LoopConnection {
    fn drop(&mut self) {
        self.handle.metrics.connections(self.client.gateway).dec();
        self.handle.post(Event::Disconnect(self.id));
    }
}
