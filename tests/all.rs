//! The tests of the built binary. As one crate, they build once and share the cores.

#[macro_use]
mod common;

mod book;
mod class;
mod course;
mod grade;
mod languages;
mod layers;
mod manners;
mod pictures;
mod play;
mod programs;
mod replay;
mod running;
mod solutions;
mod stepping;
mod teachers;
mod tour;
mod verify;
mod watching;
mod workspace;
