//! Running under a cap on address space, such as `ulimit -v`.

/// glibc reserves 64 MB for each thread's heap, which under a cap would be lost to pictures. So the
/// threads then share one heap. This must come before any thread is started.
#[expect(unsafe_code, reason = "no safe interface sets the allocator's options")]
pub(super) fn share_one_heap_if_capped() {
    let mut cap = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the first call only fills in `cap`, and the second takes plain numbers.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_AS, &mut cap) == 0 && cap.rlim_cur != libc::RLIM_INFINITY {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
}
