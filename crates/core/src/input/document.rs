//! One document of the input: its objects, or why it has none.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::damage::{self, Quote, Witness, legacy};
use super::elision::Elisions;
use super::fragment::{self, Home};
use super::list::Header;
use super::rewrite::Rewrite;
use super::{BlockKind, Clutter, Piece, Setting, glued, printout, recognise, tidy};
use crate::api::{Kind, Object, schema};
use crate::source::limits::{self, Limit};
use crate::source::{Field, Span, Text, Version};
use crate::words;
use crate::yaml::{self, Node, Parsed, RepeatedKey, TabPlace};

pub struct Document {
    pub id: u32,
    pub objects: Vec<Rc<Object>>,
    /// Those that findings pass over, and that the store keeps all the same.
    pub kept: Vec<Rc<Object>>,
    pub problems: Vec<Problem>,
    pub alias_nodes: usize,
    items: usize,
    /// How it was read depends on the text around it.
    has_asked_witness: bool,
}

/// What reading noticed. The rules in `diagnose` word it.
pub enum Problem {
    Clutter(Clutter, Span),
    Limit(Limit, Span),
    Syntax(String, Span),
    /// A table or a description from which no object can be read.
    Printout(BlockKind, Span),
    Template(Span),
    /// The first bad line, and the whole document.
    Tab(Span, Span),
    /// Tabs elsewhere than in the indentation of a key or value, and how many spaces would do instead.
    StrayTab(TabPlace, Span, usize),
    Flattened(Span, Span),
    NotAnObject(Span),
    /// `kind` or `apiVersion` is missing or wrong: the map, and the kind that it seems to be.
    Header(Node, Option<Kind>),
    /// An `apiVersion` that is no longer served, and the kind that it was read as.
    OldVersion(Field<Text>, Kind),
    /// A block without its header, and the kind that it was read as.
    Fragment(Node, Kind),
    /// Labels such as `app:web` that keep a document from parsing, each with its right spelling.
    GluedLabels(Vec<(Span, String)>),
    /// Of no bearing on endpoints: the kind, its API version, and the tree.
    PassedOver(Field<Text>, Text, Node),
    Repeated(RepeatedKey),
}

impl Problem {
    /// The text could not be read as objects, as when it is half typed.
    pub fn is_unreadable(&self) -> bool {
        !matches!(
            self,
            Self::Clutter(..)
                | Self::Printout(..)
                | Self::PassedOver(..)
                | Self::Repeated(_)
                | Self::Fragment(..)
                | Self::OldVersion(..)
        )
    }
}

/// What holds for every object of a document.
struct Surroundings<'a> {
    text: &'a str,
    piece: &'a Piece,
    witness: &'a Witness<'a>,
    version: Version,
    whole: Span,
    elisions: Elisions,
}

impl Surroundings<'_> {
    fn is_quoted(&self) -> bool {
        self.piece.setting == Setting::Transcript
    }

    fn at(&self, range: Range<usize>) -> Span {
        Span::new(self.whole.document, range)
    }

    fn first_line(&self) -> Span {
        self.at(0..self.text.find(['\r', '\n']).unwrap_or(self.text.len()))
    }
}

impl Document {
    /// `text` is that of the piece.
    pub fn read(id: u32, text: &str, piece: &Piece, witness: &Witness, version: Version, alias_budget: usize) -> Self {
        let (objects, problems) = Default::default();
        let mut document =
            Self { id, objects, kept: Vec::new(), problems, alias_nodes: 0, items: 0, has_asked_witness: false };
        let whole = Span::new(id, 0..text.len());
        let around = Surroundings { text, piece, witness, version, whole, elisions: Elisions::default() };
        match piece.kind {
            BlockKind::Table | BlockKind::Describe => document.read_printout(&around),
            _ => document.read_manifest(around, alias_budget),
        }
        document.has_asked_witness = witness.take_was_asked();
        document
    }

