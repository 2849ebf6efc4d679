//! The one glossary, from `glossary.txt`.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub name: &'static str,
    pub meaning: &'static str,
    /// The name and its other spellings, with `|` between them.
    spellings: &'static str,
}

const TEXT: &str = include_str!("glossary.txt");

fn terms(text: &'static str) -> impl Iterator<Item = Term> {
    let pairs = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "));
    pairs.map(|(spellings, meaning)| Term {
        name: spellings.split('|').next().unwrap_or(spellings),
        meaning,
        spellings,
    })
}

impl Term {
    pub fn all() -> impl Iterator<Item = Self> {
        terms(TEXT)
    }

    /// The terms of `text` that a newcomer may not know, and that the `earlier` text lacks.
    pub fn new_in(text: &str, earlier: &str) -> Vec<Self> {
        let (text, earlier) = (plain(text), plain(earlier));
        let rare = terms(TEXT.split("\n\n").next().unwrap_or(TEXT));
        rare.filter(|term| term.is_in(&text) && !term.is_in(&earlier)).collect()
    }

    fn is_in(self, text: &str) -> bool {
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '-';
        self.spellings.to_ascii_lowercase().split('|').any(|word| {
            let mut sides = text.match_indices(word).map(|(at, _)| (&text[..at], &text[at + word.len()..]));
            sides.any(|(before, after)| {
                !before.ends_with(is_in_name) && !after.strip_prefix('s').unwrap_or(after).starts_with(is_in_name)
            })
        })
    }
}

fn plain(text: &str) -> String {
    text.to_ascii_lowercase().replace('\n', " ").replace('*', "")
}

#[cfg(test)]
mod tests {
    use super::Term;

    #[test]
    fn a_term_is_explained_once_and_only_as_a_whole_word() {
        let names = |text, earlier| Term::new_in(text, earlier).iter().map(|term| term.name).collect::<Vec<_>>();
        assert_eq!(names("The kubelet and two **node\nports** of a pod.", ""), ["kubelet", "node port"]);
        assert_eq!(names("Headless, says kube-proxy.", "It is headless."), ["kube-proxy"]);
        assert_eq!(names("Service db-headless has a rolloutPlan.", ""), [""; 0]);
    }
}
