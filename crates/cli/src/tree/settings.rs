//! `endpoints.toml`.

use std::path::{Path, PathBuf};

use endpoints_core::page::known_code;
use endpoints_core::{File, Version};
use serde::Deserialize;

use crate::report::NOT_CHECKED;

const NAME: &str = "endpoints.toml";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub kubernetes: Option<Version>,
    pub exclude: Vec<String>,
    pub ignore: Vec<String>,
    #[serde(rename = "chart")]
    pub charts: Vec<Install>,
    /// The file's own, to which its paths are relative.
    #[serde(skip)]
    pub folder: PathBuf,
}

/// One way in which a chart is installed.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Install {
    pub path: PathBuf,
    #[serde(default)]
    pub values: Vec<PathBuf>,
    pub release: Option<String>,
    pub namespace: Option<String>,
}

impl Settings {
    /// The nearest at or above `start`, within its repository.
    pub fn find(start: &Path) -> Result<Self, String> {
        let Ok(start) = start.canonicalize() else { return Ok(Self::default()) };
        let folder = start.ancestors().find(|folder| folder.join(NAME).is_file() || folder.join(".git").exists());
        match folder.filter(|folder| folder.join(NAME).is_file()) {
            Some(folder) => Self::read(folder).map_err(|cause| format!("{}: {cause}", folder.join(NAME).display())),
            None => Ok(Self::default()),
        }
    }

    fn read(folder: &Path) -> Result<Self, String> {
        let file = File::from_bytes(NAME, &std::fs::read(folder.join(NAME)).map_err(|error| error.to_string())?);
        let text = file.text().trim_start_matches('\u{feff}');
        let mut settings: Self = toml::from_str(text).map_err(|error| {
            let line = text[..error.span().unwrap_or_default().start].matches('\n').count() + 1;
            format!("line {line}: {}", error.message())
        })?;
        settings.ignore.iter().try_for_each(|word| code(word).map(drop))?;
        for path in settings.charts.iter_mut().flat_map(|chart| chart.values.iter_mut().chain([&mut chart.path])) {
            *path = folder.join(&path).canonicalize().map_err(|error| format!("{}: {error}", path.display()))?;
        }
        if let Some(chart) = settings.charts.iter().find(|chart| !chart.path.join("Chart.yaml").is_file()) {
            return Err(format!("{} has no Chart.yaml", chart.path.display()));
        }
        Ok(Self { folder: folder.into(), ..settings })
    }
}

/// A code that can be silenced.
pub fn code(word: &str) -> Result<&'static str, String> {
    if word.trim() == NOT_CHECKED { Ok(NOT_CHECKED) } else { known_code(word.trim()) }
}
