//! The engine of the web page: requests and replies in JSON, over the library's public API.
//!
//! `web/src/engine/protocol.ts` has the same requests as TypeScript types.

mod host;
mod reply;
mod request;
mod session;

use std::cell::RefCell;

use reply::Failure;
use session::Session;

thread_local! {
    static SESSION: RefCell<Session> = RefCell::new(Session::new());
}

/// Takes a request of so many bytes from the host, and gives it any files and then the reply.
#[unsafe(no_mangle)]
pub extern "C" fn answer(length: usize) {
    let outcome = match serde_json::from_slice(&host::receive(length)) {
        Ok(request) => SESSION.with_borrow_mut(|session| session.answer(request)),
        Err(error) => Err(Failure::internal(error)),
    };
    host::send(reply::to_json(outcome).as_bytes());
}
