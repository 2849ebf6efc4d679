//! Any bytes, as a pasted file, and each fix that they draw.
#![no_main]

use endpoints_core::{Analysis, File, Version};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = File::from_bytes("", bytes);
    let report = |file| Analysis::new(vec![file], Version::default()).report(None, None);
    for fix in report(file.clone()).findings.iter().filter_map(|finding| finding.fix.as_ref()).take(2) {
        report(File::new("", fix.apply(file.text())));
    }
});
