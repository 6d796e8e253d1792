//! Buffers that are read in another way than they were written.

use super::fault::{Fault, Finding};
use crate::frame::{Array, Data, Draw, Feed, Frame, Number};
use gles_record::spelling::numbers;
use gles_record::{RustNumber, Site};
use std::rc::Rc;

pub(super) fn mistakes(frame: &Frame) -> Vec<Finding> {
    let (mut findings, mut previous): (Vec<Finding>, Option<&Draw>) = (Vec::new(), None);
    let mut checked = Vec::new();
    for draw in frame.draws().filter(|draw| draw.count > 0) {
        // Draws in a row mostly share their feeds, and a loop's draws their line.
        let is_like_last = previous
            .replace(draw)
            .is_some_and(|last| last.site == draw.site && Rc::ptr_eq(&last.feeds, &draw.feeds));
        if is_like_last || checked.iter().filter(|&&site| site == draw.site).count() >= 8 {
            continue;
        }
        checked.push(draw.site);
        let found =
            index_type(draw).or_else(|| attribute_type(draw)).or_else(|| stride(frame, draw));
        findings.extend(found.filter(|new| findings.iter().all(|old| old.site != new.site)));
    }
    findings
}

pub(super) fn arrays(draw: &Draw) -> impl Iterator<Item = (&str, &Array)> {
    draw.program.attributes.iter().zip(&*draw.feeds).flat_map(|(input, feeds)| {
        feeds.iter().filter_map(|feed| match feed {
            Feed::Array(array) => Some((&*input.name, array)),
            Feed::Constant(_) => None,
        })
    })
}

fn wrong_type(
    name: Option<&str>,
    data: &Data,
    ty: RustNumber,
    (read_as, reader): (Number, Site),
    read: String,
) -> Finding {
    let written = numbers(&ty.values(&data.bytes).take(6).collect::<Vec<_>>());
    Fault::DataType {
        name: name.map(str::to_owned),
        rust_type: ty.name,
        read_as,
        reader,
        written,
        read,
    }
    .at(data.site)
}

fn index_type(draw: &Draw) -> Option<Finding> {
    let (data, read_as) = draw.indices.as_ref()?;
    let ty = RustNumber::of(data.rust_type?)?;
    // Bytes may hold anything, as from a file, and a wide number may hold two indices on purpose.
    let is_index = |value: f64| value < f64::from(1 << (8 * read_as.bytes()).min(24));
    let differs = ty.is_float
        || ty.bytes > read_as.bytes() && ty.values(&data.bytes).all(is_index)
        || (2..read_as.bytes()).contains(&ty.bytes);
    let read: Vec<_> = (0..draw.count.min(6)).map(|place| draw.vertex(place) as f64).collect();
    differs.then(|| wrong_type(None, data, ty, (*read_as, draw.site), numbers(&read)))
}

fn attribute_type(draw: &Draw) -> Option<Finding> {
    arrays(draw).find_map(|(name, array)| {
        let ty = RustNumber::of(array.data.rust_type?)?;
        let all = |test: &dyn Fn(f64) -> bool| ty.values(&array.data.bytes).take(4096).all(test);
        let is_alone = arrays(draw).all(|(_, other)| {
            other.ty == array.ty || !Rc::ptr_eq(&other.data.bytes, &array.data.bytes)
        });
        // Floats and bytes are packed into one another on purpose, so the values must show that
        // each was meant as a number of its own.
        let differs = match (ty.is_float, ty.bytes, array.ty) {
            (_, 1, _) | (true, 4, Number::FLOAT) => false,
            (true, 8, _) => true,
            (true, ..) => {
                is_alone
                    && array.step() == array.width()
                    && all(&|x| x == 0.0 || (1e-4..1e5).contains(&x.abs()))
            }
            (false, 2, Number::FLOAT) => is_alone,
            (false, _, Number::FLOAT) => all(&|x| x.abs() < 1e6),
            // With one number for each vertex, it is a packed colour.
            (false, bytes, read_as) => {
                let limit = f64::from(1 << (8 * read_as.bytes()));
                let holds_unread =
                    array.data.bytes.len() >= array.step() * draw.count * bytes / read_as.bytes();
                bytes > read_as.bytes()
                    && array.step() < bytes * array.size
                    && holds_unread
                    && all(&|x| x.abs() < limit)
            }
        };
        if !differs || all(&|x| x == 0.0) {
            return None;
        }
        let feed = Feed::Array(Array { normalized: false, ..array.clone() });
        let read =
            (0..draw.count).flat_map(|vertex| feed.value(vertex).into_iter().take(array.size));
        let read = numbers(&read.take(6).collect::<Vec<_>>());
        Some(wrong_type(Some(name), &array.data, ty, (array.ty, array.site), read))
    })
}

/// The attributes of one buffer fit together into a record, the buffer holds just one record for
/// each vertex that the frame draws, and yet an attribute steps by something else.
fn stride(frame: &Frame, draw: &Draw) -> Option<Finding> {
    arrays(draw).find_map(|(name, array)| {
        let is_sibling = |other: &Array| Rc::ptr_eq(&other.data.bytes, &array.data.bytes);
        let mut spans: Vec<_> = arrays(draw)
            .filter(|(_, it)| is_sibling(it))
            .map(|(_, it)| (it.offset, it.offset + it.width()))
            .collect();
        spans.sort_unstable();
        spans.dedup();
        let (step, unit, size) = (array.step(), array.ty.bytes(), array.data.bytes.len());
        let (used, overlaps) =
            (spans.last()?.1, spans.windows(2).any(|pair| pair[0].1 > pair[1].0));
        // Where one attribute starts after a whole run of the other, they lie one after the other.
        let has_gap = spans[0].0 > 0 || spans.windows(2).any(|pair| pair[1].0 - pair[0].1 > 0);
        let counts_numbers =
            array.stride > 0 && step < array.width() && array.stride * unit >= used;
        if overlaps || step >= used || has_gap && !counts_numbers {
            return None;
        }
        let users = frame.draws().filter(|other| arrays(other).any(|(_, it)| is_sibling(it)));
        let vertices = users.map(highest_vertex).max()? + 1;
        let record = size / vertices;
        let is_proved = size.is_multiple_of(vertices)
            && if counts_numbers { record == array.stride * unit } else { record == used };
        let fault = Fault::Stride {
            name: name.to_owned(),
            stride: array.stride,
            step,
            record,
            vertices,
            unit,
        };
        (vertices > 1 && is_proved).then(|| fault.at(array.site))
    })
}

fn highest_vertex(draw: &Draw) -> usize {
    let first = if draw.indices.is_some() { 0 } else { draw.count.saturating_sub(1) };
    (first..draw.count).map(|place| draw.vertex(place)).max().unwrap_or(0)
}
