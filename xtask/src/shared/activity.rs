//! How busy another process is, as Linux reports it.

use crate::files::{list, read_text};
use std::path::Path;

/// How often its threads have been put on a processor so far.
pub fn wake_ups(process: u32) -> Result<u64, String> {
    let mut total = 0;
    for thread in list(Path::new(&format!("/proc/{process}/task")))? {
        let status = read_text(&thread.join("status"))?;
        let counts = status.lines().filter_map(|line| line.split_once("ctxt_switches:"));
        total += counts.filter_map(|(_, count)| count.trim().parse::<u64>().ok()).sum::<u64>();
    }
    if total == 0 { Err(format!("process {process} is not running")) } else { Ok(total) }
}

/// The most memory that it has had resident.
pub fn peak_megabytes(process: u32) -> Result<f64, String> {
    let status = read_text(Path::new(&format!("/proc/{process}/status")))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kibibytes = peak.and_then(|peak| peak.trim().parse::<f64>().ok());
    Ok(kibibytes.ok_or_else(|| format!("process {process} is not running"))? * 1024.0 / 1e6)
}
