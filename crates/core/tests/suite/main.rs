//! The core's tests from outside, in one program so that they link once.

mod fixes;
mod kubectl;
mod listing;
mod pastes;
mod probes;
mod properties;
mod recordings;
mod steps;
mod support;
