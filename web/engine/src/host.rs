//! The three functions that JavaScript gives the engine.

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    #[link_name = "receive"]
    fn host_receive(start: *mut u8, length: usize);
    #[link_name = "send"]
    fn host_send(start: *const u8, length: usize);
    #[link_name = "progress"]
    safe fn host_progress(share: f32);
}

/// The next of the host's inputs: the request, and then the file that it announces.
pub fn receive(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the host writes at most `length` bytes, and keeps no pointer.
    unsafe { host_receive(bytes.as_mut_ptr(), length) };
    bytes
}

/// Hands over one file, or last of all the reply.
pub fn send(bytes: &[u8]) {
    // SAFETY: the host copies `bytes` before it returns.
    unsafe { host_send(bytes.as_ptr(), bytes.len()) };
}

/// Tells how much of the current stage is done, from 0 to 1.
pub fn progress(share: f32) {
    host_progress(share);
}
