//! Shares a pass over a large picture among the processor's cores.

use std::thread;

/// Below this, starting a thread costs more than it saves.
const LEAST_BYTES_A_THREAD: usize = 1 << 20;

/// Cuts `data` between items of `item_bytes`, and gives `work` each part with its first item's index.
pub fn in_parallel(data: &mut [u8], item_bytes: usize, work: &(dyn Fn(usize, &mut [u8]) + Sync)) {
    if data.len() <= LEAST_BYTES_A_THREAD {
        return work(0, data);
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let items = data.len().div_ceil(cores).max(LEAST_BYTES_A_THREAD).div_ceil(item_bytes);
    thread::scope(|scope| {
        for (index, part) in data.chunks_mut(items * item_bytes).enumerate() {
            scope.spawn(move || work(index * items, part));
        }
    });
}