    fn read_printout(&mut self, around: &Surroundings) {
        let sightings = printout::read(self.id, around.text, around.piece);
        if sightings.is_empty() {
            self.problems.push(Problem::Printout(around.piece.kind, around.first_line()));
        }
        self.items = sightings.len();
        let within_limit = sightings.into_iter().take(limits::DOCUMENTS);
        self.objects.extend(within_limit.map(|sighting| Rc::new(sighting.decode(around.version))));
    }

    fn read_manifest(&mut self, mut around: Surroundings, alias_budget: usize) {
        let (text, piece) = (around.text, around.piece);
        if !around.is_quoted()
            && let Some(line) = recognise::flattened(text)
        {
            return self.problems.push(Problem::Flattened(around.at(line), around.whole));
        }
        if piece.setting.is_among_words()
            && let Some(labels) = fragment::labels(self.id, text)
        {
            return self.add(labels, None, &around);
        }
        let (draft, outcome) = self.parse(&around, alias_budget);
        match outcome {
            Ok(mut parsed) => {
                self.alias_nodes = parsed.alias_nodes;
                self.problems.extend(parsed.repeated.into_iter().map(Problem::Repeated));
                around.elisions = Elisions::take(text, &draft.text, &mut parsed.root, piece.setting);
                if draft.has(Clutter::CutOff) {
                    around.elisions = around.elisions.with_cut();
                }
                self.add_root(parsed.root, &around);
            }
            Err(error) => self.add_error(error, &around, alias_budget),
        }
        // Among other programs' output, a line such as `status: 404` only looks like the start of a manifest.
        let is_lost = |problem: &Problem| {
            problem.is_unreadable() && !matches!(problem, Problem::Limit(..) | Problem::GluedLabels(_))
        };
        if around.is_quoted() && self.problems.iter().any(is_lost) && !recognise::has_header(text) {
            self.problems = vec![Problem::Clutter(Clutter::Prose, around.first_line())];
        }
    }

