//! From objects to text, as kubectl prints it and as a book would.

mod cells;
mod columns;
pub mod describe;
pub mod events;
pub mod gateway;
pub mod go_template;
pub mod jsonpath;
pub mod listing;
mod node_cells;
pub mod objects;
mod pod_cells;
pub mod table;
pub mod template;
mod workload_cells;
pub mod workloads;
