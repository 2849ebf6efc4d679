//! Reads every document of the input, and only the changed ones again after an edit.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::damage::Witness;
use super::document::{Document, Problem};
use super::merge::{is_written, merge};
use super::{Block, Piece, Split, fragment, split};
use crate::api::Object;
use crate::source::limits::{self, Limit};
use crate::source::{File, Overlap, Source, Span, Version};

#[derive(Default)]
pub struct Reading {
    pub source: Source,
    pub version: Version,
    /// In the order of the text.
    pub documents: Vec<Document>,
    /// What lies between documents or concerns a whole file.
    pub problems: Vec<Problem>,
    /// With the number of its file, in the order of the text. A file of manifests alone may have none.
    pub blocks: Vec<(usize, Block)>,
    /// The objects that pasted commands made.
    pub made: Vec<Rc<Object>>,
    pub transcript: super::transcript::Transcript,
    /// Those of the documents, with each that is seen twice made one.
    objects: Vec<Rc<Object>>,
    /// Where each document of the last file stands.
    split: Split,
    next_id: u32,
}

impl Reading {
    pub fn objects(&self) -> impl Iterator<Item = &Rc<Object>> {
        self.objects.iter()
    }

    /// The objects of the kinds that are only kept.
    pub fn kept(&self) -> impl Iterator<Item = &Rc<Object>> {
        self.documents.iter().flat_map(|document| &document.kept)
    }

    pub fn all_problems(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().chain(self.documents.iter().flat_map(|document| &document.problems))
    }

    /// Merges in the objects that pasted commands made. Each replaces a written manifest of its key.
    pub fn add_objects(&mut self, made: Vec<Rc<Object>>) {
        if made.is_empty() {
            return;
        }
        let key = |object: &Object| (object.kind, object.meta.id());
        let keys: FxHashSet<_> = made.iter().map(|object| key(object)).collect();
        let read = fragment::tell_apart(self.documents.iter().flat_map(|document| &document.objects));
        let kept = read.iter().filter(|object| !is_written(object) || !keys.contains(&key(object)));
        self.objects = merge(kept.chain(&made), self.version);
        self.made = made;
    }

    /// The file from which kind makes a cluster.
    pub fn kind_config(&self) -> Option<&crate::yaml::Node> {
        self.all_problems().find_map(|problem| match problem {
            Problem::PassedOver(kind, api_version, root)
                if kind.as_str() == "Cluster" && api_version.starts_with("kind.") =>
            {
                Some(root)
            }
            _ => None,
        })
    }

    /// Reads `files`, taking over from `self` each document whose text is the same.
    pub fn update(self, files: Vec<File>, version: Version) -> Self {
        let mut next = Self { version, next_id: self.next_id.max(files.len() as u32), ..Self::default() };
        let mut last = LastReading::new(self, &files, version);
        let (mut bytes, mut alias_budget) = (0, limits::ALIAS_NODES);
        let mut documents = 0;
        // A whole file counts as a document too, for what belongs to none of its parts.
        next.source.places.extend((0..files.len()).map(|number| (number as u32, (number, 0))));
        'files: for (number, file) in files.iter().enumerate() {
            bytes += file.text.len();
            if bytes > limits::INPUT_BYTES {
                next.problems.push(Problem::Limit(Limit::InputBytes, Span::new(number as u32, 0..0)));
                break;
            }
            let split = last.split(file).unwrap_or_else(|| split(file, 0..file.text.len()));
            let clutter =
                split.clutter.iter().map(|(kind, at)| Problem::Clutter(*kind, Span::new(number as u32, at.clone())));
            next.problems.extend(clutter);
            next.blocks.extend(split.blocks.iter().map(|block| (number, block.clone())));
            next.documents.reserve(split.pieces.len().min(limits::DOCUMENTS));
            next.source.places.reserve(split.pieces.len().min(limits::DOCUMENTS));
            let witness = Witness::new(&file.text, &split);
            for piece in &split.pieces {
                let document = last.take(piece).filter(|kept| kept.is_reusable(alias_budget)).unwrap_or_else(|| {
                    next.next_id += 1;
                    let text = &file.text[piece.range.clone()];
                    Document::read(next.next_id, text, piece, &witness, version, alias_budget)
                });
                documents += document.count();
                if documents > limits::DOCUMENTS {
                    let start = Span::new(number as u32, piece.range.start..piece.range.start);
                    next.problems.push(Problem::Limit(Limit::Documents, start));
                    break 'files;
                }
                alias_budget -= document.alias_nodes.min(alias_budget);
                next.source.places.insert(document.id, (number, piece.range.start));
                next.documents.push(document);
            }
            next.split = split;
        }
        let objects = fragment::tell_apart(next.documents.iter().flat_map(|document| &document.objects));
        next.objects = merge(objects.iter(), version);
        next.transcript = super::transcript::read(&files, &next.blocks);
        next.source.files = files;
        next
    }
}