    /// The mended text that was parsed in the end, and what came of it.
    fn parse<'a>(&mut self, around: &Surroundings<'a>, budget: usize) -> (Rewrite<'a>, Result<Parsed, yaml::Error>) {
        let parse = |draft: &Rewrite| {
            let tidied = draft.clone().with(tidy::changes(&draft.text));
            let outcome = yaml::parse(&tidied.text, budget, &|range| around.at(tidied.original_range(range)));
            (tidied.clutter, outcome)
        };
        let (text, witness) = (around.text, around.witness);
        let mut draft = if around.is_quoted() { damage::mend(text, around.piece.ending) } else { Rewrite::new(text) };
        let (mut clutter, mut outcome) = parse(&draft);
        let better = match &outcome {
            _ if !around.is_quoted() => None,
            Ok(parsed) if parsed.alias_nodes == 0 => damage::reshape(&draft, &parsed.root, witness),
            Ok(_) | Err(yaml::Error::Limit(..)) => None,
            Err(_) => damage::salvage(&draft, witness),
        };
        if let Some(better) = better {
            (clutter, outcome) = parse(&better);
            draft = better;
        }
        self.problems.extend(clutter.into_iter().map(|(kind, range)| Problem::Clutter(kind, around.at(range))));
        (draft, outcome)
    }

    fn add_error(&mut self, error: yaml::Error, around: &Surroundings, alias_budget: usize) {
        let (text, whole) = (around.text, around.whole);
        self.problems.push(match error {
            yaml::Error::Limit(limit, span) => {
                // Later documents must not each try for the whole budget again.
                self.alias_nodes = if limit == Limit::AliasNodes { alias_budget } else { 0 };
                Problem::Limit(limit, span)
            }
            yaml::Error::Tab(place, span, spaces) => {
                likely_cause(text, span, whole).unwrap_or(Problem::StrayTab(place, span, spaces))
            }
            yaml::Error::Syntax(message, span) => {
                let glued: Vec<_> = glued::lines(text).into_iter().map(|(at, pair)| (around.at(at), pair)).collect();
                match likely_cause(text, span, whole) {
                    Some(cause) => cause,
                    None if !glued.is_empty() => Problem::GluedLabels(glued),
                    None if !recognise::mentions_manifest(text) => Problem::NotAnObject(around.first_line()),
                    None => Problem::Syntax(message, span),
                }
            }
        });
    }

    fn add_root(&mut self, mut root: Node, around: &Surroundings) {
        let piece = around.piece;
        if around.is_quoted() && !recognise::has_header(around.text) {
            legacy::upgrade_backends(&mut root);
        }
        if piece.list.is_none() && !root.items().is_empty() {
            if piece.setting != Setting::File
                && let Some(home) = Home::of(&root)
            {
                return self.add_fragment(root, home, around);
            }
            self.problems.push(Problem::Clutter(Clutter::BareList, around.first_line()));
        }
        self.add(root, piece.list.as_ref(), around);
    }

    /// How many documents it counts as. A List that could not be cut into its items holds several.
    pub fn count(&self) -> usize {
        self.items.max(1)
    }

    /// Whether reading it again with this much left for aliases would give the same.
    pub fn is_reusable(&self, alias_budget: usize) -> bool {
        let is_at_limit = self.problems.iter().any(|problem| matches!(problem, Problem::Limit(..)));
        self.alias_nodes <= alias_budget && !is_at_limit && !self.has_asked_witness
    }

    fn add_object(&mut self, kind: Kind, mut root: Node, span: Span, is_fragment: bool, around: &Surroundings) {
        let &Surroundings { text, piece, witness, version, ref elisions, .. } = around;
        if kind.is_namespaced()
            && let Some(namespace) = piece.command.as_ref().and_then(|command| command.namespace.as_ref())
        {
            fragment::fill(&mut root, &["metadata", "namespace"], namespace.into());
        }
        let object = if around.is_quoted() {
            let quote = Quote { text, ending: piece.ending, elisions, witness, version };
            let (object, notes) = quote.decode(kind, root, span, is_fragment);
            self.problems.extend(notes.into_iter().map(|(clutter, span)| Problem::Clutter(clutter, span)));
            object
        } else if is_fragment || !elisions.is_empty() {
            fragment::decode(kind, root, span, version, elisions)
        } else {
            Object::decode(kind, root, span, version)
        };
        self.objects.push(Rc::new(object));
    }

    /// Reads an old API version as today's, unless it is what the poster's cluster refused.
    fn upgrade(&mut self, node: &mut Node, witness: &Witness) {
        let Some((kind, version)) = Kind::named(node.get("kind").str()).zip(node.get("apiVersion").text()) else {
            return;
        };
        if legacy::was_served(kind, &version) && !witness.shows_unserved(kind) {
            legacy::upgrade(kind, node);
            self.problems.push(Problem::OldVersion(version, kind));
        }
    }

    /// No finding would tell of a refusal, so none is made.
    fn keep(&mut self, root: &Node, span: Span, version: Version) {
        let kind = Kind::of(root).filter(|kind| kind.is_kept() && root.at("metadata.name").text().is_some());
        let object = kind.map(|kind| Object::decode(kind, root.clone(), span, version));
        self.kept.extend(object.map(|object| Rc::new(Object { rejections: Vec::new(), ..object })));
    }

    fn add_fragment(&mut self, block: Node, home: Home, around: &Surroundings) {
        let span = block.span().unwrap_or(around.whole);
        self.add_object(home.kind, home.wrap(block.clone()), span, true, around);
        self.problems.push(Problem::Fragment(block, home.kind));
    }

    /// `list` is the `apiVersion` and `kind` of the List around `node`.
    fn add(&mut self, mut node: Node, list: Option<&Header>, around: &Surroundings) {
        let span = node.span().unwrap_or(around.whole);
        if let yaml::Value::List(items) = node.value {
            for item in items {
                self.add(item, list, around);
            }
            return;
        }
        self.items += 1;
        if self.items > limits::DOCUMENTS {
            return;
        }
        if !node.is_map() {
            if !node.is_null() && !self.problems.iter().any(Problem::is_unreadable) {
                self.problems.push(Problem::NotAnObject(span));
            }
            return;
        }
        // The items of a typed list, such as the API's PodList, leave their kind out.
        if let Some((api_version, list_kind)) = list
            && let Some(kind) = list_kind.strip_suffix("List")
            && !kind.is_empty()
            && node.get("kind").is_null()
        {
            node = node.with("apiVersion", api_version).with("kind", kind);
        }
        if around.is_quoted() {
            damage::respell_header(&mut node);
            self.upgrade(&mut node, around.witness);
        }
        let (api_version, name) = (node.get("apiVersion").scalar(), node.get("kind").text_or(""));
        if node.entry("items").is_some() && (name.ends_with("List") || name.is_empty()) {
            return self.add(node.take("items"), Some(&(api_version, name.value)), around);
        }
        let meant = meant_kind(&name, &api_version, &node);
        match meant {
            Some(kind) if kind.name() == name.as_str() && kind.is_served_as(&api_version) => {
                self.add_object(kind, node, span, false, around);
            }
            None if !name.is_empty() => {
                self.keep(&node, span, around.version);
                self.problems.push(Problem::PassedOver(name, api_version, node));
            }
            _ => match home(&node, around) {
                Some(home) => self.add_fragment(node, home, around),
                None => {
                    let kind = meant.or_else(|| guess_kind(&node));
                    self.problems.push(Problem::Header(node, kind));
                }
            },
        }
    }
}

