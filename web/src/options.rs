//! The URL's parameters. `docs/embedding.md` lists them, and pages rely on them: only ever add one.

use endpoints_core::Version;
use endpoints_core::page::Addon;
use endpoints_lessons::protocol::Needs;
use web_sys::UrlSearchParams;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Editor,
    Endpoints,
    Slices,
    Console,
    Cluster,
    Request,
}

impl Pane {
    /// The tabs that show what Kubernetes makes.
    pub const RESULTS: [Self; 3] = [Self::Endpoints, Self::Slices, Self::Request];
    /// The tabs that act on the cluster.
    pub const TOOLS: [Self; 2] = [Self::Cluster, Self::Console];

    pub fn title(self) -> &'static str {
        PANES.iter().find(|pane| pane.0 == self).map_or("", |pane| pane.2)
    }
}

/// With each one's name in `panes=`, and its title.
pub const PANES: [(Pane, &str, &str); 6] = [
    (Pane::Editor, "editor", "Editor"),
    (Pane::Endpoints, "endpoints", "Endpoints"),
    (Pane::Slices, "slices", "EndpointSlices"),
    (Pane::Console, "kubectl", "Console"),
    (Pane::Cluster, "cluster", "Cluster"),
    (Pane::Request, "request", "Request"),
];

/// URL parameters, or the element's attributes, which have the same names. A flag has an empty value.
pub type Parameters = Vec<(String, String)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub is_embedded: bool,
    pub is_read_only: bool,
    pub predicts: bool,
    pub is_full: bool,
    hidden: Vec<Pane>,
    /// Then none is hidden.
    names_no_pane: bool,
    pub src: Option<String>,
    pub example: Option<String>,
    pub lesson: Option<String>,
    pub service: Option<String>,
    pub version: Option<Result<Version, String>>,
    pub addons: Option<Result<Vec<Addon>, String>>,
    /// The author's wording, by a note's number.
    pub notes: Vec<(u32, String)>,
}

/// More than any listing has that someone would reword.
const MOST_NOTES: u32 = 40;

impl Options {
    pub fn from_url() -> Self {
        let search = gloo::utils::window().location().search().unwrap_or_default();
        let Ok(parameters) = UrlSearchParams::new_with_str(&search) else { return Self::default() };
        Self::of(|name| parameters.get(name))
    }

    pub fn of(parameter: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name: &str| parameter(name).filter(|value| !value.is_empty());
        let is_on = |name: &str| parameter(name).is_some_and(|value| value != "false");
        let hidden = parameter("panes").map(|names| hidden_panes(&names)).unwrap_or_default();
        let names_no_pane = hidden.len() == PANES.len();
        Self {
            is_embedded: is_on("embed"),
            is_read_only: is_on("readonly"),
            predicts: is_on("predict"),
            is_full: get("view").is_some_and(|view| view == "full"),
            hidden: if names_no_pane { Vec::new() } else { hidden },
            names_no_pane,
            src: get("src"),
            example: get("example"),
            lesson: get("lesson"),
            service: get("service"),
            version: get("kubernetes").map(|version| version.parse()),
            addons: get("addons")
                .map(|names| names.split([',', ' ']).filter(|name| !name.is_empty()).map(str::parse).collect()),
            notes: (1..=MOST_NOTES).filter_map(|number| Some((number, get(&format!("note-{number}"))?))).collect(),
        }
    }

    pub fn addons(&self) -> &[Addon] {
        self.addons.as_ref().and_then(|addons| addons.as_deref().ok()).unwrap_or_default()
    }

    pub fn shows(&self, pane: Pane) -> bool {
        !self.hidden.contains(&pane)
    }

    pub fn shows_any(&self, panes: &[Pane]) -> bool {
        panes.iter().any(|&pane| self.shows(pane))
    }

    /// A sentence for each way in which these options defeat each other, or a lesson with these needs.
    pub fn conflicts(&self, needs: Option<Needs>) -> Vec<&'static str> {
        let (needs, has_editor) = (needs.unwrap_or_default(), self.shows(Pane::Editor));
        let conflicts = [
            (self.names_no_pane, "No pane is chosen, so all of them are shown."),
            (self.predicts && !has_editor, "The reader is to predict the result, but cannot see the manifests."),
            (needs.editor && !has_editor, "The lesson needs the editor, which is hidden."),
            (needs.editor && self.is_read_only, "The lesson needs edits, but the text is read-only."),
            (needs.console && !self.shows(Pane::Console), "The lesson needs the console, which is hidden."),
            (
                needs.cluster && !needs.console && !self.shows_any(&Pane::TOOLS),
                "The lesson needs the cluster or the console, and both are hidden.",
            ),
        ];
        conflicts.into_iter().filter(|conflict| conflict.0).map(|conflict| conflict.1).collect()
    }
}

/// An embed fits whatever frame it is given, and is whole at this height.
pub fn least_height(has_lesson: bool) -> u32 {
    if has_lesson { 800 } else { 640 }
}

/// The panes that a list of names leaves out.
fn hidden_panes(names: &str) -> Vec<Pane> {
    let is_named = |name: &str| names.split([',', ' ']).any(|named| named == name);
    // Pages that ask for the cluster rely on its requests.
    let is_shown = |pane: Pane, name: &str| is_named(name) || pane == Pane::Request && is_named("cluster");
    PANES.iter().filter(|pane| !is_shown(pane.0, pane.1)).map(|pane| pane.0).collect()
}

#[cfg(test)]
mod tests {
    use super::Pane::*;
    use super::{Needs, Options};

    fn options(search: &str) -> Options {
        let pairs = || search.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Options::of(|name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
    }

    #[test]
    fn the_cluster_brings_requests_along() {
        assert_eq!(options("panes=editor,cluster").hidden, [Endpoints, Slices, Console]);
        assert_eq!(options("panes=request kubectl").hidden, [Editor, Endpoints, Slices, Cluster]);
        assert_eq!(options("panes=unknown").hidden, []);
    }

    #[test]
    fn options_that_defeat_each_other_are_named() {
        let edits = Some(Needs { editor: true, ..Needs::default() });
        let acts = Some(Needs { cluster: true, ..Needs::default() });
        let types = Some(Needs { console: true, cluster: true, ..Needs::default() });
        for (search, needs, word) in [
            ("panes", None, Some("No pane")),
            ("panes=endpoints&predict", None, Some("predict")),
            ("readonly", edits, Some("read-only")),
            ("panes=endpoints", edits, Some("the editor")),
            ("panes=cluster", types, Some("the console")),
            ("panes=editor", acts, Some("both are hidden")),
            ("panes=kubectl&readonly", acts, None),
            ("predict&readonly", None, None),
        ] {
            let conflicts = options(search).conflicts(needs);
            let is_named = conflicts.iter().zip(word).all(|(conflict, word)| conflict.contains(word));
            assert!(conflicts.len() == word.iter().len() && is_named, "{search}: {conflicts:?}");
        }
    }
}