/// The last reading of a single file, and how much of its text is the same at either end.
#[derive(Default)]
struct LastReading {
    documents: Vec<Option<Document>>,
    pieces: Vec<Piece>,
    is_plain: bool,
    same: Overlap,
    old_length: usize,
    new_length: usize,
}

impl LastReading {
    fn new(reading: Reading, files: &[File], version: Version) -> Self {
        let ([old], [new]) = (reading.source.files.as_slice(), files) else { return Self::default() };
        if reading.version != version {
            return Self::default();
        }
        let (old, new) = (old.text(), new.text());
        Self {
            same: Overlap::of(old, new),
            documents: reading.documents.into_iter().map(Some).collect(),
            pieces: reading.split.pieces,
            is_plain: reading.split.is_plain,
            old_length: old.len(),
            new_length: new.len(),
        }
    }

    /// Splits only from the `---` before the change to the one after it.
    fn split(&self, file: &File) -> Option<Split> {
        const SEPARATOR: &[u8] = b"\n---\n";
        if !self.is_plain {
            return None;
        }
        let change_end = self.new_length - self.same.apart(self.old_length.min(self.new_length)).end;
        let text = file.text.as_bytes();
        let before = text[..self.same.start].windows(SEPARATOR.len()).rposition(|window| window == SEPARATOR);
        let after = text[change_end..].windows(SEPARATOR.len()).position(|window| window == SEPARATOR);
        let start = before.map_or(0, |at| at + 1);
        let end = after.map_or(text.len(), |at| change_end + at + 1);
        let middle = split(file, start..end);
        if !middle.is_plain {
            return None;
        }
        let old_end = end + self.old_length - self.new_length;
        let moved = |piece: &Piece| Piece {
            range: piece.range.start - old_end + end..piece.range.end - old_end + end,
            ..piece.clone()
        };
        let mut pieces = self.pieces[..self.pieces.partition_point(|piece| piece.range.start < start)].to_vec();
        pieces.extend(middle.pieces);
        pieces.extend(self.pieces.iter().filter(|piece| piece.range.start >= old_end).map(moved));
        Some(Split { pieces, ..middle })
    }

    /// The document that was read from this piece, if the edit left its text alone.
    fn take(&mut self, piece: &Piece) -> Option<Document> {
        let Range { start, end } = piece.range;
        let to_end = self.new_length.checked_sub(start)?;
        let old_start = if end <= self.same.start {
            start
        } else if to_end <= self.same.end {
            self.old_length - to_end
        } else {
            return None;
        };
        let place = self.pieces.partition_point(|old| old.range.start < old_start);
        let old = self.pieces.get(place)?;
        let is_same = *old == Piece { range: old_start..old_start + (end - start), ..piece.clone() };
        if is_same { self.documents.get_mut(place)?.take() } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_reads_only_its_document_again() {
        let files = |middle: &str| {
            let document = |name: &str| format!("kind: ConfigMap\nname: {name}\n");
            vec![File::new("", ["first", middle, "last"].map(document).join("---\n"))]
        };
        let ids = |reading: &Reading| reading.documents.iter().map(|document| document.id).collect::<Vec<_>>();
        let before = Reading::default().update(files("old"), Version::default());
        assert_eq!(ids(&before), [2, 3, 4]);
        assert_eq!(ids(&before.update(files("longer"), Version::default())), [2, 5, 4]);
    }
}
