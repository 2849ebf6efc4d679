//! The forms that `-o` asks for.

use super::Flag;
use crate::print::go_template::GoTemplate;
use crate::print::jsonpath::Path;
use crate::print::template::Template;
use crate::source::{Behaviour, Release};

pub const TEMPLATE: Flag = Flag::valued("template", "TEMPLATE");

pub enum Format {
    Table,
    Name,
    Yaml,
    Kyaml,
    Json,
    Template(Template),
    Go(GoTemplate),
    Columns(Vec<(String, Path)>),
}

impl Format {
    /// `None` for a form that is not supported. An error is in kubectl's words.
    pub fn parse(output: &str, template: Option<&str>) -> Option<Result<Self, String>> {
        let (name, argument) = output.split_once('=').unwrap_or((output, template.unwrap_or_default()));
        Some(match (name, argument) {
            ("" | "wide", "") => Ok(Self::Table),
            ("name", "") => Ok(Self::Name),
            ("yaml", "") => Ok(Self::Yaml),
            ("kyaml", "") => Ok(Self::Kyaml),
            ("json", "") => Ok(Self::Json),
            ("jsonpath" | "go-template" | "template", "") => {
                Err("template format specified but no template given".into())
            }
            ("jsonpath", text) => {
                Template::parse(text).map(Self::Template).map_err(|why| format!("error parsing jsonpath {text}, {why}"))
            }
            ("" | "go-template" | "template", text) => {
                GoTemplate::parse(text).map(Self::Go).map_err(|why| format!("error parsing template {text}, {why}"))
            }
            ("custom-columns", "") => Err("custom-columns format specified but no custom columns given".into()),
            ("custom-columns", text) => text.split(',').map(column).collect::<Result<_, _>>().map(Self::Columns),
            _ => return None,
        })
    }
}

/// Refuses a form that the release's kubectl does not print by default.
pub fn check_release(output: &str, behaviour: Behaviour) -> Result<(), String> {
    if output != "kyaml" || behaviour.prints_kyaml {
        return Ok(());
    }
    let later: Vec<_> = Release::all().filter(|release| release.behaviour().prints_kyaml).collect();
    let later = Release::span(&later).unwrap_or_default();
    Err(format!("kubectl {} does not print -o kyaml by default; {later} do", behaviour.release))
}

fn column(text: &str) -> Result<(String, Path), String> {
    let (heading, path) = (text.split_once(':'))
        .ok_or_else(|| format!("unexpected custom-columns spec: {text}, expected <header>:<json-path-expr>"))?;
    Ok((heading.into(), Path::relaxed(path)?))
}
