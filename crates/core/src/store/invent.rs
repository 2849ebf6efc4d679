//! Values that a real cluster picks by chance. Each follows from an identity alone.
//!
//! Share links and lessons hold these names and addresses: never change how they are made.

use smol_str::format_smolstr;

use crate::api::Meta;
use crate::source::{Field, Origin, Text};

/// No vowels, so that no suffix spells a word.
const LETTERS: &[u8; 27] = b"bcdfghjklmnpqrstvwxz2456789";
const SUFFIXES: u64 = 27_u64.pow(5);

fn assumed(text: String) -> Field<Text> {
    Field::new(text, Origin::Assumed)
}

fn letters(mut seed: u64, alphabet: &[u8], count: usize) -> String {
    let letter = |_| {
        let letter = alphabet[(seed % alphabet.len() as u64) as usize];
        seed /= alphabet.len() as u64;
        char::from(letter)
    };
    (0..count).map(letter).collect()
}

/// FNV-1a with a final mix.
pub fn digest(parts: &[&str]) -> u64 {
    const PRIME: u64 = 0x100_0000_01b3;
    let bytes = parts.iter().flat_map(|part| part.bytes().chain([0xff]));
    mix(bytes.fold(0xcbf2_9ce4_8422_2325, |state, byte| (state ^ u64::from(byte)).wrapping_mul(PRIME)))
}

/// The next value in a fixed sequence (SplitMix64).
pub fn mix(seed: u64) -> u64 {
    let mut value = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// The prefix and five letters, for the `number`th object with this `generateName`. No two numbers share a name.
pub fn generated_name(prefix: &str, number: u64) -> String {
    let seed = digest(&[prefix]) % SUFFIXES + number % SUFFIXES * 8_868_127;
    format!("{}{}", &prefix[..prefix.floor_char_boundary(58)], letters(seed, LETTERS, 5))
}

/// As in `pod-template-hash`.
pub fn template_hash(owner: &str) -> Text {
    let seed = digest(&[owner]);
    format!("{}{}", letters(seed, b"567", 1), letters(seed >> 8, b"456789bcdf", 9)).into()
}

pub fn uid(id: &str) -> Field<Text> {
    let (high, low) = (digest(&["uid", id]), digest(&[id, "uid"]));
    let (version, variant) = (0x4000 | high & 0xfff, 0x8000 | low >> 50);
    assumed(format!("{:08x}-{:04x}-{version:x}-{variant:x}-{:012x}", high >> 32, high >> 16 & 0xffff, low << 16 >> 16))
}

/// The uid that was pasted, or else one that follows from the kind and the name.
pub fn uid_of(meta: &Meta, kind: &str) -> Field<Text> {
    meta.uid.clone().unwrap_or_else(|| uid(&format!("{kind}/{}", meta.id())))
}

pub fn resource_version(id: &str) -> Field<Text> {
    assumed((1000 + digest(&["version", id]) % 9000).to_string())
}

/// Every node port, in the order in which one port of a Service tries them.
pub fn node_ports(service: &str, position: usize) -> impl Iterator<Item = i64> {
    const COUNT: u64 = 2768;
    let first = digest(&["port", service]) % COUNT + position as u64 * 1019;
    (first..first + COUNT).map(|draw| 30000 + (draw % COUNT) as i64)
}

fn seeds(id: &str) -> impl Iterator<Item = u64> + use<> {
    std::iter::successors(Some(digest(&["ip", id])), |&seed| Some(mix(seed)))
}

/// An endless draw of one address in each family.
pub fn pod_ips(id: &str) -> impl Iterator<Item = [Text; 2]> + use<> {
    seeds(id).map(|seed| {
        let (block, host) = (1 + seed % 254, 2 + (seed >> 32) % 253);
        [format_smolstr!("10.244.{block}.{host}"), format_smolstr!("fd00:10:244:{block:x}::{host:x}")]
    })
}

/// A block that `pod_ips` never draws, so that the cluster's own pods move no other pod's address.
pub fn system_pod_ips() -> impl Iterator<Item = [Text; 2]> {
    (2..255).map(|host| [format_smolstr!("10.244.0.{host}"), format_smolstr!("fd00:10:244::{host:x}")])
}

pub fn is_in_pod_range(ip: &str) -> bool {
    ip.starts_with("10.244.") || ip.starts_with("fd00:10:244:")
}

pub fn cluster_ips(id: &str) -> impl Iterator<Item = [Text; 2]> + use<> {
    seeds(id).map(|seed| {
        let [.., second, third, last] = seed.to_be_bytes();
        let v4 = format_smolstr!("10.{}.{}.{}", 96 + second % 16, third.max(1), last.clamp(1, 254));
        [v4, format_smolstr!("fd00:10:96::{:x}", (seed >> 32 & 0xffff).max(0x100))]
    })
}

/// Beside the nodes' network, where a load balancer's pool usually is. Every address comes once.
pub fn balancer_ips(id: &str) -> impl Iterator<Item = [Text; 2]> + use<> {
    const COUNT: u64 = 256 * 250;
    let first = digest(&["balancer", id]) % 250;
    (first..COUNT).map(|draw| {
        let (block, host) = (draw / 250, 2 + draw % 250);
        [format_smolstr!("172.19.{block}.{host}"), format_smolstr!("fc00:f853:ccd:e794::{:x}", block << 8 | host)]
    })
}

/// The addresses of nodes, in the order in which kind hands them out.
pub fn node_ips() -> impl Iterator<Item = [Text; 2]> {
    (0..=255_u32).flat_map(|block| {
        (2..255_u32).map(move |host| {
            [format_smolstr!("172.18.{block}.{host}"), format_smolstr!("fc00:f853:ccd:e793::{:x}", block << 8 | host)]
        })
    })
}
