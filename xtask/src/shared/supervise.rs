//! Runs a program that may crash, hang, or print without end.

use crate::{files, tr};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// A program that draws a few pictures and prints this much is stuck in a loop.
const MAX_MEGABYTES: usize = 16;
/// How much of a failed program's output is shown.
const LAST_BYTES: usize = 4096;
const LAST_LINES: usize = 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

#[derive(Default)]
struct Output {
    bytes: usize,
    last: Vec<u8>,
}

/// Runs `program` to its end, or until `is_unwanted`. The error says how it crashed, failed or hung.
pub fn run(
    mut program: Command,
    timeout: Duration,
    is_unwanted: &dyn Fn() -> bool,
) -> Result<(), String> {
    let path = PathBuf::from(program.get_program());
    let (reader, writer) = io::pipe().map_err(files::cannot("run", &path))?;
    let stderr = writer.try_clone().map_err(files::cannot("run", &path))?;
    let spawned = program.stdin(Stdio::null()).stdout(writer).stderr(stderr).spawn();
    // The command holds the pipe open, and the reader would never see its end.
    drop(program);
    let mut child = spawned.map_err(files::cannot("run", &path))?;

    let (output, (reading, is_read)) = (Arc::<Mutex<Output>>::default(), mpsc::channel::<()>());
    let shared = output.clone();
    thread::spawn(move || {
        read_into(reader, &shared);
        drop(reading);
    });
    let output = || output.lock().unwrap_or_else(PoisonError::into_inner);

    let start = Instant::now();
    let ending = loop {
        let why = match child.wait_timeout(BETWEEN_LOOKS).map_err(files::cannot("run", &path))? {
            Some(status) if status.success() => return Ok(()),
            Some(status) => break tr!("it stopped with {status}", "程序异常退出（{status}）"),
            None if output().bytes > MAX_MEGABYTES << 20 => tr!(
                "it printed more than {MAX_MEGABYTES} MB, as an endless loop does, and was stopped",
                "程序输出了超过 {MAX_MEGABYTES} MB 的内容，像是陷入了死循环，已被终止",
            ),
            None if start.elapsed() >= timeout => {
                let seconds = timeout.as_secs_f32();
                tr!(
                    "it hung, and was stopped after {seconds} s",
                    "程序卡住了，{seconds} 秒后被终止"
                )
            }
            None if is_unwanted() => tr!("it was interrupted", "程序被中断"),
            None => continue,
        };
        child.kill().and_then(|()| child.wait()).map_err(files::cannot("stop", &path))?;
        break why;
    };
    // Its last words may still be in the pipe, which a process that it started may hold open.
    is_read.recv_timeout(Duration::from_secs(1)).ok();
    let last = String::from_utf8_lossy(&output().last).into_owned();
    let lines: Vec<_> = last.trim().lines().collect();
    Err([&[ending.as_str()], &lines[lines.len().saturating_sub(LAST_LINES)..]].concat().join("\n"))
}

fn read_into(mut pipe: impl Read, output: &Mutex<Output>) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        let Output { bytes, last } = &mut *output.lock().unwrap_or_else(PoisonError::into_inner);
        *bytes += count;
        last.extend_from_slice(&buffer[..count]);
        last.drain(..last.len().saturating_sub(LAST_BYTES));
    }
}
