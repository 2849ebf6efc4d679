//! Findings and their fixes, and the reasons behind them: why a pod is left out, why a Service has none.

pub mod absence;
mod context;
mod edit;
pub mod fact;
pub mod finding;
mod index;
mod label_index;
mod limits;
mod makers;
mod margins;
mod mismatch;
pub mod miss;
mod names;
pub mod podless;
mod policies;
mod ports;
mod purpose;
mod rejection;
pub mod remedy;
mod reshape;
pub mod routes;
mod rules;
pub mod silence;
mod trail;
mod unmodelled;
mod unpaired;

use std::cell::{Cell, OnceCell};

pub use index::NearMissIndex;

use crate::endpoints::Services;
use crate::input::Reading;
use crate::workloads::Cluster;

/// A text and its cluster, to be asked what is wrong with them.
pub struct Diagnosis<'a> {
    reading: &'a Reading,
    cluster: &'a Cluster,
    services: &'a Services,
    index: &'a NearMissIndex,
    unmodelled: unmodelled::Unmodelled<'a>,
    podless: OnceCell<podless::Podless>,
    /// No finding tells of what was not created, so no other may leave the word to one.
    are_refusals_silenced: Cell<bool>,
}

impl<'a> Diagnosis<'a> {
    /// `index` is filled from this cluster on first use, and must not be used with another.
    pub fn new(reading: &'a Reading, services: &'a Services, index: &'a NearMissIndex) -> Self {
        Self {
            reading,
            cluster: &services.cluster,
            services,
            index,
            podless: OnceCell::new(),
            are_refusals_silenced: Cell::new(false),
            unmodelled: unmodelled::Unmodelled::of(reading),
        }
    }
}