/// The kind that a header names, or that it can only have been meant to name.
fn meant_kind(name: &str, api_version: &str, node: &Node) -> Option<Kind> {
    let group = api_version.split_once('/').map_or("", |(group, _)| group);
    let is_ours =
        |kind: &Kind| kind.group() == group || words::is_near(group, kind.group()) && !group.contains("x-k8s");
    // A group with a domain of its own may use any name for a kind.
    if group.contains('.') && !Kind::ALL.iter().any(is_ours) {
        return None;
    }
    Kind::named(name).or_else(|| {
        // Gateway API gains kinds whose names are a letter apart, so its fields must fit too.
        let near = Kind::ALL.iter().copied().filter(|kind| words::is_near(name, kind.name()));
        let fits = |kind: &Kind| schema::root(kind.name()).is_some_and(|shape| fragment::misfits(node, shape) == 0);
        let near: Vec<Kind> = near.filter(|kind| !kind.is_gateway_api() || fits(kind)).collect();
        let same_letters = near.iter().find(|kind| words::fold(kind.name()) == words::fold(name));
        same_letters.or(near.iter().exactly_one().ok()).copied()
    })
}

/// Where a block belongs whose header was left out in quoting it. A header that is wrong is a mistake instead.
fn home(block: &Node, around: &Surroundings) -> Option<Home> {
    let is_quoted = around.piece.setting.is_among_words() || !around.elisions.is_empty();
    match (block.entry("apiVersion"), block.entry("kind")) {
        _ if around.piece.setting == Setting::File => None,
        (None, None) => Home::of(block),
        (None, Some(kind)) if is_quoted => Kind::named(kind.node.str()).map(Home::whole),
        (Some(version), None) if is_quoted => Home::of(block).filter(|home| home.kind.is_served_as(version.node.str())),
        _ => None,
    }
}

/// What says more than the parser does about its error at `span`.
fn likely_cause(text: &str, span: Span, whole: Span) -> Option<Problem> {
    let at = |range| Span::new(whole.document, range);
    let tab = || recognise::tab(text, span.start as usize).map(|margin| Problem::Tab(at(margin), whole));
    recognise::template(text).map(|template| Problem::Template(at(template))).or_else(tab)
}

fn guess_kind(node: &Node) -> Option<Kind> {
    let signs = [
        ("subsets", Kind::Endpoints),
        ("addressType", Kind::EndpointSlice),
        ("spec.containers", Kind::Pod),
        ("spec.serviceName", Kind::StatefulSet),
        ("spec.replicas", Kind::Deployment),
        ("spec.ports", Kind::Service),
        ("spec.podSelector", Kind::NetworkPolicy),
    ];
    signs.into_iter().find(|(path, _)| !node.at(path).is_null()).map(|(_, kind)| kind)
}
