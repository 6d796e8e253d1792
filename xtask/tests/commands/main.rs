//! Runs the xtask program, on the real lessons and on throwaway checkouts.

mod checkout;
mod exercise;
mod faults;
mod lessons;
mod verify;
