//! Runs the xtask program, on the real lessons and on throwaway checkouts.

mod checkout;
mod copies;
mod exercise;
mod faults;
mod lessons;
mod real_copies;
mod verify;
