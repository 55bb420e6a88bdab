//! The stored formats.

pub mod game;
