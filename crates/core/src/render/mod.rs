//! From objects to text, as kubectl prints it and as a book would.

pub mod columns;
pub mod describe;
pub mod json;
pub mod objects;
mod scalar;
pub mod table;
pub mod yaml;
