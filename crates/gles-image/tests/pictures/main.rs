//! One test program, so that the encoders that make its files are compiled once.

mod decoding;
mod files;
mod refusing;
mod saving;
